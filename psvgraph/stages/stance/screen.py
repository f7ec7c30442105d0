"""Tells from sentence vectors and shared words which pairs are plainly neutral, so that DeBERTa need not read them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.coefficients import chance
from psvgraph.language.embedding import Embedder
from psvgraph.language.english.words import stems
from psvgraph.language.kits import ENGLISH
from psvgraph.stages.stance.model import Case
from psvgraph.support import word_count

LEAST_CHANCE = 0.08
# The vector of a longer text says too little of each thing in it, and costs more time than it saves.
MOST_WORDS = 50


def worth_reading(windows: Sequence[Case], embedder: Embedder) -> list[NDArray[np.bool_]]:
    """For each window, whether its author may have a stance on each concept. One that it has the words of is read.

    It goes by English words, so the multilingual model reads every pair.
    """
    short = [window for window in windows if embedder.kit == ENGLISH and word_count(window.text) <= MOST_WORDS]
    found = {
        window: (chance("screen", rows, embedder.kit) >= LEAST_CHANCE) | (rows[:, :2].max(axis=1) == 1)
        for window, rows in zip(short, features(short, embedder), strict=True)
    }
    return [found.get(window, np.ones(len(window.concepts), dtype=bool)) for window in windows]


def features(windows: Sequence[Case], embedder: Embedder) -> Iterator[NDArray[np.float64]]:
    """A row for each concept. It starts with the shares of its words that the text and the question have."""
    texts = list(dict.fromkeys(text for each in windows for text in (each.text, each.issue or "", *each.concepts)))
    vectors = dict(zip(texts, embedder.embed(texts).astype(np.float64), strict=True))
    for window in windows:
        text, question = vectors[window.text], vectors[window.issue or ""] * bool(window.issue)
        concepts = np.array([vectors[concept] for concept in window.concepts])
        written, asked = (_shares(window.concepts, each) for each in (window.text, window.issue or ""))
        near, on_question = ((concepts * each).sum(axis=1) for each in (text, question))
        plain = [written, asked, written == 1, asked == 1, near, on_question, on_question * (text @ question)]
        yield np.column_stack(
            [*plain, np.full(len(concepts), np.log1p(len(_stems(window.text)))), concepts, concepts * text]
        )


def _shares(concepts: Sequence[str], text: str) -> NDArray[np.float64]:
    written = _stems(text)
    return np.array([len(wanted & written) / max(1, len(wanted)) for wanted in map(_stems, concepts)])


@lru_cache(maxsize=1024)
def _stems(text: str) -> frozenset[str]:
    return frozenset(stems(text))
