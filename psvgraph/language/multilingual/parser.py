"""Cuts a text into sentences, phrases and clauses, with no grammar. Which of those read well is for a model to say."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import pairwise

from icu4py.breakers import SentenceBreaker

from psvgraph.language.sentences import LONGEST_WORD, ParsedText, Phrase, Sentence
from psvgraph.support import word_count
from psvgraph.support.scripts import word_bounds

_LONGEST_PHRASE, _CLAIM_WORDS = 3, range(2, 21)
_WRAPPED = re.compile(r"(?<![.!?:\s])([ \t\r]*\n[ \t]*)(?=(\w))")
_ABBREVIATION = re.compile(r"\b(?:\w|[^\W\dAEIOUaeiou][b-df-hj-np-tv-xz]{1,3})\. $")  # a letter, or no vowel
_QUESTION_MARKS = "?\N{FULLWIDTH QUESTION MARK}\N{ARABIC QUESTION MARK}"
_PAUSE = re.compile(r"[,;:\uff0c\uff1b\uff1a\u060c\u061b](?!\d)|\s[-\u2013\u2014]\s")
_ENDS = re.compile(r"^(?:\d{1,2}[.)]\s+|[^\w\"(«„“「]+)|[\s.!…。\uff01।]+$")
_JOINS = ("", " ", "-", "'", "\N{RIGHT SINGLE QUOTATION MARK}")


def parse(text: str, language: str) -> ParsedText:
    sentences = []
    for start, end in _sentence_bounds(text, language):
        if any(map(str.isalnum, words := text[start:end].strip())):
            start = text.index(words, start)
            phrases = tuple(_phrases(words, _stop_words(language)))
            sentences.append(Sentence(start, start + len(words), words, phrases, claims=_claims(words)))
    return ParsedText(tuple(sentences))


def _sentence_bounds(text: str, language: str) -> Iterator[tuple[int, int]]:
    """A line that goes on in lower case was only wrapped, and the stops in "ca. 5" and "z. B." end nothing."""
    flowing = _WRAPPED.sub(lambda found: " " * len(found[1]) if found[2].islower() else found[1], text)
    start = end = 0
    for piece in SentenceBreaker(flowing, language):
        end += len(piece)
        if end == len(text) or not (piece.endswith(". ") and (text[end].isdigit() or _ABBREVIATION.search(piece))):
            yield start, end
            start = end


def _phrases(sentence: str, stop_words: frozenset[str]) -> Iterator[Phrase]:
    """Every run of a few words that neither starts nor ends with a stop word or in the middle of a compound."""
    bounds = list(word_bounds(sentence))
    words = [sentence[start:end].lower() for start, end in bounds]
    gaps = ["", *(sentence[a[1] : b[0]] for a, b in pairwise(bounds)), ""]
    tells = [each not in stop_words and len(each) <= LONGEST_WORD and not each[0].isdigit() for each in words]
    for first in (n for n in range(len(words)) if tells[n] and gaps[n] != "-"):
        for last in range(first, min(first + _LONGEST_PHRASE, len(words))):
            if last > first and gaps[last] not in _JOINS:
                break
            written = sentence[bounds[first][0] : bounds[last][1]]
            if tells[last] and gaps[last + 1] not in _JOINS[2:] and len(written) > 1:
                yield Phrase(written.lower(), written.lower(), written, "noun", first, last + 1)


def _claims(sentence: str) -> tuple[str, ...]:
    """The whole of it, and what stands between its commas. A question has none."""
    if any(mark in sentence[-3:] for mark in _QUESTION_MARKS):
        return ()
    parts = (" ".join(_ENDS.sub("", each).split()) for each in (sentence, *_PAUSE.split(sentence)))
    return tuple(dict.fromkeys(each for each in parts if word_count(each) in _CLAIM_WORDS))


@cache
def _stop_words(language: str) -> frozenset[str]:
    """spaCy has lists for most languages. It knows Norwegian as Bokmål."""
    package = f"spacy.lang.{'nb' if language == 'no' else language}"
    listed = import_module(f"{package}.stop_words").STOP_WORDS if find_spec(package) else ()
    return frozenset(word.removesuffix("'") for word in listed)
