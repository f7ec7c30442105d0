"""Texts as vectors: a row for each sentence, and one for each of its pieces."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.embedding import Embedder
from psvgraph.language.english.words import words
from psvgraph.stages.points.pieces import passage_of, pieces_of
from psvgraph.stages.points.vectors import Vectors, unit, without


class Texts:
    """By row: the words of that part, the number of its text, that of its sentence in the text, and its vector.

    `centred` has the vectors without a debate's `direction`, which says only what the debate is about. That is the
    mean of these texts' sentences, unless it is given. `languages` has that of each text.
    """

    def __init__(
        self,
        sentences: Sequence[Sequence[str]],
        languages: Sequence[str],
        embedder: Embedder,
        direction: Vectors | None = None,
    ) -> None:
        self.sentences = [list(own) or [""] for own in sentences]
        self.languages = np.array(languages, dtype=str)
        rows = [(part, text, number) for text, own in enumerate(self.sentences) for number, part in parts_of(own)]
        self.parts = [part for part, _, _ in rows]
        self.text_of = np.array([text for _, text, _ in rows], dtype=np.intp)
        self.sentence_of = np.array([number for _, _, number in rows], dtype=np.intp)
        self.is_sentence = np.array([part == self.sentences[text][number] for part, text, number in rows], dtype=bool)
        self.vectors = embedder.embed(self.parts)
        self.direction = unit(self.vectors[self.is_sentence].sum(axis=0)) if direction is None else direction
        self.centred = without(self.direction, self.vectors)
        self._starts = np.searchsorted(self.text_of, np.arange(len(sentences)))
        self._holding: dict[str, NDArray[np.bool_]] = {}

    def __len__(self) -> int:
        return len(self.sentences)

    @cached_property
    def means(self) -> Vectors:
        """For each text, the mean of its sentences."""
        return unit(np.add.reduceat(self.centred * self.is_sentence[:, None], self._starts))

    @cached_property
    def spelling(self) -> list[list[str]]:
        """For each text, the words of each sentence in lower case, between spaces."""
        return [[f" {' '.join(words(sentence))} " for sentence in own] for own in self.sentences]

    @cached_property
    def has_words(self) -> NDArray[np.bool_]:
        """For each text."""
        return np.array([any(map(str.strip, own)) for own in self.spelling], dtype=bool)

    def holding(self, letters: str) -> NDArray[np.bool_]:
        """For each sentence, whether its `spelling` has these letters."""
        if letters not in self._holding:
            self._holding[letters] = np.array([letters in each for own in self.spelling for each in own], dtype=bool)
        return self._holding[letters]

    def sentence_numbers(self, rows: NDArray[np.intp]) -> NDArray[np.intp]:
        """The place of each row's sentence among all sentences."""
        return np.asarray(np.cumsum(self.is_sentence)[rows] - 1)

    def best(self, values: NDArray[np.floating]) -> NDArray[np.floating]:
        """From a value for each row to the highest of each text."""
        return np.maximum.reduceat(values, self._starts)

    def best_of_sentences(self, values: NDArray[np.floating]) -> NDArray[np.floating]:
        """The same for each sentence."""
        return np.maximum.reduceat(values, np.flatnonzero(self.is_sentence))

    def best_rows(self, values: NDArray[np.floating]) -> NDArray[np.intp]:
        """The first row of each text that has its highest value."""
        return np.lexsort((-values, self.text_of))[self._starts]

    def sentence(self, row: int) -> str:
        return self.sentences[int(self.text_of[row])][int(self.sentence_of[row])]

    def passage(self, row: int) -> str:
        own = self.sentences[self.text_of[row]]
        return " ".join(own[number] for number in passage_of(own, self.sentence_of[row]))


def parts_of(sentences: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each sentence and then its pieces, with its number."""
    for number, sentence in enumerate(sentences):
        yield from ((number, part) for part in dict.fromkeys([sentence, *pieces_of(sentence)]))
