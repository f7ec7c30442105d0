"""`psvgraph conceptnet`."""

from pathlib import Path

import click

from psvgraph.cli.console import TerminalProgress, format_option, print_json, print_text


@click.group()
def conceptnet() -> None:
    """Manage the common-sense knowledge in the graph."""


@conceptnet.command()
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@format_option
def load(file: Path | None, output_format: str) -> None:
    """Add the English edges of FILE, plain or gzipped, in ConceptNet's official format.

    With no FILE, download the whole of ConceptNet 5.7 (500 MB) and add that. It is safe to run again.
    """
    from psvgraph.api.parts import load_conceptnet

    counts = load_conceptnet(file, TerminalProgress())
    if output_format == "json":
        print_json(vars(counts))
    else:
        print_text(f"Read {counts.read:,} rows and kept {counts.kept:,}; {counts.reasons()}.")
        print_text(f"Edges new to the graph: {counts.added:,}.")
