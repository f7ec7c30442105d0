"""The wordings that a point may have: people's own clauses, made to stand alone."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from psvgraph.language.claims import Assertion
from psvgraph.language.parsing import ParsedText
from psvgraph.language.words import terms, words
from psvgraph.stages.points.reasons import is_negated, reasons_in
from psvgraph.stages.read.foreign import seems_foreign

# A word that the dictionary lacks is a name or a term of art, and no misspelling, if this many texts use it.
_SEVERAL = 3
# The other constants were set by reading the points of seven public files.
# A word in the subjects of this share of the texts is usual, and tells little. At the second share it is the topic.
_USUAL_SHARE, _TOPIC_SHARE = 0.12, 0.4
# A wording of so few words is thin unless two of them tell something: "The students are protesting".
_BRIEF = 7
# What a wording loses, in cosine with its point: for a flaw, for each word, and for a pair of words of its own.
_FLAW, _WORD, _OWN_PAIR = 0.12, 0.003, 0.008


@dataclass(frozen=True, slots=True)
class Wording:
    """`cost` is higher for one that would look worse on a slide. One without `reasons` only takes a side."""

    text: str
    cost: float
    reasons: frozenset[str]
    negated: bool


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
        self._topic = self._asked | _reaching(spoken_of, _TOPIC_SHARE * len(parsed))
        used = Counter(term for text in parsed for term in terms(" ".join(s.text for s in text.sentences)))
        self._frequent = self._topic | _reaching(used, _TOPIC_SHARE * len(parsed))
        self._usual = self._frequent | _reaching(spoken_of, _USUAL_SHARE * len(parsed))
        self._subjects = _subjects(self._asked, parsed) or _subjects(self._topic, parsed)

    def wordings(self, text: ParsedText, number: int) -> Iterator[Wording]:
        """Those in one sentence of a text that are English, well spelt, and have one slip at most."""
        for claim in text.sentences[number].claims:
            said = self._standing(claim, text, number)
            misspelt = any(self._words[word] < _SEVERAL for word in claim.unknown)
            whole = not breaks_off(claim.text, text.sentences[number].text)
            if said and whole and not misspelt and claim.slips <= 1 and not seems_foreign(said):
                # In a subject, any word of so many texts names the topic: "Wearing a uniform is bad".
                reasons = reasons_in(said, self._topic | (self._frequent & terms(claim.subject)))
                cost = self._cost(claim, said, bool(reasons))
                yield Wording(said[0].upper() + said[1:], cost, reasons, is_negated(said))

    def _cost(self, claim: Assertion, said: str, is_reason: bool) -> float:
        written = words(said)
        telling = [term for word in written for term in terms(word)]
        thin = max(0, 2 - len(reasons_in(said, self._usual))) if is_reason and len(written) <= _BRIEF else 0
        repeats, odd = len(set(telling)) < len(telling), any(word in claim.text for word in claim.unknown)
        flaws = claim.slips + (not claim.is_clause) + thin + (repeats + odd) / 2
        # Two words that nobody else puts together are a detail or a mistake.
        own = sum(self._pairs[pair] < 2 for pair in pairwise(written))
        return _FLAW * flaws + _WORD * len(written) + _OWN_PAIR * own

    def _standing(self, claim: Assertion, text: ParsedText, number: int) -> str | None:
        """The claim's text, with the issue's subject for a pronoun that plainly stands for it."""
        if claim.antecedent is None:
            return claim.text
        if not (subject := self._subjects.get(claim.plural)):
            return None
        named = terms(claim.antecedent)
        plain = named <= self._topic and named & terms(subject) if claim.antecedent else number == 0
        at_hand = self._asked.union(*(terms(sentence.text) for sentence in text.sentences[: number + 1]))
        return f"{subject} {claim.text}" if plain and terms(subject) <= at_hand else None


def breaks_off(clause: str, sentence: str) -> bool:
    """Whether it was cut where the parser missed an object: "is preferable to", "could promote [and focus on]"."""
    ending = " ".join(clause.split()[-2:])
    rest = sentence.partition(ending)[2]
    return bool(re.search(r" (to|of|for|with|than|from|by)$", ending) and re.match(r" \w", rest)) or bool(
        re.fullmatch(r"(can|could|should|must|may|would|to) \w+", ending) and re.match(r" (and|or) |:", rest)
    )


def _reaching(counts: Counter[str], least: float) -> set[str]:
    return {word for word, count in counts.items() if count >= least}


def _claims(text: ParsedText) -> Iterator[Assertion]:
    return (claim for sentence in text.sentences for claim in sentence.claims)


def _subjects(topic: frozenset[str], parsed: Sequence[ParsedText]) -> dict[bool, str]:
    """What most clauses are about, of all that is named in the topic's words, by whether it is plural."""
    named: Counter[tuple[str, bool]] = Counter()
    for text in parsed:
        own = (c for c in _claims(text) if terms(c.subject) <= topic and reasons_in(c.subject, frozenset()))
        named.update(dict.fromkeys(((claim.subject[0].upper() + claim.subject[1:], claim.plural) for claim in own), 1))
    if named.total() < _SEVERAL:
        return {}
    usual = terms(named.most_common(1)[0][0][0])
    return {plural: name for (name, plural), _ in reversed(named.most_common()) if terms(name) == usual}
