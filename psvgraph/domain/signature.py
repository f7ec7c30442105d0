"""The concepts of an issue, from those that its arguments evoke to those that are chosen."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from psvgraph.domain.corrections import Overrides

Reason = Literal["pro", "con", "shared", "frequent", "user"]
# ConceptNet's paths join a debate's words for one thing, or link each argument's concepts as in the paper, or neither.
Alignment = Literal["joins", "paths", "words"]


@dataclass(frozen=True)
class ChosenConcept:
    """A concept of a signature. `name` is its node's name; a `subject` merely names the issue's own."""

    name: str
    reason: Reason
    score: float
    subject: bool = False


@dataclass(frozen=True)
class Chosen:
    """The concepts as they were chosen, from so many `arguments`, and the number of `changes` to those since.

    `filtered` has those that each filter took out.
    """

    perspectives: list[ChosenConcept]
    arguments: int
    changes: int = 0
    filtered: dict[str, list[str]] = field(default_factory=dict)


class Evocation(NamedTuple):
    """The `sentence` in which an argument evokes a concept, and whether its own words name just that concept.

    If they do so by another word for the same thing, that is `joined`.
    """

    sentence: int | None
    named: bool
    joined: str | None = None


@dataclass(frozen=True)
class Signature:
    """`concepts` are the wordings to ask the model about, by rank. `evoked` has each argument's ties to them."""

    concepts: list[ChosenConcept]
    chosen: Chosen
    evoked: list[dict[str, Evocation]]

    @property
    def wordings(self) -> tuple[str, ...]:
        return tuple(concept.name for concept in self.concepts)

    def joined_to(self, wordings: Collection[str]) -> list[str]:
        """The other words that arguments have for these, the commonest first."""
        found = Counter(
            how.joined for each in self.evoked for name, how in each.items() if name in wordings and how.joined
        )
        return sorted(found, key=lambda word: (-found[word], word))

    def named_by(self, overrides: Overrides) -> dict[str, set[int]]:
        """For each concept, by the name that it goes by, the rows of the arguments that name it."""
        named: dict[str, set[int]] = {}
        for wording in self.wordings:
            rows = (row for row, each in enumerate(self.evoked) if wording in each and each[wording].named)
            named.setdefault(overrides.names.get(wording, wording), set()).update(rows)
        return named
