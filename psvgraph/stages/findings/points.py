"""Who makes each point, and who denies it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psvgraph.domain import (
    POINT,
    SIDES,
    Ballot,
    CountedPoint,
    Finding,
    Point,
    PointQuote,
    PointTally,
    StanceTable,
    Tally,
    VoteTally,
)
from psvgraph.stages.findings.quotes import ranked_rows
from psvgraph.stages.stakeholders.voices import tally, voices_of


def count_points(
    points: Sequence[Point], table: StanceTable, findings: Sequence[Finding], ballots: Sequence[Ballot]
) -> tuple[CountedPoint, ...]:
    """`table` has a column for each of the points, and `findings` a verdict on each."""
    everyone, verdicts = voices_of(table, range(len(table.arguments))), {each.concept: each for each in findings}
    members = {side: [row for row, each in enumerate(table.arguments) if each.side == side] for side in SIDES}
    sides = {side: voices_of(table, rows) for side, rows in members.items() if rows}

    def counted(c: int, point: Point) -> CountedPoint:
        rows = {value: np.flatnonzero(table.counted_values[:, c] == value) for value in (1, -1)}
        ids = [tuple(table.arguments[row].id for row in some) for some in rows.values()]
        quotes = tuple(
            PointQuote(table.arguments[row].id, table.quotes[row, c], POINT.stances[value + 1])
            for value, some in rows.items()
            for row in ranked_rows(table, some, c, value, point.text)
        )
        whole, finding = tally("", everyone, c), verdicts[point.text]
        return CountedPoint(
            *(point.text, point.source, point.rare, whole.favor, whole.against, ids[0], ids[1], quotes),
            concepts=point.concepts,
            rebuts=point.rebuts,
            groups=tuple(map(_plain, finding.tallies)),
            sides=tuple(_plain(tally(side, voices, c)) for side, voices in sides.items()),
            finding=finding.kind,
        )

    return tuple(with_votes(counted(c, point), ballots) for c, point in enumerate(points))


def with_votes(point: CountedPoint, ballots: Sequence[Ballot]) -> CountedPoint:
    makers = set(point.made_by)
    return replace(point, votes=_added([ballot.groups for ballot in ballots if ballot.argument in makers]))


def _plain(each: Tally) -> PointTally:
    return PointTally(each.group, each.people, each.favor, each.against)


def _added(statements: Sequence[Sequence[VoteTally]]) -> tuple[VoteTally, ...]:
    return tuple(
        VoteTally(some[0].name, sum(t.agree for t in some), sum(t.disagree for t in some), sum(t.passed for t in some))
        for some in zip(*statements, strict=True)
    )
