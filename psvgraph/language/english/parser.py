"""English texts into sentences, by spaCy's grammar."""

import re
import threading
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from psvgraph.language.english.claims import find_claims
from psvgraph.language.english.model import english_model
from psvgraph.language.english.phrases import find_phrases
from psvgraph.language.english.style import style_of
from psvgraph.language.sentences import ParsedText, Sentence
from psvgraph.support import SILENT, Advance, DownloadError, Progress

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

# spaCy's memory grows with the length of what it reads at once.
LONGEST_PIECE = 4000

_PARAGRAPH_BREAK = re.compile(r"\n\s*\n|(?<=[.!?:])[ \t\r]*\n")
_SPACE = re.compile(r"\s")


class Parser:
    """Reads English. Get one from `load_parser`."""

    def __init__(self, nlp: "Language") -> None:
        self._nlp = nlp
        self._lock = threading.Lock()  # spaCy adds to its vocabulary as it reads.

    def parse(self, texts: Sequence[str], advance: Advance = lambda steps: None) -> list[ParsedText]:
        """Parse each text, and call `advance` with 1 after each."""
        bounds = [list(_pieces(text)) for text in texts]
        docs = self._nlp.pipe(
            (_readable(text[a:b]) for text, pieces in zip(texts, bounds, strict=True) for a, b in pieces),
            batch_size=64,
        )
        parsed = []
        with self._lock:
            for text, pieces in zip(texts, bounds, strict=True):
                sentences = [sentence for start, _ in pieces for sentence in _sentences(next(docs), text, start)]
                parsed.append(ParsedText(tuple(sentences)))
                advance(1)
        return parsed

    def tree(self, text: str) -> "Doc":
        """All that spaCy says about one short text."""
        with self._lock:
            return self._nlp(_readable(text))


def load_parser(progress: Progress = SILENT) -> Parser:
    """The parser, loaded once per process."""
    return _load(english_model(progress))


@cache
def _load(model: str | Path) -> Parser:
    import spacy

    try:
        return Parser(spacy.load(model, exclude=["ner", "senter"]))
    except (OSError, ValueError) as error:
        raise DownloadError(
            f"spaCy's model at {model} cannot be loaded ({type(error).__name__}). "
            "Remove it and run the command again, which fetches a fresh copy."
        ) from error


def _pieces(text: str) -> Iterator[tuple[int, int]]:
    """The bounds of the paragraphs, long ones being cut after a sentence or at least after a word."""
    start = 0
    for end in [*(match.end() for match in _PARAGRAPH_BREAK.finditer(text)), len(text)]:
        while end - start > LONGEST_PIECE:
            limit = start + LONGEST_PIECE
            cuts = (text.rfind(mark, start + LONGEST_PIECE // 2, limit) + 1 for mark in (". ", " "))
            cut = next((cut for cut in cuts if cut), limit)
            yield start, cut
            start = cut
        yield start, end
        start = end


def _readable(piece: str) -> str:
    """The piece as the model reads it best, with every character at the same offset."""
    piece = piece.encode(errors="replace").decode()  # spaCy fails on a lone surrogate.
    piece = _SPACE.sub(" ", piece).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return piece.lower() if piece.isupper() and len(piece.lower()) == len(piece) else piece


def _sentences(doc: "Doc", text: str, offset: int) -> Iterator[Sentence]:
    for span in doc.sents:
        if tokens := [token for token in span if not token.is_space]:
            start, end = offset + tokens[0].idx, offset + tokens[-1].idx + len(tokens[-1])
            yield Sentence(start, end, text[start:end], find_phrases(span), style_of(span), find_claims(span))
