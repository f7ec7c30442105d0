"""A perspective is something that an argument can take a stance on: one dimension of its vector."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain.debate import Argument
from psvgraph.domain.stances import STANCES, stance_values


class PerspectiveKind(NamedTuple):
    """`stances` are its words for the values -1, 0 and 1."""

    noun: str
    stances: tuple[str, str, str]


CONCEPT = PerspectiveKind("concept", STANCES)
POINT = PerspectiveKind("point", ("denies", "silent", "makes"))


class Perspective(Protocol):
    kind: ClassVar[PerspectiveKind]

    @property
    def name(self) -> str: ...

    @property
    def subject(self) -> bool:
        """Whether it only names what the issue is about."""

    @property
    def usual_favor(self) -> float:
        """The share of people with a stance who would be for it in any debate."""


@dataclass(frozen=True)
class Concept:
    """A perspective that is a word or a phrase. `reason` says why it was chosen.

    People `also` name it by other words, the commonest of which come first.
    """

    kind: ClassVar[PerspectiveKind] = CONCEPT
    name: str
    reason: str
    subject: bool
    usual_favor: float
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class Point:
    """A perspective that is a statement. It is tied to its `concepts`, and to the points that it `rebuts`.

    Its `source` is "found" if it is in the words of one of its makers, "user", or "model" if a chat model worded it.
    A `rare` one is distinct, though few of a large consultation make it.
    """

    kind: ClassVar[PerspectiveKind] = POINT
    subject: ClassVar[bool] = False
    usual_favor: ClassVar[float] = 0.5
    text: str
    source: str
    rare: bool = False
    concepts: tuple[str, ...] = ()
    rebuts: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.text


@dataclass(frozen=True, eq=False)
class StanceTable:
    """A row for each argument and a column for each perspective: all that tallies and findings are made from.

    `psv` holds the probabilities of against, neutral and for. `counted` says whether findings count a stance, and
    `quotes` has the sentence that shows one that is not neutral. `people` numbers who made each argument.
    `model_values` has what the model had said wherever the user set a stance. The `unread` rows are in no tally.
    """

    arguments: tuple[Argument, ...]
    people: NDArray[np.intp]
    perspectives: tuple[Perspective, ...]
    psv: NDArray[np.float64]
    counted: NDArray[np.bool_]
    quotes: Mapping[tuple[int, int], str]
    model_values: Mapping[tuple[int, int], int] = field(default_factory=dict)
    unread: tuple[int, ...] = ()

    @cached_property
    def column(self) -> dict[str, int]:
        return {perspective.name: c for c, perspective in enumerate(self.perspectives)}

    @cached_property
    def values(self) -> NDArray[np.int8]:
        return stance_values(self.psv)

    @cached_property
    def counted_values(self) -> NDArray[np.int8]:
        return self.values * self.counted

    def beside(self, other: "StanceTable") -> "StanceTable":
        """With the other's columns after these."""
        width = len(self.perspectives)
        return replace(
            self,
            perspectives=(*self.perspectives, *other.perspectives),
            psv=np.concatenate([self.psv, other.psv], axis=1),
            counted=np.concatenate([self.counted, other.counted], axis=1),
            quotes={**self.quotes, **{(row, width + c): quote for (row, c), quote in other.quotes.items()}},
            model_values={},
        )
