"""`psvgraph report` and `psvgraph export`: files from a stored issue or survey."""

from pathlib import Path

import click

from psvgraph.cli import options
from psvgraph.cli.console import TerminalProgress, print_briefing, print_text

_FORMATS = ["docx", "xlsx", "md", "points-svg", "points-png", "svg", "png", "csv", "json", "npz", "graphml"]
_publish_option = click.option(
    "--publish", is_flag=True, help="For publication: only counts and chosen quotes, and none of under five people."
)


@click.command()
@click.argument("name")
@options.group_by_option
@options.stakeholder_option
@_publish_option
@options.out_option
def report(name: str, group_by: str | None, stakeholders: tuple[str, ...], publish: bool, out: Path | None) -> None:
    """Write the report on the issue or survey NAME again, from the graph, and print its path.

    Groups asked for here replace the stored ones, and the findings on them are printed too.
    """
    from psvgraph.api.folders import write_results
    from psvgraph.api.parts import GroupChoice

    subject, page = write_results(name, out, TerminalProgress(), GroupChoice(group_by, stakeholders), publish)
    if group_by or stakeholders:
        print_briefing(subject)
        print_text()
    print_text(str(page))


@click.command()
@click.argument("name")
@click.option(
    "--format",
    "file_format",
    type=click.Choice(_FORMATS, case_sensitive=False),
    metavar="FORMAT",
    help="docx, xlsx or md to hand over; points-svg or points-png for the bar chart; svg or png for the agreement "
    "graph; csv, json, npz or graphml for other programs.  [default: the ending of --out, or csv]",
)
@_publish_option
@click.option("--with-authors", is_flag=True, help="Name each respondent in the workbook.")
@click.option(
    "--out",
    type=options.PATH,
    metavar="FILE",
    help="The file to write, or a folder that exists.  [default: in psvgraph-out/NAME]",
)
def export(name: str, file_format: str | None, out: Path | None, **options: bool) -> None:
    """Write the issue or survey NAME as a file, and print its path."""
    from psvgraph.api.folders import export_stored

    print_text(str(export_stored(name, out, file_format, TerminalProgress(), **options)))
