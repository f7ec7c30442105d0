"""An issue's stance vectors, as exported from the graph."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain.corrections import Corrections
from psvgraph.domain.debate import Argument, has_several_senders
from psvgraph.domain.outcome import Outcome
from psvgraph.domain.perspectives import Concept, StanceTable


class Link(NamedTuple):
    """How alignment tied an argument to a concept: by words `written` in it, or by ConceptNet's `triples`."""

    via: str
    written: str | None
    triples: list[str] | None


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

    @cached_property
    def table(self) -> StanceTable:
        return StanceTable(self.arguments, self.people, self.concepts, self.psv, self.counted, self.quotes)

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
        makers: list[str | int] = [argument.author or row for row, argument in enumerate(self.arguments)]
        for rows in self.merged_campaigns:
            if has_several_senders(self.arguments, rows):
                for row in rows:
                    makers[row] = rows[0]
        first: dict[str | int, int] = {}
        return np.array([first.setdefault(maker, row) for row, maker in enumerate(makers)], dtype=np.intp)

    @property
    def merged_campaigns(self) -> tuple[tuple[int, ...], ...]:
        """Those that count once."""
        return () if self.record.get("count_copies") else self.campaigns
