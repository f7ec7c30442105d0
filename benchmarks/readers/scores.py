"""How a network does on the tuning questions. This is for choosing between runs, and is not reported."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.special import log_softmax, softmax
from sklearn.metrics import average_precision_score, f1_score

from benchmarks.readers.lessons import PairLesson, StanceLesson
from benchmarks.readers.network import Network
from benchmarks.readers.tokens import of_pairs, of_stances
from benchmarks.readers.training import logits_of, padded

_TEMPERATURES = (0.6, 0.7, 0.8, 0.9, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0, 2.5)


def on_stances(network: Network, lessons: Sequence[StanceLesson], tokenizer: Path, title: str) -> None:
    tokens, targets = of_stances([each[:3] for each in lessons], tokenizer), padded([each.targets for each in lessons])
    used = targets.any(axis=2)
    truth = targets[used].argmax(axis=1)
    for number, layers in enumerate(network.exits):
        chances = softmax(logits_of(network, tokens, targets.shape[1], number)[used], axis=1)
        given = chances.argmax(axis=1)
        sure = (given != 1) & (chances.max(axis=1) >= 0.8)
        figures = f1_score(truth, given, average="macro"), np.mean((truth == given)[sure]), np.mean(sure[truth != 1])
        print(
            f"{title}, {layers} layers: macro F1 {figures[0]:.3f}; from 0.8, {figures[1]:.3f} right, {figures[2]:.3f} found"
        )


def on_pairs(network: Network, lessons: Sequence[PairLesson], tokenizer: Path, title: str) -> float:
    """It returns the temperature at which the last exit has the least log-loss."""
    tokens, truth = of_pairs([each[:2] for each in lessons], tokenizer), np.array([each.target for each in lessons])
    kinds = np.array(
        [
            f"{each.group} {'topic' if each.point.startswith(('This is about', 'Heading?')) else 'claim'}"
            for each in lessons
        ]
    )
    for number, layers in enumerate(network.exits):
        logits = logits_of(network, tokens, 1, number)[:, 0]
        makes = softmax(logits, axis=1)[:, 2]
        figures = (
            f"{k} {average_precision_score(truth[kinds == k, 2], makes[kinds == k]):.3f}" for k in np.unique(kinds)
        )
        best = max(_TEMPERATURES, key=lambda each: (log_softmax(logits / each, axis=1) * truth).sum())
        print(f"{title}, {layers} layers, best at {best}: average precision of", ", ".join(figures), flush=True)
    return best
