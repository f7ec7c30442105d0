"""Who makes each point, who denies it, and which groups share it."""

from collections.abc import Sequence

from psvgraph.domain import (
    FOR,
    SIDES,
    Ballot,
    CountedPoint,
    Difference,
    Finding,
    Group,
    PointTally,
    StanceTable,
    Vectors,
    VoteTally,
)
from psvgraph.stages.findings.point_quotes import point_quotes
from psvgraph.stages.teaching.estimating import estimate

_SURE = 0.8  # From this probability on, an argument plainly makes a point. Doubtful guesses fall in every group alike.
_FEWEST_SHARING = 3
_LARGER_GROUP = 0.1  # the part of the voices from which a group must have a share in what is called shared
_MOSTLY = 2 / 3  # the share of a point's makers that makes it one side's


class Makers:
    """How many voices of a group make each point, make it plainly, and deny it."""

    def __init__(self, table: StanceTable, group: Group) -> None:
        said = table.voices.prevailing(table.counted_values, group.members)
        sure = table.voices.prevailing(table.counted & (table.psv[..., FOR] >= _SURE), group.members)
        self.name, self.people = group.name, table.voices.size(group.members)
        self.makes: list[int] = (said > 0).sum(axis=0).tolist()
        self.plainly: list[int] = ((said > 0) & (sure > 0)).sum(axis=0).tolist()
        self.denies: list[int] = (said < 0).sum(axis=0).tolist()
        self._weighted = table.voices.weighted(said > 0, group.members)

    def share(self, point: int) -> float:
        return self._weighted.shares[point] if self._weighted else self.makes[point] / max(self.people, 1)

    def tally(self, point: int) -> PointTally:
        weighted = self._weighted and self._weighted.column(point)
        return PointTally(self.name, self.people, self.makes[point], self.denies[point], weighted)


def is_shared(point: int, groups: Sequence[Makers]) -> bool:
    """Whether, in each of these groups, a few plainly make it, few deny it, and it has half the highest rate."""
    if len(groups) < 2 or any(each.plainly[point] < max(_FEWEST_SHARING, 2 * each.denies[point]) for each in groups):
        return False
    shares = [each.share(point) for each in groups]
    return 2 * min(shares) >= max(shares)


def _mostly(point: int, sides: Sequence[Makers]) -> str | None:
    """The side that has two thirds of its makers, or of its plain makers, or else "both"."""
    made = {side.name: side.makes[point] for side in sides}
    if len(made) < 2 or not any(made.values()):
        return None
    for counts in (made, {side.name: side.plainly[point] for side in sides}):
        for side, count in counts.items():
            if count >= _MOSTLY * sum(counts.values()) > 0 and made[side] == max(made.values()):
                return side
    return "both"


def count_points(
    vectors: Vectors,
    groups: Sequence[Makers],
    findings: Sequence[Finding],
    differences: Sequence[Difference],
    ballots: Sequence[Ballot],
) -> tuple[CountedPoint, ...]:
    """`findings` has a verdict on each claim. One on which the groups differ is never called shared."""
    table, voices, arguments = vectors.point_table, vectors.roster.voices, vectors.arguments
    verdicts = {each.concept: each.kind for each in findings}
    differing = {text for each in differences if each.kind == "point" for text in (each.about, *each.same_gap)}
    on_side = {side: tuple(row for row, each in enumerate(arguments) if each.side == side) for side in SIDES}
    sides = [Makers(table, Group(side, rows)) for side, rows in on_side.items() if rows]
    everyone = Makers(table, Group("", tuple(range(len(arguments)))))
    larger = [group for group in groups if group.people >= _LARGER_GROUP * sum(each.people for each in groups)]

    counts = [[voices.count(column.counted_values, value=value) for value in (1, -1)] for column in table.columns]
    quotes = point_quotes(vectors, counts)

    counted = []
    for c, point in enumerate(vectors.statements):
        (makes, denies), checking = counts[c], vectors.checking.get(point.id)
        made_by = tuple(arguments[row].id for row in makes.rows)
        alike = tuple(group.name for group in larger) if point.text not in differing and is_shared(c, larger) else ()
        voted_on = [ballot.groups for ballot in ballots if ballot.argument in made_by and not point.is_topic]
        counted.append(
            CountedPoint(
                id=point.id,
                text=point.text,
                kind="topic" if point.is_topic else "claim",
                parent=point.parent,
                source=point.source,
                rare=point.rare,
                people=makes.number,
                share=makes.share,
                plainly=everyone.plainly[c],
                deniers=denies.number,
                made_by=made_by,
                denied_by=tuple(arguments[row].id for row in denies.rows),
                quotes=quotes[c],
                concepts=point.concepts,
                rebuts=point.rebuts,
                groups=tuple(group.tally(c) for group in groups),
                sides=tuple(side.tally(c) for side in sides),
                finding=verdicts.get(point.text),
                mostly=_mostly(c, sides),
                shared_by=() if point.is_topic else alike,
                raised_by=alike if point.is_topic else (),
                votes=_added(voted_on),
                read_by=point.read_by,
                basis=point.basis,
                checks=len(checking.checked) if checking else 0,
                estimate=estimate(checking, voices) if checking else None,
                note=point.note,
            )
        )
    return tuple(counted)


def _added(statements: Sequence[Sequence[VoteTally]]) -> tuple[VoteTally, ...]:
    return tuple(
        VoteTally(some[0].name, sum(t.agree for t in some), sum(t.disagree for t in some), sum(t.passed for t in some))
        for some in zip(*statements, strict=True)
    )
