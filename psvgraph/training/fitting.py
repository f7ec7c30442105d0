"""One training run, with early stopping."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

import torch
from tokenizers import Encoding

from psvgraph.stages.stance.trained.classifier import Classifier
from psvgraph.support import InputError, Progress, batches
from psvgraph.training.dataset import Dataset
from psvgraph.training.loss import ClassWeights, stance_loss
from psvgraph.training.sources import Instance

LEARNING_RATE = 2e-5
CHECK_EVERY = 1000
PATIENCE = 5
_MOST_PASSES = 20
_BATCH = 8


class Check(NamedTuple):
    """The mean loss on the development part, after training on so many instances."""

    loss: float
    instances: int


def fit(
    classifier: Classifier, data: Dataset, weights: ClassWeights, limit: int | None, dice: Random, progress: Progress
) -> Check:
    """Train until `PATIENCE` checks in a row bring nothing. The classifier is left as it was at the best check."""
    trainable = [parameter for parameter in classifier.network.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(trainable, lr=LEARNING_RATE, fused=True)
    stream = islice(_passes(data.train, dice), limit)
    best, kept, seen = Check(math.inf, 0), None, 0
    with progress.stage("Training", limit) as advance:
        while seen - best.instances < PATIENCE * CHECK_EVERY and (stretch := list(islice(stream, CHECK_EVERY))):
            classifier.network.train()
            for windows, labels in _batches(classifier, stretch, dice):
                probabilities = classifier.forward(windows)
                loss = stance_loss(probabilities, torch.tensor(labels, device=probabilities.device), weights)
                torch.autograd.backward(loss)
                optimizer.step()
                optimizer.zero_grad()
                advance(len(labels))
            classifier.network.eval()
            seen += len(stretch)
            check = Check(_mean_loss(classifier, data.development, weights), seen)
            progress.note(f"After {seen:,} instances, the development loss is {check.loss:.4f}.")
            if check.loss < best.loss:
                best, kept = check, classifier.weights()
    if kept is None:
        raise InputError("Training broke down: the loss is not a number. Try another --base-model or --seed.")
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


def _mean_loss(classifier: Classifier, instances: Sequence[Instance], weights: ClassWeights) -> float:
    probabilities = torch.from_numpy(classifier.predict([(text, concept) for text, concept, _ in instances]))
    labels = torch.tensor([instance.label for instance in instances])
    return float(stance_loss(probabilities, labels, weights)) / len(instances)
