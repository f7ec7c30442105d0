"""The concepts that an issue's arguments evoke, with their counts."""

from dataclasses import dataclass

from psvgraph.domain import Reason
from psvgraph.language.english.words import words


@dataclass(frozen=True)
class Candidate:
    """One row of count_concepts.cypher."""

    name: str
    lemma: str
    pro: float  # Equation 2: the share of the pro side that evokes it.
    con: float
    contrast: float
    whole: int  # Arguments that have it as a whole phrase,
    part: int  # only inside a longer one,
    predicate: int  # or only as an adjective or a verb.
    written_in: list[int]  # Positions of the arguments whose words evoke it,
    reached_in: list[int]  # and of those that evoke it by a path alone.
    similarity: float  # Mean cosine with the sentences that evoke it.

    @property
    def arguments(self) -> int:
        return len(self.written_in) + len(self.reached_in)

    @property
    def is_action(self) -> bool:
        """Such as "deterring crime", whose lemma is "deter crime"."""
        return " " in self.name and words(self.name)[0] != words(self.lemma)[0]


# A chosen concept, why, and its score.
Choice = tuple[Candidate, Reason, float]
