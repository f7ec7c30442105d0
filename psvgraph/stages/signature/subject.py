"""Which concepts merely name what the issue is about."""

from collections.abc import Sequence
from dataclasses import dataclass

from psvgraph.domain import Debate
from psvgraph.language.english.words import LIGHT_NOUNS, terms, words
from psvgraph.stages.signature.candidates import Candidate

# Words that this share of all arguments use are the subject's, once there are enough arguments to tell.
SUBJECT_SHARE = 0.5
_ENOUGH_ARGUMENTS = 20


@dataclass(frozen=True)
class Subject:
    terms: frozenset[str]  # The words of the question, and those that most arguments use.

    def is_named_by(self, name: str) -> bool:
        named = terms(name)
        return bool(named) and named <= self.terms

    def rest_of(self, name: str) -> str:
        """What a name says besides the subject: "trophy" in "trophy hunting"."""
        return " ".join(word for word in words(name) if not terms(word) <= self.terms)

    def best_name(self, candidates: Sequence[Candidate]) -> Candidate | None:
        """The fullest of the subject's usual names: "school uniform" rather than "school"."""
        named = [candidate for candidate in candidates if candidate.whole and self.is_named_by(candidate.name)]
        return max(named, key=lambda c: c.whole * c.similarity * _fullness(c), default=None)

    def proposal(self, candidates: Sequence[Candidate], name: Candidate) -> Candidate | None:
        """What the question would do with its subject, if people write of it: "legalizing cannabis"."""
        actions = (c for c in candidates if c.is_action and c.whole and self.is_named_by(c.name))
        return next((action for action in actions if terms(action.name) > terms(name.name)), None)


def _fullness(candidate: Candidate) -> float:
    """ "Banning child actors" and "use of child actors" are longer than "child actors", and no better."""
    padded = candidate.is_action or (" of " in candidate.name and words(candidate.name)[0] in LIGHT_NOUNS)
    # Cubed, since each further word makes a name several times rarer.
    return 0 if padded else len(terms(candidate.name)) ** 3


def find_subject(debate: Debate, candidates: Sequence[Candidate]) -> Subject:
    found = terms(debate.question or "")
    if len(debate.arguments) >= _ENOUGH_ARGUMENTS:
        for candidate in candidates:
            if len(candidate.written_in) >= SUBJECT_SHARE * len(debate.arguments):
                found |= terms(candidate.name)
    return Subject(found)
