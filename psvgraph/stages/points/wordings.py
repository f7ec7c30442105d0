"""The wordings that a point may have: people's own clauses, made to stand alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from psvgraph.language.claims import Claim
from psvgraph.language.parsing import ParsedText
from psvgraph.language.words import LIGHT_MODIFIERS, LIGHT_NOUNS, LIGHT_VERBS, NEGATIONS, terms, words

# A word that the dictionary lacks is a name or a term of art, and no misspelling, if this many texts use it.
_USERS_OF_A_WORD = 3
# The subject is the subject of a clause in at least this share of the texts.
_SUBJECT_SHARE = 0.05
# Words that give a verdict or point to an attachment, and no reason.
_EMPTY = terms(
    """
    abolish acceptable agree allow awful ban continue disagree end excellent favor favour fine forbid horrible illegal
    keep legal love hate maintain negative ok okay outlaw positive prohibit remain retain rid stay stop terrible uphold
    must shall will could may might been has have had there they them i my me am all any some so also too always never
    longer still really absolutely definitely totally quite t don doesn isn aren shouldn
    attach attachment document file paper please pdf submission upload
    """
) | terms(" ".join([*LIGHT_MODIFIERS, *LIGHT_NOUNS, *LIGHT_VERBS - {"deserve"}, *NEGATIONS]))


@dataclass(frozen=True, slots=True)
class Wording:
    """From sentence `sentence` of text `row`. `faults` counts what would look wrong on a slide."""

    text: str
    row: int
    sentence: int
    faults: int
    is_clause: bool
    says_little: bool


def find_wordings(question: str | None, parsed: Sequence[ParsedText]) -> list[Wording]:
    subject = _subject(question, parsed)
    users = Counter(word for text in parsed for word in {w for s in text.sentences for w in words(s.text)})
    given = terms(question or "") | terms(subject.subject if subject else "") | _EMPTY
    found = []
    for row, text in enumerate(parsed):
        for place, sentence in enumerate(text.sentences):
            for claim in sentence.claims:
                misspelt = any(users[word] < _USERS_OF_A_WORD for word in claim.unknown)
                if not misspelt and (said := _standing(claim, subject, question, opens=place == 0)):
                    said = said[0].upper() + said[1:]
                    found.append(Wording(said, row, place, claim.slips, claim.is_clause, terms(said) <= given))
    return found


def _claims(text: ParsedText) -> Iterator[Claim]:
    return (claim for sentence in text.sentences for claim in sentence.claims)


def _subject(question: str | None, parsed: Sequence[ParsedText]) -> Claim | None:
    """A claim whose subject is the one that most texts have, of those that use only the question's words."""
    allowed = terms(question or "")
    named = [
        claim
        for text in parsed
        for claim in {claim.subject.lower(): claim for claim in _claims(text)}.values()
        if terms(claim.subject) - _EMPTY and terms(claim.subject) <= allowed
    ]
    counts = Counter(claim.subject.lower() for claim in named)
    best = max(named, key=lambda claim: counts[claim.subject.lower()], default=None)
    return best if best and counts[best.subject.lower()] >= max(2, _SUBJECT_SHARE * len(parsed)) else None


def _standing(claim: Claim, subject: Claim | None, question: str | None, opens: bool) -> str | None:
    """The claim's text, with the issue's subject for a pronoun that plainly stands for it."""
    if claim.antecedent is None:
        return claim.text
    if subject is None or subject.plural != claim.plural:
        return None
    named = terms(claim.antecedent)
    plain = bool(named) and named <= terms(question or "") and bool(named & terms(subject.subject))
    return f"{subject.subject} {claim.text}" if plain or (opens and not claim.antecedent) else None
