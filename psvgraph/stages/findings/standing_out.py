"""Whether one group of people stands out from the others in what it raises or ticks."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from psvgraph.domain import People, Share, Vectors
from psvgraph.support import word_count
from psvgraph.support.shares import Excess, Flags, Weights, effective_size, standing_out

LEVEL = 0.05  # the chance of reporting any difference at all between groups that do not differ
# Each family of tests has its part of that chance. Ticks need least, since a real difference shows plainly in them.
PARTS = {"raised": 0.8, "ticked": 0.2}
SMALLEST = 5  # A smaller group is shown and is part of the rest, but is not tested by itself.
USUAL_SHARE = 0.1  # The size of a gap that could be shown is given as a share against this one.
_MOSTLY_SHOWN = 0.84  # A gap whose z is so far above the bar is found four times in five.


def words_by_voice(vectors: Vectors) -> NDArray[np.float64]:
    rows = vectors.roster.voices.rows()
    lengths = [word_count(vectors.arguments[row].text) for row in rows]
    return np.bincount(vectors.roster.voices.of_row[rows], lengths).astype(np.float64)


def by_length(words: NDArray[np.float64]) -> NDArray[np.intp]:
    """Who writes more raises more of everything, so people are compared only with those of their own stratum.

    Its longest answer has 1.4 times the words of its shortest among 100 people, and 1.2 times among 1,000. At that
    rate, what is left of the effect of length stays as small beside chance, however many answer.
    """
    return np.asarray(np.log(np.maximum(words, 1)) * len(words) ** 0.25, dtype=np.intp)


def large_enough(membership: Flags, weights: Weights | None) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The people who are in any group, and the groups that are tested."""
    in_any, weights = membership.any(axis=1), np.ones(len(membership)) if weights is None else weights
    sizes = [min(effective_size(weights[inside]), effective_size(weights[in_any & ~inside])) for inside in membership.T]
    return np.flatnonzero(in_any), np.flatnonzero(np.round(sizes) >= SMALLEST)


def excesses(membership: Flags, has: Flags, people: People, words: NDArray[np.float64] | None = None) -> list[Excess]:
    """A test for each column of `has`, by itself. The arrays have a row for each of the `people`."""
    rows, groups = large_enough(membership, people.weights)
    strata = np.zeros(len(rows), dtype=np.intp) if words is None else by_length(words[rows])
    found = standing_out(membership[np.ix_(rows, groups)], has[rows], strata, people.weights_of(rows))
    return [each._replace(group=int(groups[each.group])) if len(groups) else each for each in found]


def is_plain(shares: Sequence[Share], test: Excess) -> bool:
    """Whether the bare counts point the way of the test, so that a reader who sees them sees the difference."""
    own, rest = shares[test.group], [share for g, share in enumerate(shares) if g != test.group]
    others = sum(share.share * share.people if share.weighted else share.count for share in rest) / max(
        sum(share.people for share in rest), 1
    )
    return own.share != others and (own.share > others) == test.higher


def least_shown(people: float, bar: Callable[[NDArray[np.float64]], ArrayLike]) -> float | None:
    """The least share, in steps of 5%, that would probably be told from the usual one in another group.

    For two groups of m and n, `people` is mn / (m + n). `bar` gives the z that a gap must pass, from its mean share.
    """
    shares = np.arange(round(20 * USUAL_SHARE) + 1, 21) / 20
    scores = 2 * (np.arcsin(np.sqrt(shares)) - np.arcsin(np.sqrt(USUAL_SHARE))) * np.sqrt(people)
    shown = shares[scores - _MOSTLY_SHOWN >= bar((shares + USUAL_SHARE) / 2)]
    return float(shown[0]) if len(shown) else None
