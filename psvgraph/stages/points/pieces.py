"""The parts of an answer that are matched one by one, and the words by which a point is put to the models."""

import re
from collections.abc import Sequence

from psvgraph.support import opening, word_count

_CUT = re.compile(
    r"\s*(?:[,;:](?=\D)|[()\n•\u3001\uff08\uff09\uff0c\uff1a\uff1b\u060c\u061b]"
    r"|\s[-/\N{EN DASH}]\s|\N{EM DASH}|\s(?:and|but|because)\s)\s*",
    re.IGNORECASE,
)
_NEGATED = re.compile(r"\b(no|not|never|nobody|nothing|none|cannot)\b|n['\N{RIGHT SINGLE QUOTATION MARK}]t\b", re.I)
_PASSAGE = 50  # words: the longest texts that the reader was fitted on
_QUESTION = 16  # words: the end of a long question is what it asks


def pieces_of(sentence: str) -> list[str]:
    """The items of a list, or the clauses. One of many is lost in the vector of the whole."""
    return [piece for piece in _CUT.split(sentence) if any(map(str.isalpha, piece))] or [sentence]


def passage_of(sentences: Sequence[str], number: int) -> range:
    """A sentence with those of its neighbours that fit. The next one comes first, since it may say "That is wrong"."""
    first, last = number, number + 1
    for before, after in ((0, 1), (1, 0)) * 2:
        wider = max(first - before, 0), min(last + after, len(sentences))
        if sum(word_count(sentence) for sentence in sentences[wider[0] : wider[1]]) <= _PASSAGE:
            first, last = wider
    return range(first, last)


def is_negated(text: str) -> bool:
    return bool(_NEGATED.search(text))


def spelt_out(label: str) -> str:
    """Coders write "ease_of_use"."""
    return label.replace("_", " ")


def statement_of(text: str, is_topic: bool) -> str:
    """What the reader is asked whether a passage says."""
    return f"This is about {spelt_out(text)}" if is_topic else text


def review_of(text: str, is_topic: bool, question: str | None) -> tuple[str, str]:
    """The pair by which the reader is asked how well a text would serve as a topic's label or a claim's wording."""
    asked = " ".join((question or "").split()[-_QUESTION:])
    return text.lower() if is_topic else opening(text), f"{'Heading' if is_topic else 'Reason'}? {asked}"


def for_grader(text: str, is_topic: bool) -> tuple[str, str]:
    """The same for a network that does nothing else. Capitals stay, since they mark a German noun."""
    return text, "Heading" if is_topic else "Reason"
