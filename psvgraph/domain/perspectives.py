"""A perspective is something that an argument can take a stance on: one dimension of its vector."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Literal, Self

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain.checking import Basis
from psvgraph.domain.debate import Argument
from psvgraph.domain.roster import People
from psvgraph.domain.stances import STANCES, Stance, stance_values

PerspectiveKind = Literal["concept", "point"]
# Each kind's words for the values -1, 0 and 1.
WORDS: dict[PerspectiveKind, tuple[str, str, str]] = {"concept": STANCES, "point": ("denies", "silent", "makes")}


@dataclass(frozen=True)
class Concept:
    """A perspective that is a word or a phrase. `reason` and `score` say why it was chosen.

    A `subject` only names what the issue is about. `usual_favor` is the share of people with a stance who would be for
    it in any debate. People `also` name it by other words, the commonest first. If the user renamed or merged it, the
    models read it under the names in `parts`, of which the first is its id.
    """

    kind: ClassVar[PerspectiveKind] = "concept"
    name: str
    reason: str
    subject: bool
    usual_favor: float
    also: tuple[str, ...] = ()
    score: float = 0.0
    parts: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return self.parts[0] if self.parts else self.name


@dataclass(frozen=True)
class Point:
    """A perspective that is a claim or a topic. It is tied to its `concepts`, and to the points that it `rebuts`.

    Its `id` stays when its wording or its rank changes, and `parts` has the ids of all that were merged into it too.
    Its `source` is "found" if it is in the words of one of its makers, "user", or "model" if a chat model worded it.
    A `rare` one is distinct, though few of a large consultation make it. `parent` is the id of the topic that it is
    under. The models in `read_by` read it, and `basis` says what checks have added. The user may have written a `note`
    on it, and `picked` the rows to quote.
    """

    kind: ClassVar[PerspectiveKind] = "point"
    subject: ClassVar[bool] = False
    usual_favor: ClassVar[float] = 0.5
    id: str
    text: str
    source: str
    rare: bool = False
    concepts: tuple[str, ...] = ()
    rebuts: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    is_topic: bool = False
    parent: str | None = None
    read_by: tuple[str, ...] = ()
    basis: Basis = "model"
    note: str = ""
    picked: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        return self.text


Perspective = Concept | Point


@dataclass(frozen=True, eq=False)
class Column:
    """Every argument's stance on one perspective.

    `psv` has a row for each argument, with the probabilities of against, neutral and for. `counted` says whether
    findings count the stance. By row, `quotes` has the sentence that shows a stance, and `model_values` what the model
    had said where the user set one. For the `bare` rows, a chat model gave only a label.
    """

    psv: NDArray[np.float64]
    counted: NDArray[np.bool_]
    quotes: dict[int, str]
    bare: frozenset[int] = frozenset()
    model_values: dict[int, int] = field(default_factory=dict)

    @classmethod
    def of(cls, stances: Sequence[Stance]) -> Self:
        return cls(
            psv=np.array([each.probabilities for each in stances], dtype=np.float64),
            counted=np.array([each.counted for each in stances], dtype=bool),
            quotes={row: each.quote for row, each in enumerate(stances) if each.quote},
            bare=frozenset(row for row, each in enumerate(stances) if each.bare_label),
        )

    def stances(self) -> list[Stance]:
        rows = enumerate(zip(self.psv.tolist(), self.counted.tolist(), strict=True))
        return [Stance(tuple(psv), self.quotes.get(row), row in self.bare, counted) for row, (psv, counted) in rows]

    def rows_unlike(self, other: "Column") -> list[int]:
        """Those in which the two differ in anything."""
        rows = set(np.flatnonzero((self.psv != other.psv).any(axis=1) | (self.counted != other.counted)).tolist())
        rows |= {row for row, _ in self.quotes.items() ^ other.quotes.items()} | (self.bare ^ other.bare)
        return sorted(rows | {row for row, _ in self.model_values.items() ^ other.model_values.items()})

    @cached_property
    def values(self) -> NDArray[np.int8]:
        """-1, 0 or 1 for each argument."""
        return stance_values(self.psv)

    @cached_property
    def counted_values(self) -> NDArray[np.int8]:
        """The same, with 0 for a stance that findings do not count."""
        return self.values * self.counted


@dataclass(frozen=True, eq=False)
class StanceTable:
    """A row for each argument and a column for each perspective: all that tallies and findings are made from."""

    arguments: tuple[Argument, ...]
    voices: People
    perspectives: tuple[Perspective, ...]
    columns: tuple[Column, ...]

    @cached_property
    def place(self) -> dict[str, int]:
        """The number of each perspective's column, by its name."""
        return {perspective.name: c for c, perspective in enumerate(self.perspectives)}

    @cached_property
    def psv(self) -> NDArray[np.float64]:
        return np.reshape([each.psv for each in self.columns], (-1, len(self.arguments), 3)).swapaxes(0, 1).copy()

    @cached_property
    def counted(self) -> NDArray[np.bool_]:
        return np.array([each.counted for each in self.columns], dtype=bool).reshape(-1, len(self.arguments)).T

    @cached_property
    def values(self) -> NDArray[np.int8]:
        return stance_values(self.psv)

    @cached_property
    def counted_values(self) -> NDArray[np.int8]:
        return self.values * self.counted

    @cached_property
    def quotes(self) -> dict[tuple[int, int], str]:
        """By row and column."""
        return {(row, c): quote for c, column in enumerate(self.columns) for row, quote in column.quotes.items()}

    def beside(self, other: "StanceTable") -> "StanceTable":
        """With the other's columns after these."""
        perspectives, columns = self.perspectives + other.perspectives, self.columns + other.columns
        return StanceTable(self.arguments, self.voices, perspectives, columns)
