"""The concepts of an issue, from those that its arguments evoke to those that are chosen."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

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

    If they do so by another word for the same thing, that is `joined`. `via`, `written` and `triples` say how.
    """

    sentence: int | None
    named: bool
    joined: str | None = None
    via: str = "mention"
    written: str | None = None
    triples: list[str] | None = None


@dataclass(frozen=True)
class Signature:
    """`concepts` are the wordings to ask the model about, by rank. `evoked` has each argument's ties to them."""

    concepts: list[ChosenConcept]
    chosen: Chosen
    evoked: list[dict[str, Evocation]]

    @property
    def wordings(self) -> tuple[str, ...]:
        return tuple(concept.name for concept in self.concepts)

    def joined_to(self, name: str) -> tuple[str, ...]:
        """The other words that arguments have for this concept, the commonest first."""
        found = Counter(word for each in self.evoked if name in each and (word := each[name].joined))
        return tuple(sorted(found, key=lambda word: (-found[word], word)))
