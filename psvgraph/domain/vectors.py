"""An issue's stance vectors: the models' readings, with the user's judgements applied."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain.checking import Checking
from psvgraph.domain.debate import Argument, Debate, Side
from psvgraph.domain.found import Emptiness
from psvgraph.domain.judgements import Part
from psvgraph.domain.languages import EN
from psvgraph.domain.perspectives import Concept, Point, StanceTable
from psvgraph.domain.readings import Link, Prose
from psvgraph.domain.roster import Roster


@dataclass(frozen=True, eq=False)
class Vectors:
    """`table` has the stances on concepts, and `point_table` those on points, with the most made point first.

    `links` says, by row and column, how an argument evokes a concept. `record` says how the vectors were made.
    Without `points_sought`, the analysis is older than points.
    `matcher` names the model that read all of them, if one did. `empty` says, by row, why an answer gives no view.
    `checking` is by the id of each point. `written` has the user's own words for the briefing, and `prose` a model's.
    """

    debate: Debate
    roster: Roster
    table: StanceTable
    point_table: StanceTable
    links: Mapping[tuple[int, int], Link]
    record: Mapping[str, Any]
    points_sought: bool = field(default=True, kw_only=True)
    matcher: str | None = field(default=None, kw_only=True)
    empty: Mapping[int, Emptiness] = field(default_factory=dict, kw_only=True)
    checking: Mapping[str, Checking] = field(default_factory=dict, kw_only=True)
    written: Mapping[Part, str] = field(default_factory=dict, kw_only=True)
    prose: Prose | None = field(default=None, kw_only=True)

    @property
    def name(self) -> str:
        return self.debate.name

    @property
    def question(self) -> str | None:
        return self.debate.question

    @property
    def arguments(self) -> tuple[Argument, ...]:
        return self.debate.arguments

    @property
    def campaigns(self) -> tuple[tuple[int, ...], ...]:
        return self.roster.campaigns

    @property
    def concepts(self) -> tuple[Concept, ...]:
        return cast("tuple[Concept, ...]", self.table.perspectives)

    @property
    def statements(self) -> tuple[Point, ...]:
        """The points, before anyone is counted for them."""
        return cast("tuple[Point, ...]", self.point_table.perspectives)

    @cached_property
    def claim_table(self) -> StanceTable:
        """The points on which people can agree. Two who write about one topic may say opposite things of it."""
        claims = {each: self.point_table.columns[c] for c, each in enumerate(self.statements) if not each.is_topic}
        return replace(self.point_table, perspectives=tuple(claims), columns=tuple(claims.values()))

    @property
    def psv(self) -> NDArray[np.float64]:
        """By argument and concept, the probabilities of against, neutral and for."""
        return self.table.psv

    @property
    def values(self) -> NDArray[np.int8]:
        """-1, 0 or 1 for each argument and concept."""
        return self.table.values

    @property
    def counted(self) -> NDArray[np.bool_]:
        return self.table.counted

    @property
    def quotes(self) -> Mapping[tuple[int, int], str]:
        return self.table.quotes

    @property
    def named(self) -> NDArray[np.bool_]:
        """Whether each argument speaks of each concept: in its own words, or by a stance that counts. A new array."""
        named = self.counted.copy()
        for place, link in self.links.items():
            named[place] |= link.via != "path" and place[0] not in self.empty
        return named

    def table_of(self, perspectives: str) -> StanceTable:
        """The stances on "concepts", "points" or "both". To write about a topic is no stance."""
        if perspectives == "both":
            return self.table.beside(self.claim_table)
        return self.claim_table if perspectives == "points" else self.table

    def clash(self, first: str, second: str) -> list[str]:
        """The concepts on which the arguments with these ids take opposite stances."""
        values, rows = self.table.counted_values, self.debate.rows
        return [self.concepts[c].name for c in np.flatnonzero(values[rows[first]] * values[rows[second]] < 0)]

    def sides_in_play(self) -> list[Side | None]:
        """Each argument's side for the outcome. Copies, unread ones and those in other languages take no part."""
        copies = set() if self.record.get("count_copies") else {row for rows in self.campaigns for row in rows[1:]}
        rows = enumerate(zip(self.arguments, self.roster.voice, strict=True))
        return [a.side if row not in copies and voice and a.language == EN else None for row, (a, voice) in rows]
