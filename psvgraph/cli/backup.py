"""`psvgraph backup` and `psvgraph restore`."""

from pathlib import Path

import click

import psvgraph
from psvgraph.cli.console import TerminalProgress, print_text


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--name", "only", multiple=True, metavar="NAME", help="Only this issue. Can be repeated.")
def backup(file: Path, only: tuple[str, ...]) -> None:
    """Write the stored issues, with their corrections, to FILE. It holds every text."""
    print_text(f"Saved in {file}: {', '.join(psvgraph.backup(file, only=only, progress=TerminalProgress()))}.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Overwrite stored issues of the same names.")
def restore(file: Path, replace: bool) -> None:
    """Store the issues of a backup FILE in this database. No model runs."""
    print_text(f"Restored: {', '.join(psvgraph.restore(file, replace=replace, progress=TerminalProgress()))}.")
