"""Several runs of training for each member, of which the best is kept."""

import math
from pathlib import Path
from random import Random

import torch

from psvgraph.support import Progress
from psvgraph.training.base import BaseModel
from psvgraph.training.dataset import Dataset
from psvgraph.training.fitting import Check, fit
from psvgraph.training.loss import Loss


def check_lengths(base: BaseModel, data: Dataset, progress: Progress) -> None:
    """Find a concept that is too long now, and not after hours of training. Say how many texts are."""
    with torch.random.fork_rng():
        classifier = base.fresh()
    too_long, _, _ = (sum(len(classifier.windows(text, concept)) > 1 for text, concept, _ in part) for part in data)
    if too_long:
        progress.note(f"{too_long:,} training pairs are too long for the model. It learns from their beginnings.")


def save_best_run(
    folder: Path,
    base: BaseModel,
    data: Dataset,
    loss: Loss,
    runs: int,
    limit: int | None,
    dice: Random,
    progress: Progress,
) -> Check:
    best = Check(math.inf, 0)
    for run in range(1, runs + 1):
        with torch.random.fork_rng():
            torch.manual_seed(dice.getrandbits(32))
            classifier = base.fresh()
            progress.note(f"Run {run} of {runs} with the class weights {loss.weights}, on {classifier.network.device}.")
            check = fit(classifier, data, loss, limit, dice, progress)
        if check.loss < best.loss:
            best = check
            classifier.save(folder)
    return best
