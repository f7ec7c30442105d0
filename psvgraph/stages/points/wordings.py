"""The wordings that a point may have: people's own clauses, made to stand alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from psvgraph.language.claims import Claim
from psvgraph.language.parsing import ParsedText
from psvgraph.language.words import LIGHT_MODIFIERS, LIGHT_NOUNS, LIGHT_VERBS, NEGATIONS, terms, words
from psvgraph.stages.read.cautions import seems_foreign

# A word that the dictionary lacks is a name or a term of art, and no misspelling, if this many texts use it.
_USERS_OF_A_WORD = 3
# What a wording loses, in cosine with its point. Set by reading the points of seven public files.
_SLIP, _NO_VERB, _WORD, _OWN_PAIR = 0.12, 0.12, 0.004, 0.008
# Words that give a verdict, and no reason for it.
_VERDICTS = """
    abolish acceptable agree allow awful ban continue disagree end excellent favour fine forbid horrible illegal keep
    legal love hate maintain negative ok okay outlaw positive prohibit remain retain rid stay stop terrible uphold
    ridiculous stupid silly dumb must shall will could may might been has have had there they them i my me am all any
    some so also too always never longer still really absolutely definitely totally quite t don doesn isn aren shouldn
"""
_FILLERS = {*LIGHT_MODIFIERS, *LIGHT_NOUNS, *LIGHT_VERBS, *NEGATIONS} - {"right", "same", "attention", "deserve"}
_NO_REASON = terms(_VERDICTS) | terms(" ".join(_FILLERS))
_ELSEWHERE = ("see", "please", "refer")


@dataclass(frozen=True, slots=True)
class Wording:
    """`cost` is higher for one that would look worse on a slide. One that `says_little` only takes a side."""

    text: str
    cost: float
    says_little: bool


class Phrasebook:
    """What one debate's texts show about how its people write: their words, and their name for its subject."""

    def __init__(self, question: str | None, parsed: Sequence[ParsedText]) -> None:
        self._asked = terms(question or "")
        self._words: Counter[str] = Counter()
        self._pairs: Counter[tuple[str, str]] = Counter()
        for text in parsed:
            written = [word for sentence in text.sentences for word in words(sentence.text)]
            self._words.update(set(written))
            self._pairs.update(set(pairwise(written)))
        self._subjects = _subjects(question or "", parsed)

    def wordings(self, text: ParsedText, place: int) -> Iterator[Wording]:
        """Those in one sentence of a text."""
        for claim in text.sentences[place].claims:
            said = self._standing(claim, opens=place == 0)
            if not said or any(self._words[word] < _USERS_OF_A_WORD for word in claim.unknown) or seems_foreign(said):
                continue
            written = words(said)
            # Two words that nobody else puts together are a detail or a mistake.
            own = sum(self._pairs[pair] < 2 for pair in pairwise(written))
            cost = _SLIP * claim.slips + _NO_VERB * (not claim.is_clause) + _WORD * len(written) + _OWN_PAIR * own
            little = terms(said) <= self._asked | _NO_REASON or written[0] in _ELSEWHERE
            yield Wording(said[0].upper() + said[1:], cost, little)

    def _standing(self, claim: Claim, opens: bool) -> str | None:
        """The claim's text, with the issue's subject for a pronoun that plainly stands for it."""
        if claim.antecedent is None:
            return claim.text
        if not (subject := self._subjects.get(claim.plural)):
            return None
        named = terms(claim.antecedent)
        plain = named <= self._asked and named & terms(subject) if claim.antecedent else opens
        return f"{subject} {claim.text}" if plain else None


def _subjects(question: str, parsed: Sequence[ParsedText]) -> dict[bool, str]:
    """What most clauses are about, of all that the question names, by whether it is plural."""
    asked = terms(question)
    named: Counter[tuple[str, bool]] = Counter()
    for text in parsed:
        claims = (claim for sentence in text.sentences for claim in sentence.claims)
        own = [claim for claim in claims if terms(claim.subject) - _NO_REASON and terms(claim.subject) <= asked]
        named.update(dict.fromkeys(((claim.subject[0].lower() + claim.subject[1:], claim.plural) for claim in own), 1))
    if named.total() < _USERS_OF_A_WORD:
        return {}
    usual = terms(named.most_common(1)[0][0][0])
    return {plural: name for (name, plural), _ in reversed(named.most_common()) if terms(name) == usual}
