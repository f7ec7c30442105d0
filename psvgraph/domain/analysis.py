"""An issue's vectors together with its groups and what was found about them."""

from dataclasses import dataclass, field

import numpy as np

from psvgraph.domain.debate import Argument
from psvgraph.domain.differences import Ballot, CrossTable, Difference
from psvgraph.domain.findings import Bridge, Finding, GroupPair
from psvgraph.domain.groups import Group, Grouping
from psvgraph.domain.points import CountedPoint, Theme
from psvgraph.domain.vectors import Vectors


@dataclass(frozen=True, eq=False)
class Analysis(Vectors):
    """`findings` has one entry for each concept, and `points` one for each point.

    The `scores` of `pairs` are by the aggregation `method`, over what was `compared`: concepts, points or both.
    `votes` are real ones, with the voters grouped by the column `voters_by`, or all together.
    """

    grouping: Grouping
    findings: tuple[Finding, ...]
    method: str
    pairs: tuple[GroupPair, ...]
    bridges: tuple[Bridge, ...]
    points: tuple[CountedPoint, ...] = field(default=(), kw_only=True)
    themes: tuple[Theme, ...] = field(default=(), kw_only=True)
    compared: str = field(default="concepts", kw_only=True)
    differences: tuple[Difference, ...] = field(default=(), kw_only=True)
    tables: tuple[CrossTable, ...] = field(default=(), kw_only=True)
    votes: tuple[Ballot, ...] = field(default=(), kw_only=True)
    voters_by: str | None = field(default=None, kw_only=True)

    @property
    def without_points(self) -> tuple[Argument, ...]:
        """The arguments that were read, and make none of the points."""
        makes = np.asarray((self.point_table.counted_values > 0).any(axis=1))
        makes[list(self.not_english)] = True
        return tuple(argument for argument, some in zip(self.arguments, makes, strict=True) if not some)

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

    def count_people(self, group: Group) -> int:
        return len(set(self.people[list(group.members)].tolist()))
