"""What the local model is shown, as tokens. Fitting and reading share it, so that they cannot drift apart."""

from collections.abc import Iterator
from functools import lru_cache

from tokenizers import Tokenizer

from psvgraph.support import InputError

HYPOTHESIS = "it is good"  # Each concept takes the place of its first word.
WINDOW = 200
_LONGEST_QUESTION = 40
_LONGEST_CONCEPT = 64


class Prompts:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self._cls, self._sep = tokenizer.encode("").ids
        self._hypothesis = self._encode(HYPOTHESIS)
        self.branch = lru_cache(maxsize=1024)(self._branch)
        self._stops = {tokenizer.token_to_id(mark) for mark in ".!?"}

    def windows(self, text: str) -> Iterator[str]:
        """Pieces of about equal length that cover the text, cut after a sentence where there is one."""
        encoding = self._tokenizer.encode(text, add_special_tokens=False)
        tokens, offsets, first, start = encoding.ids, encoding.offsets, 0, 0
        while (left := len(tokens) - first) > WINDOW:
            even = left // -(-left // WINDOW)
            lengths = [n for n in range(even // 2, WINDOW + 1) if tokens[first + n - 1] in self._stops]
            first += min(lengths, key=lambda n: abs(n - even), default=even)
            yield text[start : offsets[first][0]]
            start = offsets[first][0]
        yield text[start:]

    def trunk(self, window: str, question: str | None) -> tuple[list[int], int]:
        """The tokens, and the index of the one that branches replace.

        Of a long question only the end is kept, since a survey explains first and asks last.
        """
        asked = [*self._encode(question)[-_LONGEST_QUESTION:], self._sep] if question else []
        start = [self._cls, *asked, *self._encode(window), self._sep]
        return [*start, *self._hypothesis, self._sep], len(start)

    def _branch(self, concept: str) -> list[int]:
        tokens = self._encode(concept)
        if not 0 < len(tokens) <= _LONGEST_CONCEPT:
            raise InputError(f"{concept[:80]!r} cannot be a concept. Name it in a few words.")
        return tokens

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)
