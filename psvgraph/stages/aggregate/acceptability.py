"""Acceptability of two arguments, and its mean over the pairs from two sets."""

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Acceptability, Scores
from psvgraph.stages.aggregate.methods import Terms, prepare, score


def pairwise(a: Scores, b: Scores, method: str) -> Acceptability:
    """Compare arrays of vectors element by element, with broadcasting."""
    p, q = prepare(a, method), prepare(b, method)
    return score(Terms(lambda i, j: p[..., i] * q[..., j], lambda i: np.abs(p[..., i] - q[..., i])), method)


def mean_of_pairs(
    a: Scores,
    b: Scores,
    method: str,
    left_out: tuple[NDArray[np.intp], NDArray[np.intp]],
    weights: tuple[Scores | None, Scores | None] = (None, None),
) -> Acceptability | None:
    """The mean over all pairs of rows, but for `(a[i], b[j])` with i, j in `left_out`. None if no pair is left.

    A pair weighs as much as the product of its rows' `weights`.
    """
    if len(a) * len(b) == len(left_out[0]):
        return None
    v, w = (np.ones(len(rows)) if each is None else each for rows, each in zip((a, b), weights, strict=True))
    unwanted = v[left_out[0]] * w[left_out[1]]
    pairs, p, q = v.sum() * w.sum() - unwanted.sum(), prepare(a, method), prepare(b, method)
    p_sum, q_sum = np.tensordot(v, p, 1), np.tensordot(w, q, 1)

    def both(i: int, j: int) -> Scores:
        total: Scores = p_sum[:, i] * q_sum[:, j] - unwanted @ (p[left_out[0], :, i] * q[left_out[1], :, j])
        return np.asarray(total / pairs)

    def gap(i: int) -> Scores:
        total: Scores = np.array([_sum_of_gaps(p[:, c, i], q[:, c, i], v, w) for c in range(p.shape[1])])
        total -= unwanted @ np.abs(p[left_out[0], :, i] - q[left_out[1], :, i])
        return np.asarray(total / pairs)

    return score(Terms(both, gap), method)


def _sum_of_gaps(x: Scores, y: Scores, v: Scores, w: Scores) -> float:
    """The sum of v[i] w[j] |x[i] - y[j]| over all i and j."""
    order = np.argsort(y)
    mass, running = (np.concatenate([[0], np.cumsum(each[order])]) for each in (w, w * y))
    below = np.searchsorted(y[order], x)
    return float(v @ (x * (2 * mass[below] - mass[-1]) - 2 * running[below] + running[-1]))
