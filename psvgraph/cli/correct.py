"""`psvgraph correct`, `psvgraph review` and `psvgraph remove`."""

from pathlib import Path
from typing import Any

import click

import psvgraph
from psvgraph.cli import options
from psvgraph.cli.console import (
    TerminalProgress,
    as_flag,
    format_option,
    print_text,
    print_wrapped,
    printed_as_json,
    width,
)
from psvgraph.cli.issues import SCRUB
from psvgraph.support import check_folder, default_folder


@click.command()
@click.argument("name")
@click.option("--drop", multiple=True, metavar="CONCEPT", help="Take a concept out.")
@click.option("--rename", multiple=True, nargs=2, metavar="OLD NEW", help="Give it another name. Its stances stay.")
@click.option("--merge", multiple=True, nargs=2, metavar="CONCEPT INTO", help="Make one concept part of another.")
@click.option("--add", multiple=True, metavar="CONCEPT", help="Add a concept.")
@click.option(
    "--stance", "stances", multiple=True, nargs=3, metavar="ID CONCEPT STANCE", help="against, neutral or for."
)
@click.option(
    "--group", "groups", multiple=True, nargs=2, metavar="ID GROUP", help="Move an argument to a group, or none."
)
@click.option("--drop-point", "drop_points", multiple=True, metavar="POINT", help="Take a point out.")
@click.option("--reword-point", "reword_points", multiple=True, nargs=2, metavar="POINT NEW", help="Its makers stay.")
@click.option("--merge-point", "merge_points", multiple=True, nargs=2, metavar="POINT INTO", help="Make two one.")
@click.option("--add-point", "add_points", multiple=True, metavar="TEXT", help="Add a claim or a topic.")
@click.option(
    "--move-point", "move_points", multiple=True, nargs=2, metavar="POINT TOPIC", help="Put it under a topic, or none."
)
@click.option(
    "--split-point",
    "split_points",
    multiple=True,
    nargs=2,
    metavar="POINT PART",
    help="Split it. Give this once for each part.",
)
@click.option("--point-kind", "point_kinds", multiple=True, nargs=2, metavar="POINT KIND", help="claim or topic.")
@click.option(
    "--point-stance",
    "point_stances",
    multiple=True,
    nargs=3,
    metavar="ID POINT STANCE",
    help="makes, silent or denies.",
)
@click.option("--point-note", "point_notes", multiple=True, nargs=2, metavar="POINT TEXT", help="Your note on it.")
@click.option(
    "--point-quote", "point_quotes", multiple=True, nargs=2, metavar="POINT ID", help="An answer to quote, or none."
)
@click.option("--title", metavar="TEXT", help="Your own title for the briefing.")
@click.option("--summary", metavar="TEXT", help="Your own opening paragraph.")
@click.option("--review", type=options.PATH, metavar="FILE", help="A sheet from `psvgraph review`.")
@click.option("--clear", is_flag=True, help="Set all corrections aside. What was removed stays out.")
@click.option("--undo", is_flag=True, help="Take back the last step of the history.")
@click.option("--stance-model", metavar="MODEL", help="For --add, if the issue's is a chat model or a trained one.")
@click.option("--few-shot", is_flag=True, help="As given to `analyze`.")
@click.option("--all-concepts", is_flag=True, help="As given to `analyze`.")
@options.out_option
@format_option
def correct(name: str, out: Path | None, output_format: str, few_shot: bool, all_concepts: bool, **asked: Any) -> None:
    """Overrule the model on the issue NAME, and write its report again.

    A POINT is its id, its number or its wording. Options can be repeated. Corrections hold in every later run. With
    no option, it shows those made so far, their history, and how often the model was right.
    """
    from psvgraph.api.corrections import correct_and_write
    from psvgraph.api.printing import corrections, points_text

    progress = TerminalProgress()
    if any(asked.values()) or "" in (asked["title"], asked["summary"]):
        check_folder(out or default_folder(name))
        for key in ("rename", "merge", "reword_points", "merge_points", "move_points", "point_kinds", "point_notes"):
            asked[key] = dict(asked[key])
        for key in ("groups", "split_points", "point_quotes"):
            asked[key] = {name: [value for each, value in asked[key] if each == name] for name, _ in asked[key]}
        asked["point_quotes"] = {point: [] if ids == ["none"] else ids for point, ids in asked["point_quotes"].items()}
        if (asked["stance_model"] or "").startswith("openai:"):
            asked["stance_model"] = psvgraph.ChatModel(asked["stance_model"], few_shot, all_concepts)
        analysis, page = correct_and_write(name, out, progress, **asked)
        progress.note(f"The report is {page}.")
    else:
        analysis = psvgraph.load(name, progress=progress)
    if printed_as_json(analysis.corrections, output_format):
        return
    if asked["undo"] or any(asked[key] for key in asked if "point" in key):  # Their numbers may have changed.
        print_text(f"{points_text(analysis, as_flag, width())}\n")
    none = "There are no corrections. `psvgraph review` writes a sheet to make them in."
    for sentence in corrections.in_words(analysis.corrections) or [none]:
        print_wrapped(sentence)
    if steps := corrections.history(analysis.corrections):
        print_text("\n  ".join(["\nThe history, of which --undo takes back the last step:", *steps]))


@click.command()
@click.argument("name")
@click.option(
    "--out",
    type=options.PATH,
    metavar="FILE",
    help="A .csv or .xlsx file.  [default: psvgraph-out/NAME/review.csv]",
)
@click.option("--sample", type=int, default=100, show_default=True, metavar="N", help="How many stances and groups.")
@click.option("--grid", is_flag=True, help="Write instead a row for every answer and a column for every point.")
def review(name: str, out: Path | None, sample: int, grid: bool) -> None:
    """Write a spreadsheet in which to check the points, concepts, stances and groups of the issue NAME."""
    progress = TerminalProgress()
    out = out or default_folder(name) / ("grid.csv" if grid else "review.csv")
    print_text(str(psvgraph.review(name, out, sample=sample, grid=grid, progress=progress)))
    how = "Write 1 or 0 under the points" if grid else "Fill in the column 'your answer'"
    progress.note(f"{how}, and bring it back with `psvgraph correct NAME --review FILE`.")


@click.command()
@click.argument("name")
@click.option("--argument", "arguments", multiple=True, metavar="ID", help="An argument to remove. Can be repeated.")
@click.option("--author", "authors", multiple=True, metavar="NAME", help="An author to remove. Can be repeated.")
@options.out_option
def remove(name: str, arguments: tuple[str, ...], authors: tuple[str, ...], out: Path | None) -> None:
    """Erase arguments from the issue or survey NAME, from every file written for it, and from later runs."""
    from psvgraph.api.corrections import remove_and_write

    check_folder(out or default_folder(name))
    folder = remove_and_write(name, arguments, authors, TerminalProgress(), out, report=True)
    if folder:
        questions = folder.subject.questions if isinstance(folder.subject, psvgraph.Survey) else [folder.subject]
        left = sum(len(each.arguments) for each in questions)
        print_text(f"Removed. {left:,} arguments are left, and {folder.page} shows only those.")
    else:
        print_text(f"Removed. Nothing of {name!r} is left.")
    print_text("Your own file still holds the text, and so does any copy that you made of a report or an export.")
    print_text(SCRUB)
