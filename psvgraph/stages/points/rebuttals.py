"""Which points answer which."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.stages.points.reasons import is_negated

# Of those who make a point, so many, and this share, must deny the other.
_FEWEST_DENIERS, _DENYING_SHARE = 2, 0.3


def find_rebuttals(
    points: Sequence[str], values: NDArray[np.int8], related: NDArray[np.bool_]
) -> list[tuple[str, str]]:
    """Pairs in which the first point rebuts the second. They are `related`, and the makers of one deny the other.

    `values` has a row for each argument and a column for each point. The rebuttal is the one with a negation, or else
    the one whose makers deny the other more often.
    """
    makes, denies = (values.T == 1).astype(float), (values.T == -1).astype(float)
    deniers = makes @ denies.T
    shares = deniers / np.maximum(makes.sum(axis=1, keepdims=True), 1)
    contested = (deniers >= _FEWEST_DENIERS) & (shares >= _DENYING_SHARE) & (deniers > makes @ makes.T)

    def rank(p: int, q: int) -> tuple[bool, float, int]:
        return is_negated(points[p]), float(shares[p, q]), p

    pairs = np.argwhere((contested | contested.T) & related).tolist()
    return [(points[p], points[q]) for p, q in pairs if rank(p, q) > rank(q, p)]
