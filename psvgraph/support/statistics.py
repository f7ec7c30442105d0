"""How sure a count makes us."""

import math

import numpy as np
from numpy.typing import NDArray

_Z = 1.959964
_FIRST_DEALS = 2000
_MOST_DEALS = 200_000
_ENOUGH_HITS = 20


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """The 95% interval of a share. With no observations it is everything."""
    if not total:
        return 0.0, 1.0
    centre = count + _Z**2 / 2
    reach = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4)
    return max(0.0, (centre - reach) / (total + _Z**2)), min(1.0, (centre + reach) / (total + _Z**2))


def chance_of_difference(membership: NDArray[np.bool_], in_favor: NDArray[np.bool_]) -> float:
    """The chance that groups differ this much in their share in favour, were stances dealt out at random.

    `membership` has a row for each person and a column for each group. Since a person keeps all their
    groups in every deal, the test also holds for groups that overlap. The deals are seeded.
    """
    codes = membership @ 2 ** np.arange(membership.shape[1])[::-1]  # Numbers sort far faster than rows.
    _, examples, kind_of, sizes = np.unique(codes, return_index=True, return_inverse=True, return_counts=True)
    kinds = membership[examples]
    weights = kinds[:, kinds.any(axis=0)].astype(np.float64)
    group_sizes = sizes @ weights

    def spread(favoring: NDArray[np.int64]) -> NDArray[np.float64]:
        squares: NDArray[np.float64] = (favoring @ weights - group_sizes * in_favor.mean()) ** 2 / group_sizes
        return np.asarray(squares.sum(axis=-1))

    observed = spread(np.bincount(kind_of[in_favor], minlength=len(kinds)))
    random = np.random.default_rng(0)
    hits = deals = 0
    while hits < _ENOUGH_HITS and deals < _MOST_DEALS:
        dealt = random.multivariate_hypergeometric(sizes, int(in_favor.sum()), size=_FIRST_DEALS)
        hits += int((spread(dealt) >= observed - 1e-9).sum())
        deals += _FIRST_DEALS
    return (hits + 1) / (deals + 1)


def holm(chances: dict[int, float]) -> dict[int, float]:
    """Holm's correction for having made this many tests."""
    corrected, highest = {}, 0.0
    for rank, key in enumerate(sorted(chances, key=chances.__getitem__)):
        highest = max(highest, min(1.0, chances[key] * (len(chances) - rank)))
        corrected[key] = highest
    return corrected
