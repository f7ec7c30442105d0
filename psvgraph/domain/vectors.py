"""An issue's stance vectors, as exported from the graph."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain.corrections import Corrections
from psvgraph.domain.debate import Argument, Debate, has_several_senders
from psvgraph.domain.differences import Separator
from psvgraph.domain.outcome import Outcome
from psvgraph.domain.perspectives import Concept, Point, StanceTable
from psvgraph.domain.stances import Stances
from psvgraph.support import note


class Link(NamedTuple):
    """How alignment tied an argument to a concept: by words `written` in it, by ConceptNet's `triples`, or both."""

    via: str
    written: str | None
    triples: list[str] | None


@dataclass(frozen=True, eq=False)
class PointVectors:
    """The columns of a `StanceTable` for points, the most made first. `sought` is false if no run looked for any."""

    points: tuple[Point, ...] = ()
    psv: NDArray[np.float64] = field(default_factory=lambda: np.empty(0))
    counted: NDArray[np.bool_] = field(default_factory=lambda: np.empty(0, dtype=bool))
    quotes: Mapping[tuple[int, int], str] = field(default_factory=dict)
    model_values: Mapping[tuple[int, int], int] = field(default_factory=dict)
    sought: bool = False

    @classmethod
    def of(cls, points: Sequence[Point], stances: Stances, sought: bool = True) -> Self:
        cells = {(row, c): each for c, point in enumerate(points) for row, each in enumerate(stances[point.text])}
        columns = [stances[point.text] for point in points]
        return cls(
            tuple(points),
            np.array([[each.probabilities for each in row] for row in zip(*columns, strict=True)], dtype=np.float64),
            np.array([[each.counted for each in row] for row in zip(*columns, strict=True)], dtype=bool),
            {place: each.quote for place, each in cells.items() if each.counted and each.quote},
            {place: each.model_value for place, each in cells.items() if each.model_value is not None},
            sought,
        )


@dataclass(frozen=True, eq=False)
class Vectors:
    """`psv[argument, concept]` holds the probabilities of against, neutral and for.

    `counted`, `quotes` and `links` are by argument and concept too: whether findings count the stance, the sentence
    that shows one that is not neutral, and how the argument evokes the concept. `record` says how the vectors were
    made, and `notes` what a reader should know about the input. Only an issue with two sides has an `outcome`.

    Each of the `campaigns` has the positions of a text and of its copies. `model_values` has what the model had said
    wherever the user set a stance.
    """

    name: str
    question: str | None
    arguments: tuple[Argument, ...]
    concepts: tuple[Concept, ...]
    psv: NDArray[np.float64]
    counted: NDArray[np.bool_]
    quotes: Mapping[tuple[int, int], str]
    links: Mapping[tuple[int, int], Link]
    notes: tuple[str, ...]
    record: Mapping[str, Any]
    poll: float | None = field(default=None, kw_only=True)
    outcome: Outcome | None = field(default=None, kw_only=True)
    campaigns: tuple[tuple[int, ...], ...] = field(default=(), kw_only=True)
    corrections: Corrections = field(default_factory=Corrections, kw_only=True)
    model_values: Mapping[tuple[int, int], int] = field(default_factory=dict, kw_only=True)
    on_points: PointVectors = field(default_factory=PointVectors, kw_only=True)
    survey: bool = field(default=False, kw_only=True)
    follows: str | None = field(default=None, kw_only=True)
    separators: tuple[Separator, ...] = field(default=(), kw_only=True)
    part_of: str | None = field(default=None, kw_only=True)  # the name of its survey
    position: int | None = field(default=None, kw_only=True)
    asked_after: str | None = field(default=None, kw_only=True)  # the header before that of a survey's question
    not_english: tuple[int, ...] = field(default=(), kw_only=True)  # positions of answers that no model read
    skipped: tuple[tuple[str, str], ...] = field(default=(), kw_only=True)  # a row of the file, and why it was not read

    @cached_property
    def table(self) -> StanceTable:
        return StanceTable(
            self.arguments,
            self.people,
            self.concepts,
            self.psv,
            self.counted,
            self.quotes,
            self.model_values,
            self.not_english,
        )

    @cached_property
    def point_table(self) -> StanceTable:
        said, shape = self.on_points, (len(self.arguments), len(self.on_points.points))
        psv, counted = said.psv.reshape(*shape, 3), said.counted.reshape(shape)
        return StanceTable(
            self.arguments, self.people, said.points, psv, counted, said.quotes, said.model_values, self.not_english
        )

    def table_of(self, perspectives: str) -> StanceTable:
        """Of "concepts", "points" or "both"."""
        if perspectives == "both":
            return self.table.beside(self.point_table) if self.on_points.points else self.table
        return self.point_table if perspectives == "points" else self.table

    @property
    def values(self) -> NDArray[np.int8]:
        """-1, 0 or 1 for each argument and concept."""
        return self.table.values

    @property
    def counted_values(self) -> NDArray[np.int8]:
        """The same, with 0 for a stance that is only implied."""
        return self.table.counted_values

    @property
    def named(self) -> NDArray[np.bool_]:
        """Whether each argument speaks of each concept: in its own words, or by a stance that counts. A new array."""
        named = self.counted.copy()
        for place, link in self.links.items():
            named[place] |= link.via != "path"
        return named

    @cached_property
    def people(self) -> NDArray[np.intp]:
        """For each argument, a number for who made it. An argument with no author is a person of its own.

        So is a campaign, unless copies are counted, or one author sent them all.
        """
        return people_of(self.arguments, self.merged_campaigns)

    def as_debate(self) -> Debate:
        """What came in, with all the notes of the analysis."""
        kept = {
            key: getattr(self, key) for key in ("survey", "follows", "part_of", "position", "asked_after", "skipped")
        }
        unread = tuple(self.arguments[row].id for row in self.not_english)
        notes = tuple(note("stored", "{text}", text=text) for text in self.notes)
        return Debate(self.name, self.question, self.arguments, notes, self.poll, not_english=unread, **kept)

    @property
    def merged_campaigns(self) -> tuple[tuple[int, ...], ...]:
        """Those that count once."""
        return () if self.record.get("count_copies") else self.campaigns


def people_of(arguments: Sequence[Argument], campaigns: Sequence[Sequence[int]]) -> NDArray[np.intp]:
    makers: list[str | int] = [argument.author or row for row, argument in enumerate(arguments)]
    for rows in campaigns:
        if has_several_senders(arguments, rows):
            for row in rows:
                makers[row] = rows[0]
    first: dict[str | int, int] = {}
    return np.array([first.setdefault(maker, row) for row, maker in enumerate(makers)], dtype=np.intp)
