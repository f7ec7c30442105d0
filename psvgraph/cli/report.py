"""`psvgraph report` and `psvgraph export`: files from a stored issue or survey."""

from pathlib import Path

import click

import psvgraph
from psvgraph.cli import options
from psvgraph.cli.console import TerminalProgress, print_text
from psvgraph.support import default_folder, safe_name

_FORMATS = ["docx", "xlsx", "md", "points-svg", "points-png", "svg", "png", "csv", "json", "npz", "graphml"]
_publish_option = click.option(
    "--publish", is_flag=True, help="For publication: only counts and chosen quotes, with groups under five pooled."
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
    from psvgraph.api.surveys import open_named
    from psvgraph.cli.summary import print_regrouped

    progress = TerminalProgress()
    subject = open_named(name, group_by=group_by, stakeholders=stakeholders, progress=progress)
    page = psvgraph.write_report(subject, out or default_folder(name) / ("public" * publish), publish=publish)
    if group_by or stakeholders:
        print_regrouped(subject)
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
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The file to write, or a folder that exists.  [default: in psvgraph-out/NAME]",
)
def export(name: str, file_format: str | None, publish: bool, out: Path | None) -> None:
    """Write the issue or survey NAME as a file, and print its path."""
    from psvgraph.api.surveys import open_named

    if out is None or out.is_dir():
        folder = out or default_folder(name) / ("public" * publish)
        out = folder / f"{safe_name(name)}.{(file_format or 'csv').replace('-', '.')}"
    print_text(str(psvgraph.export(open_named(name, progress=TerminalProgress()), out, file_format, publish=publish)))
