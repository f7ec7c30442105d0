"""What a stance model is given, and what it gives back."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from psvgraph.domain import EN, Probabilities
from psvgraph.support import Progress


@dataclass(frozen=True)
class Case:
    """A text, and the concepts to judge its author's stance on.

    It has no side and no group: with them, differences between groups would be circular. The `issue` is the
    question under debate. A model that the user trained does not read it.
    """

    text: str
    concepts: tuple[str, ...]
    issue: str | None = None
    language: str = EN  # of the text


def cases_of(pairs: Iterable[tuple[str, str]]) -> list[Case]:
    """One case for each text among these (text, concept) pairs, so that it is read once."""
    concepts: dict[str, dict[str, None]] = defaultdict(dict)
    for text, concept in pairs:
        concepts[text][concept] = None
    return [Case(text, tuple(names)) for text, names in concepts.items()]


class StanceModel(Protocol):
    """`name` is stored with every stance. A stored stance is used again only by the same model and code."""

    @property
    def name(self) -> str: ...

    def load(self, progress: Progress) -> None:
        """Do what is slow or may fail, such as downloading. Called before `predict`, perhaps more than once."""

    def predict(self, cases: Sequence[Case]) -> list[Probabilities]:
        """For each case, one row per concept with the probabilities of against, neutral and for."""
        ...
