"""Whether one group raises a point or a concept more than the others do, out of all its people who answered."""

from collections.abc import Sequence

import numpy as np

from psvgraph.domain import Difference, DifferenceKind, Grouping, Share, Vectors
from psvgraph.stages.findings.people import SMALLEST, People
from psvgraph.support.shares import Excess, Flags
from psvgraph.support.statistics import holm

LEVEL = 0.05  # the chance of reporting any difference at all between groups that do not differ
# Each family of tests has its part of that chance. Ticks need least, since a real difference shows plainly in them.
PARTS = {"point": 0.4, "concept": 0.4, "ticked": 0.2}


def raised(vectors: Vectors) -> dict[DifferenceKind, tuple[list[str], Flags]]:
    """For each kind, the names and which argument raises which. The subject goes without saying."""
    others = [c for c, concept in enumerate(vectors.concepts) if not concept.subject]
    return {
        "point": (list(vectors.point_table.column), vectors.point_table.counted_values > 0),
        "concept": ([vectors.concepts[c].name for c in others], vectors.named[:, others]),
    }


def raising_differences(vectors: Vectors, grouping: Grouping, people: People) -> list[Difference]:
    """Groups that were formed from the texts differ in them by construction, so they are not tested."""
    if grouping.inferred or len(grouping.groups) < 2:
        return []
    grouping = people.read_in(grouping)
    membership, found = people.membership(grouping), []
    for kind, (names, flags) in raised(vectors).items():
        has = people.having(flags)
        tests, shares = people.test(membership, has, by_length=True), people.shares(grouping, flags)
        testable = np.flatnonzero(has[membership.any(axis=1)].sum(axis=0) >= SMALLEST).tolist()
        for c, chance in holm({c: tests[c].chance for c in testable}).items():
            if chance / PARTS[kind] <= LEVEL and is_plain(shares[c], tests[c]):
                name = grouping.groups[tests[c].group].name
                found.append(Difference(kind, names[c], chance / PARTS[kind], shares[c], None, name, tests[c].higher))
    return found


def is_plain(shares: Sequence[Share], test: Excess) -> bool:
    """Whether the bare counts point the way of the test, so that a reader who sees them sees the difference."""
    own, rest = shares[test.group], [share for g, share in enumerate(shares) if g != test.group]
    others = sum(share.count for share in rest) / max(sum(share.people for share in rest), 1)
    return own.share != others and (own.share > others) == test.higher
