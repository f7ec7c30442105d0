"""The pairs of a passage and a point that the reader learns from coded answers."""

import random
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from benchmarks.points.coded import Code, Question
from benchmarks.points.judged import Judged
from benchmarks.points.pairs import DENIES, MAKES, SILENT, Pair, restyled
from psvgraph.language.embedding import Embedder
from psvgraph.stages.points.pieces import passage_of, review_of, statement_of
from psvgraph.stages.points.vectors import without
from psvgraph.support import opening

# For each code of a real question, so many texts that make it, and so many that do not. Model-written ones are easy.
_MAKERS, _OTHERS, _DENIERS = {"topic": 5, "claim": 4, "narrow": 2}, {"topic": 7, "claim": 6, "narrow": 5}, 4
_LONGEST = 65  # words


def coded_pairs(questions: Sequence[Question], embedder: Embedder) -> list[Pair]:
    return [pair for question in questions for pair in _pairs(question, embedder)]


def review_pairs(judged: Sequence[Judged]) -> list[Pair]:
    """The reader's three answers stand for bad, fair and good here."""
    return [
        Pair(*review_of(text, task == "labels", each.question), {"G": MAKES, "F": SILENT}.get(mark, DENIES))
        for each in judged
        for task in ("wordings", "labels")
        for text, mark in each.marks[task].items()
    ]


def compared_pairs(judged: Sequence[Judged]) -> Iterator[Pair]:
    """Claims and labels as the finder offers them. Whoever makes a claim does not make its near miss."""
    for text, is_topic, near_miss, passages in (each for question in judged for each in question.comparisons):
        for passage, mark in passages.items():
            statement = statement_of(opening(text), is_topic=True) if is_topic else restyled(text)
            yield Pair(passage, statement, {"Y": MAKES, "D": DENIES, "N": SILENT}[mark])
        if near_miss:
            makers = [passage for passage, mark in passages.items() if mark == "Y"]
            yield from (Pair(passage, restyled(near_miss), SILENT) for passage in makers[:3])


def _pairs(question: Question, embedder: Embedder) -> Iterator[Pair]:
    passages, values = _passages(question)
    texts = embedder.embed(question.texts)
    mean = texts.sum(axis=0) / np.linalg.norm(texts.sum(axis=0))
    cosines = without(mean, texts) @ without(mean, embedder.embed([code.wordings[0] for code in question.codes])).T
    usable = np.array([len(passage.split()) <= _LONGEST for passage in passages])
    share = 1 if len(question.texts) > 45 else 0.5

    def some(rows: NDArray[np.bool_], most: float) -> list[int]:
        return random.sample(np.flatnonzero(rows & usable).tolist(), min(round(most), (rows & usable).sum()))

    for k, code in enumerate(question.codes):
        made, denied = question.values[:, k] > 0, question.values[:, k] < 0
        # The product shows the reader only near texts, so those are the ones to learn from.
        silent = [row for row in np.argsort(-cosines[:, k]) if usable[row] and values[row, k] == 0]
        near = np.isin(np.arange(len(passages)), silent[: max(10, 2 * made.sum())])
        for rows, most, label in (
            (made, share * _MAKERS[code.kind], MAKES),
            (near, share * _OTHERS[code.kind], SILENT),
            (denied, _DENIERS, DENIES),
        ):
            yield from (Pair(passages[row], _statement(code, label), label) for row in some(rows, most))
        if code.opposite:
            yield from (Pair(passages[row], restyled(code.opposite), DENIES) for row in some(made, 1))
            yield from (Pair(passages[row], restyled(code.opposite), MAKES) for row in some(denied, 1))
            if random.random() < 0.4:
                yield from (Pair(passages[row], restyled(code.opposite), SILENT) for row in some(near, 1))


def _statement(code: Code, label: tuple[int, int, int]) -> str:
    """A claim's terse wording is a label, which nobody denies."""
    if code.kind == "topic":
        return statement_of(random.choices(code.wordings, (2, 2, 1))[0], is_topic=True)
    if code.kind == "claim" and label != DENIES and random.random() < 0.15:
        return statement_of(code.wordings[1], is_topic=True)
    return restyled(random.choices(code.wordings, (3, 0, 1))[0])


def _passages(question: Question) -> tuple[list[str], NDArray[np.int64]]:
    """Each text with its neighbours in the same answer, and how many of them say anything on each code."""
    passages, values = [], []
    for row, owner in enumerate(question.owners):
        own = np.flatnonzero(question.owners == owner)
        rows = own[passage_of([question.texts[each] for each in own], row - own[0])]
        passages.append(" ".join(question.texts[each] for each in rows))
        values.append(abs(question.values[rows]).sum(axis=0))
    return passages, np.array(values)
