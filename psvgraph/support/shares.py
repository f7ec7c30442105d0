"""Exact tests of shares: whether one group stands out from the rest, and whether a majority is more than chance."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]

# The normal curve is close enough where a count varies this much, or where the chance is far from any threshold.
_WIDE, _FAR = 200, 2.0


class Excess(NamedTuple):
    """The `group` that stands out most, whether its share is the `higher`, and the `chance` that any would so."""

    chance: float
    group: int
    higher: bool


def standing_out(membership: Flags, has: Flags, strata: NDArray[np.intp]) -> list[Excess]:
    """For each column of `has`. People are rows, and are compared only with those of their own stratum.

    Each group is tested against everyone outside it, so groups may overlap. With one stratum that is Fisher's test,
    and with more the exact test of Cochran, Mantel and Haenszel. The chance allows for the number of groups.
    """
    blocks = [rows for stratum in np.unique(strata) if len(rows := np.flatnonzero(strata == stratum)) > 1]
    if not (blocks and membership.shape[1]):
        return [Excess(1.0, 0, True)] * has.shape[1]
    sizes = np.array([len(rows) for rows in blocks])
    inside, having = (np.array([flags[rows].sum(axis=0) for rows in blocks]) for flags in (membership, has))
    used = np.concatenate(blocks)
    observed = membership[used].T.astype(np.float64) @ has[used]
    n = sizes[:, None].astype(np.float64)
    excess = observed - (inside / n).T @ having
    variance = (inside * (n - inside) / (n * n * (n - 1))).T @ (having * (n - having))
    scores = np.abs(excess) / np.sqrt(np.maximum(variance, 1e-12))
    two_halves = membership.shape[1] == 2 and (membership.sum(axis=1) == 1).all()
    groups = range(1 if two_halves else membership.shape[1])

    def chance(g: int, c: int) -> float:
        if scores[g, c] < _FAR or variance[g, c] > _WIDE:
            return math.erfc(scores[g, c] / math.sqrt(2))
        return _exact(sizes, inside[:, g], having[:, c], round(observed[g, c]))

    least = (min((chance(g, c), g) for g in groups) for c in range(has.shape[1]))
    return [Excess(min(1.0, p * len(groups)), g, bool(excess[g, c] > 0)) for c, (p, g) in enumerate(least)]


def chance_of_gap(first: tuple[int, int], second: tuple[int, int]) -> float:
    """Fisher's test of two shares, each a count and its total."""
    (a, m), (b, n) = first, second
    return _exact(np.array([m + n]), np.array([m]), np.array([a + b]), a)


def chance_of_majority(count: int, total: int) -> float:
    """That so many or more would go one given way, if each tossed a coin."""
    logs = _log_choose(total, np.arange(count, total + 1))
    return min(1.0, float(np.exp(logs - total * math.log(2)).sum()))


def _exact(sizes: NDArray[np.intp], inside: NDArray[np.intp], having: NDArray[np.intp], observed: int) -> float:
    """The total chance of all counts inside the group that are no likelier than this one."""
    chances, lowest = np.ones(1), 0
    for n, k, m in zip(sizes.tolist(), inside.tolist(), having.tolist(), strict=True):
        counts = np.arange(max(0, k + m - n), min(k, m) + 1)
        lowest += int(counts[0])
        if len(counts) > 1:
            logs = _log_choose(m, counts) + _log_choose(n - m, k - counts)
            weights = np.exp(logs - logs.max())
            chances = np.convolve(chances, weights / weights.sum())
    return min(1.0, float(chances[chances <= chances[observed - lowest] * (1 + 1e-7)].sum()))


def _log_choose(n: int, ks: NDArray[np.intp]) -> NDArray[np.float64]:
    factorials = _log_factorials(n)
    return np.asarray(factorials[n] - factorials[ks] - factorials[n - ks])


@lru_cache(maxsize=100)
def _log_factorials(n: int) -> NDArray[np.float64]:
    return np.concatenate([[0.0], np.cumsum(np.log(np.arange(1, n + 1)))])
