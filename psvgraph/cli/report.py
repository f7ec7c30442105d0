"""`psvgraph report` and `psvgraph export`: files from a stored issue."""

from pathlib import Path

import click

import psvgraph
from psvgraph.cli import options
from psvgraph.cli.console import TerminalProgress, print_text
from psvgraph.support import default_folder, safe_name


@click.command()
@click.argument("name")
@options.group_by_option
@options.stakeholder_option
@options.out_option
def report(name: str, group_by: str | None, stakeholders: tuple[str, ...], out: Path | None) -> None:
    """Write the report on the issue NAME again, from the graph. Groups asked for here replace the stored ones."""
    analysis = psvgraph.agreement(name, group_by=group_by, stakeholders=stakeholders, progress=TerminalProgress())
    print_text(str(psvgraph.write_report(analysis, out or default_folder(name))))


@click.command()
@click.argument("name")
@click.option(
    "--format",
    "file_format",
    type=click.Choice(["csv", "json", "npz", "graphml", "svg", "png"], case_sensitive=False),
    help="svg and png are pictures of the agreement graph.  [default: the ending of --out, or csv]",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The file to write, or a folder that exists.  [default: in psvgraph-out/NAME]",
)
def export(name: str, file_format: str | None, out: Path | None) -> None:
    """Write the issue NAME as a file for other programs, and print its path."""
    if out is None or out.is_dir():
        out = (out or default_folder(name)) / f"{safe_name(name)}.{file_format or 'csv'}"
    print_text(str(psvgraph.export(psvgraph.load(name, progress=TerminalProgress()), out, file_format)))
