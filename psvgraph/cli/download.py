"""`psvgraph download`."""

import click

import psvgraph
from psvgraph.cli.console import TerminalProgress, print_text


@click.command()
def download() -> None:
    """Fetch the models and Neo4j now, and print their folder.

    For a machine with no network, copy that folder to it and name it in PSVGRAPH_CACHE.
    """
    print_text(str(psvgraph.download(progress=TerminalProgress())))
