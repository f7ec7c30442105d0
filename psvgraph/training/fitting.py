"""Runs of training with early stopping, of which the best is kept."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from tokenizers import Encoding

from psvgraph.evaluation.metrics import stance_scores
from psvgraph.stages.stance.trained.classifier import Classifier
from psvgraph.support import InputError, Progress, batches
from psvgraph.training.base import BaseModel
from psvgraph.training.dataset import Dataset
from psvgraph.training.loss import Loss
from psvgraph.training.sources import Instance

LEARNING_RATE = 2e-5
CHECK_EVERY = 1000
PATIENCE = 5
_MOST_PASSES = 20
_BATCH = 8
# Where the processor computes in 16 bits, that is about three times as fast.
HALF_PRECISION = hasattr(torch.cpu, "get_capabilities") and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class Checkpoint(NamedTuple):
    """The mean loss on the development part, after training on so many instances."""

    loss: float
    instances: int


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
) -> Checkpoint:
    best = Checkpoint(math.inf, 0)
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


def fit(
    classifier: Classifier, data: Dataset, loss: Loss, limit: int | None, dice: Random, progress: Progress
) -> Checkpoint:
    """Train until `PATIENCE` checks in a row bring nothing. The classifier is left as it was at the best check."""
    trainable = [parameter for parameter in classifier.network.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(trainable, lr=LEARNING_RATE, fused=True)
    stream = islice(_passes(data.train, dice), limit)
    best, kept, seen = Checkpoint(math.inf, 0), None, 0
    with progress.stage("Training", limit) as advance:
        while seen - best.instances < PATIENCE * CHECK_EVERY and (stretch := list(islice(stream, CHECK_EVERY))):
            classifier.network.train()
            for windows, labels in _batches(classifier, stretch, dice):
                with _precision(classifier):
                    probabilities = classifier.forward(windows)
                torch.autograd.backward(loss.of(probabilities, torch.tensor(labels, device=probabilities.device)))
                optimizer.step()
                optimizer.zero_grad()
                advance(len(labels))
            classifier.network.eval()
            seen += len(stretch)
            mean, macro_f1 = _scores(classifier, data.development, loss)
            check = Checkpoint(mean, seen)
            progress.note(f"After {seen:,} instances, the development loss is {mean:.4f}, and macro F1 {macro_f1:.2f}.")
            if check.loss < best.loss:
                best, kept = check, classifier.weights()
    if kept is None:
        raise InputError("Training broke down: the loss is not a number.", "Try another {base_model} or {seed}.")
    classifier.network.load_state_dict(kept)
    return best


def _passes(instances: Sequence[Instance], dice: Random) -> Iterator[Instance]:
    for _ in range(_MOST_PASSES):
        yield from dice.sample(instances, len(instances))


def _batches(
    classifier: Classifier, instances: Sequence[Instance], dice: Random
) -> Iterator[tuple[list[Encoding], list[int]]]:
    """In random order, each of about one length, so that little time goes on padding."""
    encoded = [(classifier.windows(text, concept)[0], label) for text, concept, label in instances]
    grouped = list(batches(sorted(encoded, key=lambda pair: len(pair[0])), _BATCH))
    dice.shuffle(grouped)
    for batch in grouped:
        yield [window for window, _ in batch], [label for _, label in batch]


def _precision(classifier: Classifier) -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=HALF_PRECISION and classifier.network.device.type == "cpu")


def _scores(classifier: Classifier, instances: Sequence[Instance], loss: Loss) -> tuple[float, float]:
    """The mean loss and macro F1."""
    with _precision(classifier):
        probabilities = classifier.predict([(text, concept) for text, concept, _ in instances])
    labels = [instance.label for instance in instances]
    total = loss.of(torch.from_numpy(probabilities), torch.tensor(labels))
    return float(total) / len(instances), stance_scores(labels, probabilities).macro_f1 or 0.0
