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
    a: Scores, b: Scores, method: str, left_out: tuple[NDArray[np.intp], NDArray[np.intp]]
) -> Acceptability | None:
    """The mean over all pairs of rows, but for `(a[i], b[j])` with i, j in `left_out`. None if no pair is left."""
    pairs = len(a) * len(b) - len(left_out[0])
    if not pairs:
        return None
    p, q = prepare(a, method), prepare(b, method)
    p_sum, q_sum = p.sum(axis=0), q.sum(axis=0)

    def both(i: int, j: int) -> Scores:
        unwanted = np.einsum("ac,ac->c", p[left_out[0], :, i], q[left_out[1], :, j])
        total: Scores = p_sum[:, i] * q_sum[:, j] - unwanted
        return total / pairs

    def gap(i: int) -> Scores:
        total: Scores = np.array([_sum_of_gaps(p[:, c, i], q[:, c, i]) for c in range(p.shape[1])])
        total -= np.abs(p[left_out[0], :, i] - q[left_out[1], :, i]).sum(axis=0)
        return total / pairs

    return score(Terms(both, gap), method)


def _sum_of_gaps(x: Scores, y: Scores) -> float:
    """The sum of |x[i] - y[j]| over all i and j."""
    x, y = np.sort(x), np.sort(y)
    running = np.concatenate([[0], np.cumsum(y)])
    below = np.searchsorted(y, x)
    return float(np.sum(x * (2 * below - len(y)) - 2 * running[below] + running[-1]))
