"""Whether one group of people stands out from the others in what it raises or ticks."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Share, Vectors
from psvgraph.support.shares import Excess, Flags, standing_out

LEVEL = 0.05  # the chance of reporting any difference at all between groups that do not differ
# Each family of tests has its part of that chance. Ticks need least, since a real difference shows plainly in them.
PARTS = {"point": 0.4, "concept": 0.4, "ticked": 0.2}
SMALLEST = 5  # A smaller group is shown and is part of the rest, but is not tested by itself.
# People are compared among about so many who wrote as much. `benchmarks.null_debates` shows that it is fine enough.
_ALIKE, _MOST_STRATA = 10, 80


def words_by_voice(vectors: Vectors) -> NDArray[np.float64]:
    rows = vectors.roster.voices.rows()
    lengths = [len(vectors.arguments[row].text.split()) for row in rows]
    return np.bincount(vectors.roster.voices.of_row[rows], lengths).astype(np.float64)


def excesses(membership: Flags, has: Flags, words: NDArray[np.float64] | None = None) -> list[Excess]:
    """A test for each column of `has`. All three have a row for each person.

    Who writes more raises more of everything, so with `words` people are compared only with those who wrote as much.
    """
    rows = np.flatnonzero(membership.any(axis=1))
    sizes = membership.sum(axis=0)
    groups = np.flatnonzero((sizes >= SMALLEST) & (len(rows) - sizes >= SMALLEST))
    strata = np.zeros(len(rows), dtype=np.intp)
    if words is not None and len(rows):
        cuts = np.linspace(0, 1, min(max(len(rows) // _ALIKE, 1), _MOST_STRATA) + 1)[1:-1]
        strata = np.searchsorted(np.quantile(words[rows], cuts), words[rows])
    found = standing_out(membership[np.ix_(rows, groups)], has[rows], strata)
    return [each._replace(group=int(groups[each.group])) if len(groups) else each for each in found]


def is_plain(shares: Sequence[Share], test: Excess) -> bool:
    """Whether the bare counts point the way of the test, so that a reader who sees them sees the difference."""
    own, rest = shares[test.group], [share for g, share in enumerate(shares) if g != test.group]
    others = sum(share.count for share in rest) / max(sum(share.people for share in rest), 1)
    return own.share != others and (own.share > others) == test.higher
