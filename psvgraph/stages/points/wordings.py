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
# A word that this share of the texts have in a subject names the topic, as the question's words do.
_SUBJECT_SHARE = 0.12
# What a wording loses, in cosine with its point. Set by reading the points of seven public files.
_FLAW, _WORD, _OWN_PAIR = 0.12, 0.003, 0.008
# Words that give a verdict, and no reason for it.
_VERDICTS = """
    abolish acceptable agree allow awful ban continue disagree end excellent favour fine forbid horrible illegal keep
    legal love hate maintain negative ok okay outlaw positive prohibit remain retain rid stay stop terrible uphold
    ridiculous adopt implement introduce ought helpful useful stupid silly dumb must shall will could may might been has have had there they them i my me am all any
    some so also too always never longer still really absolutely definitely totally quite t don doesn isn aren shouldn
"""
_FILLERS = {*LIGHT_MODIFIERS, *LIGHT_NOUNS, *LIGHT_VERBS, *NEGATIONS} - {"right", "same", "attention", "deserve"}
_NEGATIONS = frozenset(words("no not never nobody nothing none cannot t"))  # The last is that of "don't".
_NO_REASON = terms(_VERDICTS) | terms(" ".join(_FILLERS))


@dataclass(frozen=True, slots=True)
class Wording:
    """`cost` is higher for one that would look worse on a slide. One without `reasons` only takes a side."""

    text: str
    cost: float
    reasons: frozenset[str]
    negated: bool


def is_negated(text: str) -> bool:
    return not _NEGATIONS.isdisjoint(words(text))


def reasons_in(text: str, topic: frozenset[str]) -> frozenset[str]:
    """The words that go beyond the topic and a verdict on it. Five letters of each make "deters" one with "deterrent"."""
    said = terms(" ".join(word for word in words(text) if not word.endswith("ly")))
    return frozenset(term[:5] for term in said - topic - _NO_REASON)


class Phrasebook:
    """What one debate's texts show about how its people write: their words, and their name for its subject."""

    def __init__(self, question: str | None, parsed: Sequence[ParsedText]) -> None:
        self._words: Counter[str] = Counter()
        self._pairs: Counter[tuple[str, str]] = Counter()
        for text in parsed:
            written = [word for sentence in text.sentences for word in words(sentence.text)]
            self._words.update(set(written))
            self._pairs.update(set(pairwise(written)))
        spoken_of = Counter(term for text in parsed for term in terms(" ".join(c.subject for c in _claims(text))))
        self._asked = terms(question or "")
        self._topic = self._asked | {term for term, n in spoken_of.items() if n >= _SUBJECT_SHARE * len(parsed)}
        self._subjects = _subjects(self._asked, parsed) or _subjects(self._topic, parsed)

    def wordings(self, text: ParsedText, place: int) -> Iterator[Wording]:
        """Those in one sentence of a text."""
        for claim in text.sentences[place].claims:
            said = self._standing(claim, text, place)
            misspelt = any(self._words[word] < _USERS_OF_A_WORD for word in claim.unknown)
            if not said or misspelt or claim.slips > 1 or seems_foreign(said):
                continue
            written = words(said)
            reasons = (
                frozenset()
                if _points_elsewhere(written)
                else reasons_in(said, self._topic if claim.is_clause else self._asked)
            )
            yield Wording(said[0].upper() + said[1:], self._cost(claim, written, reasons), reasons, is_negated(said))

    def _cost(self, claim: Claim, written: Sequence[str], reasons: frozenset[str]) -> float:
        said = [term for word in written for term in terms(word)]
        repeats, thin, odd = len(set(said)) < len(said), len(reasons) == 1, any(w in claim.text for w in claim.unknown)
        flaws = claim.slips + (not claim.is_clause) + thin + (repeats + odd) / 2
        # Two words that nobody else puts together are a detail or a mistake.
        own = sum(self._pairs[pair] < 2 for pair in pairwise(written))
        return _FLAW * flaws + _WORD * len(written) + _OWN_PAIR * own

    def _standing(self, claim: Claim, text: ParsedText, place: int) -> str | None:
        """The claim's text, with the issue's subject for a pronoun that plainly stands for it."""
        if claim.antecedent is None:
            return claim.text
        if not (subject := self._subjects.get(claim.plural)):
            return None
        named = terms(claim.antecedent)
        plain = named <= self._topic and named & terms(subject) if claim.antecedent else place == 0
        at_hand = self._asked.union(*(terms(sentence.text) for sentence in text.sentences[: place + 1]))
        return f"{subject} {claim.text}" if plain and terms(subject) <= at_hand else None


def _points_elsewhere(written: Sequence[str]) -> bool:
    """ "See the attached paper" is the commonest answer of a consultation."""
    return written[0] in ("see", "please") or any(
        word.startswith(("attached", "attachment", "upload", "refer")) for word in written
    )


def _claims(text: ParsedText) -> Iterator[Claim]:
    return (claim for sentence in text.sentences for claim in sentence.claims)


def _subjects(topic: frozenset[str], parsed: Sequence[ParsedText]) -> dict[bool, str]:
    """What most clauses are about, of all that is named in the topic's words, by whether it is plural."""
    named: Counter[tuple[str, bool]] = Counter()
    for text in parsed:
        own = [claim for claim in _claims(text) if terms(claim.subject) - _NO_REASON and terms(claim.subject) <= topic]
        named.update(dict.fromkeys(((claim.subject[0].upper() + claim.subject[1:], claim.plural) for claim in own), 1))
    if named.total() < _USERS_OF_A_WORD:
        return {}
    usual = terms(named.most_common(1)[0][0][0])
    return {plural: name for (name, plural), _ in reversed(named.most_common()) if terms(name) == usual}
