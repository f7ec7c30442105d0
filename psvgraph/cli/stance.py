"""`psvgraph stance` and `psvgraph train`."""

import textwrap
from pathlib import Path
from typing import Any

import click

import psvgraph
from psvgraph.cli.chat import chat_options
from psvgraph.cli.console import TerminalProgress, format_option, print_json, print_table, print_text
from psvgraph.cli.options import PATH, stance_model_option


@click.command()
@click.argument("file", type=PATH)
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


@click.group()
def train() -> None:
    """Train a model on labelled files."""


@train.command("stance")
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder for the model.")
@click.option("--semeval", type=PATH, metavar="FILE", help="SemEval-2016 tweets: `text`, `concept`, `label`.")
@click.option("--valueeval", type=PATH, metavar="FILE", help="ValueEval arguments: `text`, `values`.")
@click.option("--pairs", type=PATH, metavar="FILE", help="Your own pairs: `text`, `concept`, `label`.")
@click.option(
    "--base-model",
    default="cardiffnlp/twitter-roberta-base-sentiment-latest",
    show_default=True,
    metavar="MODEL",
    help="A name on Hugging Face, or a folder.",
)
@click.option("--ensemble", is_flag=True, help="Train three models with different class weights.")
@click.option("--runs", type=int, default=1, show_default=True, metavar="N", help="Keep the best of N runs.")
@click.option("--limit", type=int, metavar="N", help="End a run after N instances, and score it on at most N/8 pairs.")
@click.option("--freeze", type=int, default=0, metavar="N", help="Leave the lowest N layers as they are, to save time.")
@click.option("--seed", type=int, default=0, show_default=True, metavar="N", help="For the split and the training.")
@click.option("--loss", default="paper", show_default=True, metavar="NAME", help="`paper` or `cross-entropy`.")
def train_stance_model(out: Path, **settings: Any) -> None:
    """Fine-tune a stance model, for use as `--stance-model DIR`. Needs the `train` extra.

    Give at least one of --semeval, --valueeval and --pairs.
    """
    from psvgraph.training import train_stance

    result = train_stance(out, progress=TerminalProgress(), **settings)
    print_text(f"{result.stance_model} has macro F1 {result.test.macro_f1:.2f} on {result.test.pairs} test pairs.")
    print_text(f"It is in {out}. Give that folder to --stance-model.")
