"""Options that several commands take."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

_COLUMNS = {
    "text": "A column with the arguments. Can be repeated.",
    "side": "The column with their sides, or 'none'.",
    "id": "The column with their ids, or 'none'.",
    "author": "The column with their authors, or 'none'.",
    "issue": "The column with their issues, or 'none'.",
    "weight": "The column with a survey's weights.",
    "consent": "The column that says who may be quoted, or 'none'.",
    "attachment": "A column with the names of documents, or 'none'. Can be repeated.",
}

encoding_option = click.option(
    "--encoding", metavar="NAME", help="The file's encoding, such as cp1252, if it is guessed wrongly."
)
keep_option = click.option(
    "--keep-column", "keep", multiple=True, metavar="COLUMN", help="Store this column of personal details too."
)

PATH = click.Path(path_type=Path)
plan_option = click.option(
    "--plan", type=PATH, metavar="FILE", help="A reading plan to follow, as `check --write-plan` gives it."
)
METHOD = click.Choice(["S", "S0", "SD", "P", "P0", "PD", "net"], case_sensitive=False)

concepts_option = click.option(
    "--concepts",
    type=click.IntRange(min=0),
    default=30,
    show_default=True,
    metavar="N",
    help="How many concepts to choose.",
)
signature_option = click.option(
    "--signature",
    type=click.Choice(["balanced", "paper"]),
    default="balanced",
    show_default=True,
    help="How to choose them.",
)
filter_option = click.option(
    "--filter",
    "filters",
    type=click.Choice(["hypernyms", "relevance"]),
    multiple=True,
    help="Take out broader or irrelevant concepts. Can be repeated.",
)
stance_model_option = click.option(
    "--stance-model",
    default="local",
    show_default=True,
    metavar="MODEL",
    help="local, small, baseline, openai:MODEL, or the folder of a trained model.",
)
method_option = click.option(
    "--method",
    type=METHOD,
    default="P0",
    show_default=True,
    metavar="METHOD",
    help="How stances become scores: S, S0, SD, P, P0, PD or net.",
)
on_option = click.option(
    "--on",
    type=click.Choice(["concepts", "points", "both"]),
    default="concepts",
    show_default=True,
    help="The perspectives to compare on.",
)
group_by_option = click.option("--group-by", metavar="COLUMN", help="A column, or 'opinion' or 'inferred'.")
stakeholder_option = click.option(
    "--stakeholder",
    "stakeholders",
    multiple=True,
    metavar="NAME",
    help="A group to infer from the texts. Can be repeated.",
)
out_option = click.option(
    "--out",
    type=PATH,
    metavar="DIR",
    help="The folder for the results.  [default: psvgraph-out/NAME]",
)

paths_option = click.option(
    "--no-paths",
    "paths",
    is_flag=True,
    callback=lambda ctx, parameter, given: not given,
    help="Align without ConceptNet's paths, to see what they add.",
)


def column_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds an option for each role, and hands the command those that were given as `columns`."""

    @functools.wraps(command)
    def with_columns(*args: Any, **options: Any) -> None:
        names = {role: options.pop(f"{role}_column") for role in _COLUMNS}
        command(*args, columns={role: name for role, name in names.items() if name}, **options)

    for role, text in reversed(_COLUMNS.items()):
        click.option(f"--{role}-column", multiple=True, metavar="COLUMN", help=text)(with_columns)
    return with_columns
