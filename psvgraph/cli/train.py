"""`psvgraph train`."""

from pathlib import Path
from typing import Any

import click

from psvgraph.cli.console import TerminalProgress, print_text

_PATH = click.Path(path_type=Path)


@click.group()
def train() -> None:
    """Train a model on labelled files."""


@train.command()
@click.option("--out", type=_PATH, required=True, metavar="DIR", help="The folder for the model.")
@click.option("--semeval", type=_PATH, metavar="FILE", help="SemEval-2016 tweets: `text`, `concept`, `label`.")
@click.option("--valueeval", type=_PATH, metavar="FILE", help="ValueEval arguments: `text`, `values`.")
@click.option("--pairs", type=_PATH, metavar="FILE", help="Your own pairs: `text`, `concept`, `label`.")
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
def stance(out: Path, **settings: Any) -> None:
    """Fine-tune a stance model, for use as `--stance-model DIR`. Needs the `train` extra.

    Give at least one of --semeval, --valueeval and --pairs.
    """
    from psvgraph.training import train_stance

    result = train_stance(out, progress=TerminalProgress(), **settings)
    print_text(f"{result.stance_model} has macro F1 {result.test.macro_f1:.2f} on {result.test.pairs} test pairs.")
    print_text(f"It is in {out}. Give that folder to --stance-model.")
