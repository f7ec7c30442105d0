"""Opinion groups: people clustered by where they stand on the contested perspectives."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import OPINION, Group, Grouping, Perspective, StanceTable, Tally
from psvgraph.stages.stakeholders.voices import Voices
from psvgraph.support import note
from psvgraph.support.clusters import k_means, silhouette

_MOST_GROUPS = 5
_FEWEST_DISSENTERS = 2
_SMALLEST_DISSENT = 0.1
_SMALLEST_GROUP = 0.05
_NAMING_CONCEPTS = 2


class Opinions:
    """People as directions in the space of contested perspectives.

    A stance counts by its distance from the mean stance of those who speak. So what everyone agrees on
    counts for nothing, and people are grouped by their views, not by the topics that they happen to raise.
    """

    def __init__(self, table: StanceTable) -> None:
        everyone, self._person_of = Voices(table), table.voices.of_row
        favor, against = (everyone.values > 0).sum(axis=0), (everyone.values < 0).sum(axis=0)
        speakers = np.maximum(favor + against, 1)
        contested = np.minimum(favor, against) >= np.maximum(_FEWEST_DISSENTERS, _SMALLEST_DISSENT * speakers)
        self._contested = np.flatnonzero(contested)
        self._offsets = ((everyone.values - (favor - against) / speakers) * (everyone.values != 0))[:, contested]

    def cluster(self, count: int, without: int | None = None) -> list[tuple[int, ...]]:
        """The arguments of each of `count` groups, the largest first; none if too few people differ."""
        placed, points = self._points(without)
        if len(np.unique(points.round(6), axis=0)) < max(count, 2):
            return []
        labels = np.full(len(placed), -1)
        labels[placed] = k_means(points, count)
        of_row = np.where(self._person_of < 0, -1, labels[self._person_of])
        groups = [tuple(np.flatnonzero(of_row == label).tolist()) for label in range(count)]
        return sorted(groups, key=lambda members: (-len(members), members))

    def silhouette(self, groups: list[tuple[int, ...]]) -> float:
        placed, points = self._points(None)
        labels = np.zeros(len(placed), dtype=np.intp)
        for label, members in enumerate(groups):
            labels[self._person_of[list(members)]] = label
        return silhouette(points, labels[placed])

    def _points(self, without: int | None) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
        offsets = self._offsets[:, self._contested != without]
        lengths = np.linalg.norm(offsets, axis=1)
        return lengths > 0, offsets[lengths > 0] / lengths[lengths > 0, None]


def opinion_groups(table: StanceTable) -> Grouping:
    """Of 2 to 5 groups, the best separated in which every two groups firmly take opposite stances on something."""
    opinions = Opinions(table)
    options = []
    for count in range(2, _MOST_GROUPS + 1):
        groups = opinions.cluster(count)
        if groups and len(groups[-1]) >= _SMALLEST_GROUP * sum(map(len, groups)):
            tallies = [_tallies(table, members) for members in groups]
            if all(any(map(_opposed, a, b)) for a, b in combinations(tallies, 2)):
                options.append((opinions.silhouette(groups), groups, tallies))
    if not options:
        everyone = Group("Everyone", tuple(range(len(table.arguments))))
        one_group = note("one_opinion_group", "The answers do not fall into opposed opinion groups.", "reader")
        return Grouping(OPINION, "opinion", (everyone,), (one_group,))
    _, groups, tallies = max(options, key=lambda option: option[0])
    named = zip(_names(table, tallies), groups, strict=True)
    return Grouping(OPINION, "opinion", tuple(Group(name, members) for name, members in named))


def _tallies(table: StanceTable, members: tuple[int, ...]) -> list[Tally]:
    voices = Voices(table, members)
    return [voices.tally("", column) for column in range(len(table.perspectives))]


def _opposed(a: Tally, b: Tally) -> bool:
    return a.firm and b.firm and {a.lean, b.lean} == {"for", "against"}


def _names(table: StanceTable, tallies: list[list[Tally]]) -> list[str]:
    """Each group's most widely held stances among those that another group opposes, as many as tell them apart."""
    stances = []
    for own in tallies:
        marks = [c for c in range(len(own)) if any(_opposed(own[c], other[c]) for other in tallies)]
        marks.sort(key=lambda c: -own[c].speakers)
        stances.append([_held(table.perspectives[c], own[c]) for c in marks])
    length = _NAMING_CONCEPTS
    while len({tuple(each[:length]) for each in stances}) < len(stances):
        length += 1
    names = [", ".join(each[:length]) for each in stances]
    return [name[0].upper() + name[1:] for name in names]


def _held(perspective: Perspective, tally: Tally) -> str:
    if perspective.kind == "point":
        return f"{'says' if tally.lean == 'for' else 'denies'} “{perspective.name}”"
    return f"{tally.lean} {perspective.name}"
