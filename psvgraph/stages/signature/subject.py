"""Which concepts merely name what the issue is about."""

from collections.abc import Sequence
from dataclasses import dataclass

from psvgraph.domain.debate import Debate
from psvgraph.language.words import LIGHT_NOUNS, stems, words
from psvgraph.stages.signature.candidates import Candidate

# Words that this share of all arguments use are the subject's, once there are enough arguments to tell.
SUBJECT_SHARE = 0.5
_ENOUGH_ARGUMENTS = 20


@dataclass(frozen=True)
class Subject:
    stems: frozenset[str]

    def is_named_by(self, name: str) -> bool:
        named = set(stems(name))
        return bool(named) and named <= self.stems

    def rest_of(self, name: str) -> str:
        """What a name says besides the subject: "trophy" in "trophy hunting"."""
        return " ".join(word for word in words(name) if not set(stems(word)) <= self.stems)

    def best_name(self, candidates: Sequence[Candidate]) -> Candidate | None:
        """The fullest of the subject's usual names: "school uniform" rather than "school"."""
        named = [candidate for candidate in candidates if candidate.whole and self.is_named_by(candidate.name)]
        return max(named, key=lambda c: c.whole * c.similarity * _fullness(c), default=None)

    def proposal(self, candidates: Sequence[Candidate], name: Candidate) -> Candidate | None:
        """What the question would do with its subject, if people write of it: "legalizing cannabis"."""
        actions = (c for c in candidates if c.is_action and c.stems > name.stems and self.is_named_by(c.name))
        return next((action for action in actions if action.whole >= 2), None)


def _fullness(candidate: Candidate) -> float:
    """ "Banning child actors" and "use of child actors" are longer than "child actors", and no better."""
    padded = candidate.is_action or (" of " in candidate.name and words(candidate.name)[0] in LIGHT_NOUNS)
    return 0.2 if padded else len(candidate.stems) ** 3


def find_subject(debate: Debate, candidates: Sequence[Candidate]) -> Subject:
    found = set(stems(debate.question or ""))
    if len(debate.arguments) >= _ENOUGH_ARGUMENTS:
        for candidate in candidates:
            if len(candidate.written_in) >= SUBJECT_SHARE * len(debate.arguments):
                found |= candidate.stems
    return Subject(frozenset(found))
