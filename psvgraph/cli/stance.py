"""`psvgraph stance`."""

import textwrap
from pathlib import Path

import click

import psvgraph
from psvgraph.cli.chat import chat_options
from psvgraph.cli.console import TerminalProgress, format_option, print_json, print_table
from psvgraph.cli.options import stance_model_option


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@stance_model_option
@chat_options(stances=True)
@format_option
def stance(file: Path, stance_model: str, dry_run: bool, output_format: str) -> None:
    """Predict stances for a FILE with `text` and `concept` columns. Needs no database."""
    from psvgraph.domain import STANCES
    from psvgraph.evaluation import tables

    progress = TerminalProgress()
    table = tables.open_table(file, ("text", "concept"), progress)
    pairs = [tables.pair(table, row) for row in table.rows]
    predicted = psvgraph.predict_stances(pairs, stance_model=stance_model, progress=progress)
    rows = zip(pairs, predicted.tolist(), strict=True)
    if dry_run:
        return
    if output_format == "json":
        print_json([{"text": t, "concept": c, **dict(zip(STANCES, row, strict=True))} for (t, c), row in rows])
    else:
        print_table(("concept", *STANCES, "text"), [(c, *row, textwrap.shorten(t, 70)) for (t, c), row in rows])
