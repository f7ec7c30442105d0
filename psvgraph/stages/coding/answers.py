"""Has a chat model code answers, many to a request.

The answers are laid in squares, and each is coded with its row and again with its column. Where the two differ, its
diagonal decides. No two answers meet twice, so one that gives orders to the model sways at most one vote in three
on any other. An answer on which a reply is silent or unreadable is asked about by itself.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial

from psvgraph.domain import FoundPoint, Known, Stance, digest
from psvgraph.stages.coding.coder import Coder, batched
from psvgraph.stages.coding.prompt import Codes, coding_question

_ANSWERS, _CHARACTERS = 32, 12_000  # in a request
_SMALLEST_SIDE = 4  # Three votes in a smaller square take as many requests as one for each answer.
# The scores of a point that all of an answer's votes give it, most do, some do, and none does.
_ALL, _MOST, _SOME, _NONE = 0.95, 0.7, 0.3, 0.02
_NO_COMMENT = ["No comment."]

Square = list[list[str]]  # rows of texts, of which the last may be short


class Coding:
    """Against one list of points. `sentences` is by text."""

    def __init__(
        self, coder: Coder, question: str | None, points: Sequence[FoundPoint], sentences: Mapping[str, Sequence[str]]
    ) -> None:
        self._coder, self._points, self._sentences = coder, points, sentences
        self._question = partial(coding_question, question, points)
        self._votes: dict[str, list[dict[int, int]]] = defaultdict(list)
        self._alone: set[str] = set()

    def code(self, texts: Collection[str]) -> Known:
        """All of them, or under a cap on requests as many as it allows."""
        squares, left = list(_squares(texts)), self._coder.requests_left
        if left is None or sum(len(square[0]) * (3 if square[1:] else 1) for square in squares) <= left:
            self._in_squares(squares)
        else:
            self._sample(sorted(texts, key=digest), left)
        return {
            (text, point.text): self._stance(text, number)
            for text in texts
            if self._votes[text]
            for number, point in enumerate(self._points)
        }

    def _in_squares(self, squares: Sequence[Square]) -> None:
        self._ask([row for square in squares for row in square], "the answers' codes", [[0, 0]])
        self._ask(self._lines(squares, 0, lambda text: True), "a second coding")
        self._ask(self._lines(squares, 1, self._is_disputed), "a third, where the two differ")

    def _lines(self, squares: Sequence[Square], slope: int, is_wanted: Callable[[str], bool]) -> list[list[str]]:
        """The columns of the squares, or with a `slope` of 1 their diagonals."""
        lines = defaultdict(list)
        for number, square in enumerate(squares):
            for r, row in enumerate(square):
                for c, text in enumerate(row):
                    if text not in self._alone and is_wanted(text):
                        lines[number, (c + slope * r) % len(square[0])].append(text)
        return list(lines.values())

    def _is_disputed(self, text: str) -> bool:
        return len({frozenset(each) for each in self._votes[text]}) > 1

    def _ask(self, batches: Sequence[Sequence[str]], purpose: str, stand_in: Codes = None) -> None:
        """An answer that is alone in its first request has nobody to sway it, so that vote is enough."""
        batches = batches[: self._coder.requests_left]
        questions = [self._question([self._sentences[text] for text in batch], stand_in) for batch in batches]
        failed = []
        for batch, reply in zip(batches, self._coder.ask(questions, purpose), strict=True):
            for text, codes in zip(batch, reply, strict=True):
                if codes is None:
                    failed.append(text)
                    self._votes[text].clear()
                    self._alone.add(text)
                else:
                    self._alone |= {text} if len(batch) == 1 and not self._votes[text] else set()
                    self._votes[text].append(dict(codes))
        if failed:
            self._ask([[text] for text in failed], "the answers that it passed over")

    def _sample(self, texts: Sequence[str], requests: int) -> None:
        """One vote each, for the local model to learn from. A batch is lost if its two control answers are miscoded."""
        batches, controls = batched(texts, _ANSWERS, _CHARACTERS)[:requests], [[self._points[0].text], _NO_COMMENT]
        questions = [self._question([*(self._sentences[text] for text in batch), *controls]) for batch in batches]
        for batch, (*own, first, blank) in zip(batches, self._coder.ask(questions, "a sample's codes"), strict=True):
            if first and [0, 0] in first and blank == []:
                self._votes |= {
                    text: [dict(codes)] for text, codes in zip(batch, own, strict=True) if codes is not None
                }

    def _stance(self, text: str, point: int) -> Stance:
        votes = self._votes[text]
        sentences = Counter(vote[point] for vote in votes if point in vote)
        share = sentences.total() / len(votes)
        chance = _ALL if share == 1 else _MOST if share > 0.5 else _SOME if share else _NONE
        quote = self._sentences[text][sentences.most_common(1)[0][0]] if share > 0.5 else None
        return Stance((0.0, round(1 - chance, 4), chance), quote, counted=share > 0.5)


def _squares(texts: Collection[str]) -> Iterator[Square]:
    """Texts of about one length go together. A long one is a square by itself."""
    rest = sorted(texts, key=lambda text: (-len(text), text))
    while rest:
        side = next((side for side in range(_ANSWERS, 1, -1) if _fits(rest[: side * side], side)), 1)
        size = side * side if min(side * side, len(rest)) > (_SMALLEST_SIDE - 1) ** 2 else 1
        some, rest = sorted(rest[:size], key=digest), rest[size:]
        side = math.ceil(math.sqrt(len(some)))
        yield [some[start : start + side] for start in range(0, len(some), side)]


def _fits(texts: Sequence[str], side: int) -> bool:
    """The first is the longest."""
    return len(texts[0]) + sum(map(len, texts)) / len(texts) * (side - 1) <= _CHARACTERS
