"""`psvgraph analyze` and `psvgraph demo`."""

from pathlib import Path
from typing import Any

import click

import psvgraph
from psvgraph.cli import options
from psvgraph.cli.chat import chat_options
from psvgraph.cli.columns import column_options, encoding_option, keep_option
from psvgraph.cli.console import TerminalProgress, format_option, print_json
from psvgraph.cli.surveys import analyze_survey
from psvgraph.support import check_folder, default_folder, note, safe_name

_DEMO = Path(__file__).parent.parent / "demo" / "animal-hunting.csv"
_DEMO_NOTE = "These arguments are model-written, for the demo. They are nobody's real views."


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--name", metavar="NAME", help="The name to store the issue or survey under.  [default: the file's]")
@click.option(
    "--issue",
    metavar="QUESTION",
    help="The question under debate or, in a file with several, the one to read.",
)
@column_options
@encoding_option
@keep_option
@click.option(
    "--points",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your own code frame, in place of found points: a statement on each line, or a table with `text`.",
)
@click.option("--point", "own_points", multiple=True, metavar="TEXT", help="A point to add. Can be repeated.")
@click.option("--max-points", type=click.IntRange(min=0), metavar="N", help="Find at most N points.")
@options.concepts_option
@click.option("--concept", "own_concepts", multiple=True, metavar="NAME", help="A concept to add. Can be repeated.")
@options.signature_option
@options.paths_option
@options.filter_option
@options.stance_model_option
@chat_options(stances=True, purpose="to word the points, for --filter relevance and for inferred groups")
@options.group_by_option
@options.stakeholder_option
@click.option("--count-copies", is_flag=True, help="Count every copy of a text, and not a campaign once.")
@click.option("--survey/--debate", default=None, help="A survey gets no likely winner.  [default: by the file]")
@click.option("--choose-again", is_flag=True, help="Do not keep the points and concepts of an earlier run.")
@click.option(
    "--cluster", metavar="ADDRESS", help="A Dask scheduler, whose workers parse, predict stances and match points."
)
@options.out_option
@format_option
def analyze(
    file: Path,
    name: str | None,
    issue: str | None,
    columns: dict[str, str],
    encoding: str | None,
    keep: tuple[str, ...],
    out: Path | None,
    output_format: str,
    dry_run: bool,
    **settings: Any,
) -> None:
    """Find the points, the common ground and the divides in a FILE of arguments.

    FILE is a spreadsheet or an export: `psvgraph check FILE` shows how it is read. The groups
    compared are those of a `stakeholder` column, else the sides, else opinion groups.
    """
    debates = psvgraph.read_debates(file, name=name, issue=issue, columns=columns, encoding=encoding, keep_columns=keep)
    if dry_run:
        from psvgraph.api.rehearsal import rehearse_analysis
        from psvgraph.pipeline.settings import plan

        del settings["survey"]
        for debate in debates:
            rehearse_analysis(debate, *plan(debate, TerminalProgress(), **settings), TerminalProgress())
    elif debates[1:] and debates[0].part_of:
        analyze_survey(debates[0].part_of, debates, out, output_format, settings)
    else:
        _analyze_each(debates, out, output_format, settings)


@click.command()
@options.group_by_option
@options.out_option
@format_option
def demo(out: Path | None, output_format: str, **settings: Any) -> None:
    """Analyse a bundled, model-written debate on banning animal hunting."""
    (read,) = psvgraph.read_debates(_DEMO)
    debate = psvgraph.Debate(
        "demo", "Should animal hunting be banned?", read.arguments, (note("demo", _DEMO_NOTE, "public"),)
    )
    _analyze_each([debate], out, output_format, settings)


def _analyze_each(
    debates: "list[psvgraph.Debate]", out: Path | None, output_format: str, settings: dict[str, Any]
) -> None:
    from psvgraph.cli.summary import print_summary
    from psvgraph.domain import check_debate
    from psvgraph.report.result import to_dict

    progress, results = TerminalProgress(), []
    several = len(debates) > 1
    if usable := [debate for debate in debates if len(debate.arguments) > 1]:
        for debate in (debate for debate in debates if len(debate.arguments) < 2):
            progress.note(f"Left out, since it has fewer than two arguments: {debate.question or debate.name}")
        debates = usable
    for debate in debates:
        check_debate(debate)
    check_folder(out or default_folder(debates[0].name))
    for debate in debates:
        analysis = psvgraph.analyze(debate, progress=progress, **settings)
        folder = out / safe_name(debate.name) if out and several else out or default_folder(analysis.name)
        report = psvgraph.write_report(analysis, folder)
        if output_format == "json":
            results.append(to_dict(analysis))
        else:
            print_summary(analysis)
        progress.note(f"Stored as {analysis.name!r}. The report is {report}, with result.json beside it.")
    if output_format == "json":
        print_json(results if several else results[0])
