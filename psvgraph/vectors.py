"""An issue's stance vectors, as exported from the graph."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from psvgraph.aggregate.methods import stance_values
from psvgraph.debate import Argument
from psvgraph.outcome.result import Outcome

STANCE_WORDS = {-1: "against", 0: "neutral", 1: "for"}


@dataclass(frozen=True)
class Concept:
    """A dimension of the vectors.

    `reason` says why it was chosen, and `subject` whether it only names what the issue is about. `usual_favor`
    estimates, from the name alone, the share of people with a stance who would be for it in any debate.
    """

    name: str
    reason: str
    subject: bool
    usual_favor: float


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

    @cached_property
    def values(self) -> NDArray[np.int8]:
        """-1, 0 or 1 for each argument and concept."""
        return stance_values(self.psv)

    @cached_property
    def counted_values(self) -> NDArray[np.int8]:
        """The same, with 0 for a stance that is only implied."""
        return self.values * self.counted

    @cached_property
    def people(self) -> NDArray[np.intp]:
        """For each argument, a number for who made it. An argument with no author is a person of its own."""
        first: dict[str | int, int] = {}
        return np.array([first.setdefault(a.author or row, row) for row, a in enumerate(self.arguments)], dtype=np.intp)
