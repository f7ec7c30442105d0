"""A perspective is something that an argument can take a stance on: one dimension of its vector."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain.debate import Argument
from psvgraph.domain.stances import stance_values


class Perspective(Protocol):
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
    """A perspective that is a word or a phrase. `reason` says why it was chosen."""

    name: str
    reason: str
    subject: bool
    usual_favor: float


@dataclass(frozen=True, eq=False)
class StanceTable:
    """A row for each argument and a column for each perspective: all that tallies and findings are made from.

    `psv` holds the probabilities of against, neutral and for. `counted` says whether findings count a stance, and
    `quotes` has the sentence that shows one that is not neutral. `people` numbers who made each argument.
    """

    arguments: tuple[Argument, ...]
    people: NDArray[np.intp]
    perspectives: tuple[Perspective, ...]
    psv: NDArray[np.float64]
    counted: NDArray[np.bool_]
    quotes: Mapping[tuple[int, int], str]

    @cached_property
    def column(self) -> dict[str, int]:
        return {perspective.name: c for c, perspective in enumerate(self.perspectives)}

    @cached_property
    def values(self) -> NDArray[np.int8]:
        return stance_values(self.psv)

    @cached_property
    def counted_values(self) -> NDArray[np.int8]:
        return self.values * self.counted
