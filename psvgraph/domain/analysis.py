"""An issue's vectors together with its groups and all that was counted and found. Outputs only read it."""

from dataclasses import dataclass, field

from psvgraph.domain.corrections import Corrections
from psvgraph.domain.debate import Argument
from psvgraph.domain.differences import Ballot, CrossTable, Difference, Turnout
from psvgraph.domain.findings import Bridge, Finding, GroupPair
from psvgraph.domain.groups import Grouping
from psvgraph.domain.outcome import Outcome
from psvgraph.domain.points import CountedPoint, Coverage, Theme
from psvgraph.domain.vectors import Vectors
from psvgraph.support import Note


@dataclass(frozen=True, eq=False, kw_only=True)
class Analysis(Vectors):
    """`findings` has one entry for each concept, and `points` one for each point.

    The `scores` of `pairs` are by the aggregation `method`, over what was `compared`: concepts, points or both.
    `votes` are real ones, with the voters grouped by the column `voters_by`, or all together.
    """

    grouping: Grouping
    turnout: Turnout
    points: tuple[CountedPoint, ...]
    coverage: Coverage
    findings: tuple[Finding, ...]
    differences: tuple[Difference, ...]
    detectable: float | None  # as in a `CrossTable`, for who raises what
    method: str
    compared: str
    pairs: tuple[GroupPair, ...]
    bridges: tuple[Bridge, ...]
    votes: tuple[Ballot, ...]
    voters_by: str | None
    outcome: Outcome | None = None
    corrections: Corrections = field(default_factory=Corrections)

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.debate.notes + self.grouping.notes

    @property
    def tables(self) -> tuple[CrossTable, ...]:
        return self.turnout.tables

    @property
    def themes(self) -> tuple[Theme, ...]:
        topics = (point for point in self.points if point.kind == "topic")
        return tuple(Theme(t.text, tuple(p.text for p in self.points if p.parent == t.id), t.people) for t in topics)

    @property
    def ranked(self) -> tuple[tuple[str, str], ...]:
        """The id and the wording of each point that anyone makes, in the order of their best counts."""
        sizes = {point: point.estimate.count if point.estimate else point.people for point in self.points}
        return tuple((point.id, point.text) for point in sorted(sizes, key=lambda each: -sizes[each]) if sizes[point])

    def outline(self, under: str | None = None) -> list[tuple[int, CountedPoint]]:
        """The points with their numbers, each topic followed by those under it."""
        level = [(number, point) for number, point in enumerate(self.points, start=1) if point.parent == under]
        return [each for number, point in level for each in [(number, point), *self.outline(point.id)]]

    @property
    def without_points(self) -> tuple[Argument, ...]:
        """The arguments that were read, and make none of the points."""
        makes = self.point_table.counted_values > 0
        return tuple(self.arguments[row] for row in self.roster.voices.rows() if not makes[row].any())

    @property
    def common_ground(self) -> tuple[Finding, ...]:
        return self.of_kind("common_ground")

    @property
    def divides(self) -> tuple[Finding, ...]:
        return self.of_kind("divide")

    def of_kind(self, kind: str) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.kind == kind)

    def memberships(self) -> list[list[str]]:
        """For each argument, the names of its groups."""
        names: list[list[str]] = [[] for _ in self.arguments]
        for group in self.grouping.groups:
            for row in group.members:
                names[row].append(group.name)
        return names
