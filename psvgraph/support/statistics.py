"""How sure a count makes us."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from psvgraph.support.shares import Weights, as_if_equal, extra_variance

_Z = 1.959964
_FIRST_DEALS = 2000
_MOST_DEALS = 200_000
_ENOUGH_HITS = 20


def wilson_interval(count: float, total: float) -> tuple[float, float]:
    """The 95% interval of a share. With no observations it is everything."""
    if not total:
        return 0.0, 1.0
    centre = count + _Z**2 / 2
    reach = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4)
    return max(0.0, (centre - reach) / (total + _Z**2)), min(1.0, (centre + reach) / (total + _Z**2))


def chance_of_difference(
    membership: NDArray[np.bool_], in_favor: NDArray[np.bool_], weights: Weights | None = None
) -> float:
    """The chance that groups differ this much in their share in favour, were stances dealt out at random.

    `membership` has a row for each person and a column for each group. Since a person keeps all their
    groups in every deal, the test also holds for groups that overlap. The deals are seeded.
    """
    codes = membership @ 2 ** np.arange(membership.shape[1])[::-1]  # Numbers sort far faster than rows.
    _, examples, kind_of, sizes = np.unique(codes, return_index=True, return_inverse=True, return_counts=True)
    kinds, favoring = membership[examples], np.bincount(kind_of[in_favor], minlength=len(sizes))
    if weights is not None:
        own = [(as_if_equal(weights[kind_of == kind]), in_favor[kind_of == kind]) for kind in range(len(sizes))]
        (extra,) = extra_variance(weights, in_favor[:, None]).round(6)
        sizes = np.array([max(round(seats.sum() / extra), 1) for seats, _ in own])
        favoring = (sizes * np.array([seats[favor].sum() / seats.sum() for seats, favor in own])).round().astype(int)
    kinds = kinds[:, kinds.any(axis=0)]
    return _deal(tuple(map(tuple, kinds.tolist())), tuple(sizes.tolist()), tuple(favoring.tolist()))


@lru_cache(maxsize=10_000)  # A correction leaves most tallies as they were.
def _deal(kinds: tuple[tuple[bool, ...], ...], sizes: tuple[int, ...], in_favor: tuple[int, ...]) -> float:
    """For each kind of person: the groups that they are in, how many they are, and how many of them are in favour."""
    weights, share = np.array(kinds, dtype=np.float64), sum(in_favor) / sum(sizes)
    group_sizes = sizes @ weights

    def spread(favoring: NDArray[np.int64]) -> NDArray[np.float64]:
        squares: NDArray[np.float64] = (favoring @ weights - group_sizes * share) ** 2 / group_sizes
        return np.asarray(squares.sum(axis=-1))

    observed = spread(np.array(in_favor))
    random = np.random.default_rng(0)
    hits = deals = 0
    while hits < _ENOUGH_HITS and deals < _MOST_DEALS:
        dealt = random.multivariate_hypergeometric(sizes, sum(in_favor), size=_FIRST_DEALS)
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
