"""Who makes each point, who denies it, and which groups share it."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import (
    FOR,
    SIDES,
    WORDS,
    Ballot,
    CountedPoint,
    Difference,
    Finding,
    Group,
    Grouping,
    PointQuote,
    PointTally,
    Vectors,
    VoteTally,
)
from psvgraph.stages.findings.quotes import ranked_rows

_SURE = 0.8  # From this probability on, an argument plainly makes a point. Doubtful guesses fall in every group alike.
_FEWEST_SHARING = 3
_LARGER_GROUP = 0.1  # the part of the voices from which a group must have a share in what is called shared
_MOSTLY = 2 / 3  # the share of a point's makers that makes it one side's


class Makers:
    """The makers and deniers of one point, among any rows."""

    def __init__(self, vectors: Vectors, column: int) -> None:
        self._voices, self._column = vectors.roster.voices, vectors.point_table.columns[column]

    def tally(self, group: Group) -> PointTally:
        makes, denies = (self._voices.count(self._column.counted_values, group.members, value) for value in (1, -1))
        return PointTally(group.name, makes.base, makes.number, denies.number)

    def plainly(self, rows: Sequence[int] | None = None) -> int:
        behind = self._voices.count(self._column.counted_values, rows).rows
        return self._voices.size([row for row in behind if self._column.psv[row, FOR] >= _SURE])

    def is_shared(self, groups: Collection[Group]) -> bool:
        """Whether, in each of these groups, a few plainly make it, few deny it, and it has half the highest rate."""
        shares = []
        for group in groups:
            tally = self.tally(group)
            if self.plainly(group.members) < max(_FEWEST_SHARING, 2 * tally.denies):
                return False
            shares.append(tally.makes / tally.people)
        return len(shares) > 1 and 2 * min(shares) >= max(shares)

    def mostly(self, sides: Sequence[Group]) -> str | None:
        """The side that has two thirds of its makers, or of its plain makers, or else "both"."""
        made = {side.name: self.tally(side).makes for side in sides}
        if len(made) < 2 or not any(made.values()):
            return None
        for counts in (made, {side.name: self.plainly(side.members) for side in sides}):
            for side, count in counts.items():
                if count >= _MOSTLY * sum(counts.values()) > 0 and made[side] == max(made.values()):
                    return side
        return "both"


def count_points(
    vectors: Vectors,
    grouping: Grouping,
    findings: Sequence[Finding],
    differences: Sequence[Difference],
    ballots: Sequence[Ballot],
) -> tuple[CountedPoint, ...]:
    """`findings` has a verdict on each point. One on which the groups differ is never called shared."""
    table, voices, arguments = vectors.point_table, vectors.roster.voices, vectors.arguments
    verdicts = {each.concept: each.kind for each in findings}
    differing = {each.about for each in differences if each.kind == "point"}
    sides = [Group(side, tuple(row for row, each in enumerate(arguments) if each.side == side)) for side in SIDES]
    sides = [side for side in sides if side.members]
    sizes = {group: voices.size(group.members) for group in grouping.groups}
    larger = [group for group, size in sizes.items() if size >= _LARGER_GROUP * sum(sizes.values())]

    counted = []
    for c, point in enumerate(vectors.statements):
        makers = Makers(vectors, c)
        makes, denies = (voices.count(table.columns[c].counted_values, value=value) for value in (1, -1))
        quotes = tuple(
            PointQuote(arguments[row].id, table.columns[c].quotes[row], WORDS["point"][value + 1])
            for value, count in ((1, makes), (-1, denies))
            for row in ranked_rows(table.columns[c], count.rows, value, point.text)
        )
        made_by = tuple(arguments[row].id for row in makes.rows)
        shared = point.text not in differing and makers.is_shared(larger)
        counted.append(
            CountedPoint(
                id=point.id,
                text=point.text,
                source=point.source,
                rare=point.rare,
                people=makes.number,
                plainly=makers.plainly(),
                deniers=denies.number,
                made_by=made_by,
                denied_by=tuple(arguments[row].id for row in denies.rows),
                quotes=quotes,
                concepts=point.concepts,
                rebuts=point.rebuts,
                groups=tuple(map(makers.tally, grouping.groups)),
                sides=tuple(map(makers.tally, sides)),
                finding=verdicts[point.text],
                mostly=makers.mostly(sides),
                shared_by=tuple(group.name for group in larger) if shared else (),
                votes=_added([ballot.groups for ballot in ballots if ballot.argument in made_by]),
            )
        )
    return tuple(counted)


def making_any(vectors: Vectors, columns: Sequence[int]) -> NDArray[np.bool_]:
    """For each argument, whether its voice makes at least one of these points."""
    voices = vectors.roster.voices
    makes = voices.prevailing(vectors.point_table.counted_values[:, list(columns)]) > 0
    return np.asarray(makes.any(axis=1))[voices.of_row]


def _added(statements: Sequence[Sequence[VoteTally]]) -> tuple[VoteTally, ...]:
    return tuple(
        VoteTally(some[0].name, sum(t.agree for t in some), sum(t.disagree for t in some), sum(t.passed for t in some))
        for some in zip(*statements, strict=True)
    )
