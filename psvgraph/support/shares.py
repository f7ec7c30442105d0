"""Exact tests of shares: whether one group stands out from the rest, and whether a majority is more than chance."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Weights = NDArray[np.float64]

# The normal curve is close enough where a count varies this much, or where the chance is far from any threshold.
_WIDE, _FAR = 200, 2.0


class Excess(NamedTuple):
    """The `group` that stands out most, whether its share is the `higher`, and the `chance` that any would so."""

    chance: float
    group: int
    higher: bool


def effective_size(weights: Weights) -> float:
    """Kish's: so many people of equal weight would give a share as surely as these do."""
    return float(weights.sum() ** 2 / (weights**2).sum()) if weights.any() else 0.0


def as_if_equal(weights: Weights) -> Weights:
    """In the same proportions, and adding up to their effective size. Counted by these, people take any plain test."""
    return weights * (weights.sum() / (weights**2).sum()) if weights.any() else weights


def extra_variance(weights: Weights, has: Flags) -> Weights:
    """For each column, how many times more its share varies than the effective size says, if it is more.

    That is so where the heaviest people are the likeliest to have a rare thing.
    """
    share = weights @ has / weights.sum()
    usual = np.maximum(share * (1 - share) * (weights**2).sum(), 1e-12)
    return np.asarray(np.maximum(weights**2 @ (has - share) ** 2 / usual, 1))


def standing_out(
    membership: Flags, has: Flags, strata: NDArray[np.intp], weights: Weights | None = None
) -> list[Excess]:
    """For each column of `has`. People are rows, and are compared only with those of their own stratum.

    Each group is tested against everyone outside it, so groups may overlap. With one stratum that is Fisher's test,
    and with more the exact test of Cochran, Mantel and Haenszel. The chance allows for the number of groups.
    """
    blocks = [rows for stratum in np.unique(strata) if len(rows := np.flatnonzero(strata == stratum)) > 1]
    if not (blocks and membership.shape[1]):
        return [Excess(1.0, 0, True)] * has.shape[1]
    weights = np.ones(len(has)) if weights is None else weights
    extra = extra_variance(weights, has).round(6)
    two_halves = membership.shape[1] == 2 and (membership.sum(axis=1) == 1).all()
    parts = [(membership[rows], has[rows].astype(np.float64), weights[rows]) for rows in blocks]
    tests = [
        _against_the_rest([(inside[:, g], having, weight) for inside, having, weight in parts], extra)
        for g in range(1 if two_halves else membership.shape[1])
    ]
    least = (min((test[c][0], g) for g, test in enumerate(tests)) for c in range(has.shape[1]))
    return [Excess(min(1.0, p * len(tests)), g, tests[g][c][1]) for c, (p, g) in enumerate(least)]


def _against_the_rest(
    strata: list[tuple[Flags, NDArray[np.float64], Weights]], extra: Weights
) -> list[tuple[float, bool]]:
    """For each column, the chance, and whether the group has the higher share."""
    seats = [np.array([as_if_equal(weight * inside), as_if_equal(weight * ~inside)]) for inside, _, weight in strata]
    people = np.array([each.sum(axis=1) for each in seats])
    counts = np.array([each @ has for each, (_, has, _) in zip(seats, strata, strict=True)])
    n, inside, having = people.sum(axis=1), people[:, 0], counts.sum(axis=1)
    excess = counts[:, 0].sum(axis=0) - (inside / n) @ having
    variance = (inside * (n - inside) / (n * n * np.maximum(n - 1, 1))) @ (having * (n[:, None] - having))
    scores = np.abs(excess) / np.sqrt(np.maximum(variance * extra, 1e-12))
    sizes = people.round().astype(np.intp)

    def chance(c: int) -> float:
        normal = math.erfc(scores[c] / math.sqrt(2))
        if scores[c] < _FAR or variance[c] > _WIDE:
            return normal
        whole = (counts[..., c] * sizes / np.maximum(people, 1e-9)).round().astype(np.intp)
        exact = _exact(sizes.sum(axis=1), sizes[:, 0], whole.sum(axis=1), int(whole[:, 0].sum()))
        return (
            exact if extra[c] == 1 and np.allclose(whole, counts[..., c]) else max(exact, normal)
        )  # Rounding must make no gap.

    return [(chance(c), bool(excess[c] > 0)) for c in range(len(excess))]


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
