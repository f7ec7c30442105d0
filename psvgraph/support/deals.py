"""Which of many things groups have at different rates, told by dealing people out to the groups at random.

This is Westfall and Young's step-down test. A person keeps all that they have in every deal. So things that go together
cost little more than one of them, and a thing that too few have to show a gap costs nothing.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike, NDArray

from psvgraph.support.shares import Excess, Flags, Weights, effective_size, extra_variance

Floats = NDArray[np.float32]

_DEALS, _AT_ONCE = 2000, 200


class Gaps(NamedTuple):
    """One of the `tests` for each column. A gap whose score passes the `bar` has a chance within the level."""

    tests: list[Excess]
    bar: float


def dealt_gaps(
    membership: Flags,
    has: Flags,
    strata: NDArray[np.intp],
    worth: NDArray[np.float64],
    level: float,
    weights: Weights | None = None,
) -> Gaps:
    """People are rows, and change groups only within their stratum. Each chance allows for all the comparisons.

    A comparison has a part of the level in proportion to the `worth` of its column, and to how many it rests on.
    `weights` are dealt along with the groups, and each group then has its effective size.
    """
    people, totals = len(has), has.sum(axis=0)
    seats = membership if weights is None else np.column_stack([membership * weights[:, None], weights])
    counts, expected = _dealt_counts(seats.astype(np.float32), has, strata)
    excess, usual = counts - expected, (totals / people).astype(np.float32)
    everyone, weights = (0, np.ones(people)) if weights is None else (excess[-1], weights)
    excess, sizes = excess[: membership.shape[1]], membership.sum(axis=0).tolist()

    def angle(more: Floats, who: Flags) -> tuple[Floats, float]:
        """Of the share among these people, if they have so much `more` than is usual, and their size."""
        size = effective_size(weights[who])
        return _angle(usual * size + more * float(size / weights[who].sum()), size), size

    inside = [angle(each, who) for each, who in zip(excess, membership.T, strict=True)]

    def comparisons() -> Iterator[tuple[Floats, float, float, tuple[int, ...]]]:
        """Each two groups, and each group against everyone else. A group between two others would hide their gap."""
        for a, b in combinations(range(len(sizes)), 2):
            yield inside[a][0] - inside[b][0], inside[a][1], inside[b][1], (a, b)
        if len(sizes) in (2, 3) and (~membership.any(axis=1)).sum() < min(sizes):
            return  # Everyone else is then so nearly one of the other groups that it would only use up chances.
        for a, (own, size) in enumerate(inside):
            rest, others = angle(everyone - excess[a], ~membership[:, a])
            yield own - rest, size, others, (a,)

    extra = extra_variance(weights, has).round(6)
    scores = np.full(excess.shape[1:], -np.inf, dtype=np.float32)
    standing = np.zeros(len(totals), dtype=np.intp)
    masses = weights @ membership
    beyond = excess[:, 0] - np.outer(masses / weights.sum(), np.broadcast_to(everyone, excess.shape[1:])[0])
    apart = np.abs(beyond) / np.sqrt(masses * (weights.sum() - masses))[:, None]
    for gaps, first, second, groups in comparisons():
        gaps -= gaps.mean(axis=0)
        squares = np.square(gaps)
        squares /= np.maximum(squares.mean(axis=0), 1e-9)
        squares[0] /= extra
        squares += head_start(usual, first, second, worth)
        # Of two groups, the one that is further from everyone else stands out.
        standing = np.where(squares[0] > scores[0], np.take(groups, apart[list(groups)].argmax(axis=0)), standing)
        np.maximum(scores, squares, out=scores)

    tests = zip(_step_down(scores).tolist(), standing.tolist(), strict=True)
    return Gaps(
        [Excess(chance, g, bool(beyond[g, c] > 0)) for c, (chance, g) in enumerate(tests)],
        float(np.quantile(scores.max(axis=1), 1 - level)),
    )


def head_start(share: ArrayLike, first: float, second: float, worth: ArrayLike = 1.0) -> Floats:
    """What a comparison of so many people adds to its squared z. Twice the weight gives it about twice the chance."""
    weight = np.multiply(worth, share) * np.subtract(1, share) * first * second / (first + second)
    return np.asarray(2 * np.log(weight), dtype=np.float32)


def _dealt_counts(membership: Floats, has: Flags, strata: NDArray[np.intp]) -> tuple[Floats, Floats]:
    """By group, deal and column, how many have it, and how many would on average. The first deal is the real one."""
    random = np.random.default_rng(0)
    counts = np.zeros((membership.shape[1], _DEALS, has.shape[1]), dtype=np.float32)
    expected = np.zeros_like(counts[:, :1])
    keys = np.packbits(np.hstack([has, membership > 0]), axis=1).T
    order = np.lexsort([membership[:, -1], *keys])  # So the order of the file plays no part.
    for stratum in np.unique(strata):
        rows = order[strata[order] == stratum]
        groups, having = np.ascontiguousarray(membership[rows].T), has[rows].astype(np.float32)
        expected[:, 0] += np.outer(groups.mean(axis=1), having.sum(axis=0))
        for start in range(0, _DEALS, _AT_ONCE):
            dealt = _dealt(groups, random)
            if not start:
                dealt[:, 0] = groups
            counts[:, start : start + _AT_ONCE] += dealt @ having
    return counts, expected


def _dealt(groups: Floats, random: np.random.Generator) -> Floats:
    """By group, deal and person. Shuffling is slow, so each shuffle is dealt from one starting place after another."""
    people = groups.shape[1]
    orders = random.permuted(np.tile(np.arange(people), (-(-_AT_ONCE // people), 1)), axis=1)
    rings = groups[:, np.hstack([orders, orders[:, : min(people, _AT_ONCE) - 1]])]
    return np.array(sliding_window_view(rings, people, axis=2)).reshape(len(groups), -1, people)[:, :_AT_ONCE]


def _angle(counts: Floats, size: float) -> Floats:
    """Anscombe's angle of a share. It varies alike whatever the share, so that a few people do not look like a gap."""
    return np.asarray(np.arcsin(np.sqrt(np.clip((counts + 3 / 8) / (size + 3 / 4), 0, 1))))


def _step_down(scores: Floats) -> NDArray[np.float64]:
    """For each column, how often a deal scores as much on it or on any column whose real score is lower."""
    order = np.argsort(scores[0], kind="stable")
    real, best = scores[0, order], np.maximum.accumulate(scores[:, order], axis=1)
    # Beyond the best of all deals, the chance falls off as the normal curve does.
    beyond = np.maximum(real - best[1:].max(axis=0), 0).astype(np.float64)
    chances = (best >= real - 1e-4).mean(axis=0) * np.exp(-beyond / 2)
    return np.maximum.accumulate(chances[::-1])[::-1][np.argsort(order)]
