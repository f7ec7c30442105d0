"""Which answers to check next."""

import numpy as np

from psvgraph.domain import Checking, digest
from psvgraph.stages.teaching.regression import Floats

_LEAST_DOUBT = 0.002  # No answer is taken to be surer than this, so that a draw can find what the model cannot.


def most_helpful(checking: Checking, count: int) -> list[int]:
    """The most doubtful rows, on either side of a half."""
    rows = np.setdiff1d(checking.open, checking.drawn)
    return list(rows[np.argsort(abs(checking.scores[rows] - 0.5), kind="stable")[:count]].tolist())


def next_drawn(checking: Checking, count: int, point: str) -> list[int]:
    """The rows that were drawn and still wait, and then new ones, as if drawn one by one without replacement.

    A draw's luck comes from the `point`'s id and the number of earlier draws, so to ask again gives the same rows.
    """
    waiting = [row for row in checking.drawn if row not in checking.checked]
    rows = np.setdiff1d(checking.open, checking.drawn)
    random = np.random.default_rng(int(digest(point, len(checking.drawn)), 16))
    order = np.argsort(random.exponential(size=len(rows)) / draw_weights(checking.scores[rows]), kind="stable")
    return [*waiting, *rows[order[:count]].tolist()][:count]


def draw_weights(scores: Floats) -> Floats:
    """An answer's chance to be drawn next is its part of the sum of these."""
    return np.sqrt(scores * (1 - scores) + _LEAST_DOUBT)
