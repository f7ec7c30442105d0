"""Whether one group raises a point or a concept more than the others do, out of all its voices."""

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Difference, DifferenceKind, Grouping, Share, Vectors
from psvgraph.stages.findings.standing_out import LEVEL, PARTS, SMALLEST, excesses, is_plain, words_by_voice
from psvgraph.support.statistics import holm


def raised(vectors: Vectors) -> dict[DifferenceKind, tuple[list[str], NDArray[np.int8]]]:
    """For each kind, the names, and a 1 where an argument raises one. The subject goes without saying."""
    others = [c for c, concept in enumerate(vectors.concepts) if not concept.subject]
    return {
        "point": (list(vectors.point_table.place), vectors.point_table.counted_values),
        "concept": ([vectors.concepts[c].name for c in others], vectors.named[:, others].astype(np.int8)),
    }


def raising_differences(vectors: Vectors, grouping: Grouping) -> list[Difference]:
    """Groups that were formed from the texts differ in them by construction, so they are not tested."""
    if grouping.inferred or len(grouping.groups) < 2:
        return []
    voices, found = vectors.roster.voices, []
    membership, words = voices.membership([group.members for group in grouping.groups]), words_by_voice(vectors)
    for kind, (names, values) in raised(vectors).items():
        has = voices.prevailing(values) > 0
        tests = excesses(membership, has, words)
        testable = np.flatnonzero(has[membership.any(axis=1)].sum(axis=0) >= SMALLEST).tolist()
        for c, chance in holm({c: tests[c].chance for c in testable}).items():
            if chance / PARTS[kind] > LEVEL:
                break
            counts = {group.name: voices.count(values[:, c], group.members) for group in grouping.groups}
            shares = tuple(Share(name, count.base, count.number) for name, count in counts.items())
            if is_plain(shares, tests[c]):
                name = grouping.groups[tests[c].group].name
                found.append(Difference(kind, names[c], chance / PARTS[kind], shares, None, name, tests[c].higher))
    return found
