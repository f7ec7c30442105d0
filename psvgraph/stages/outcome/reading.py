"""A debate as numbers: all that the methods see of it. It has no text, no votes and no winner."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import TfidfVectorizer

from psvgraph.domain import Argument
from psvgraph.language.sentences import ParsedText, Sentence
from psvgraph.stages.outcome.exchange import Exchange
from psvgraph.stages.outcome.features import split, ten_features
from psvgraph.stages.outcome.persuasiveness import Floats, Persuasiveness
from psvgraph.stages.outcome.sketch import Sketch

Embeddings = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class DebateFeatures:
    """Every array has a row for each argument. `sides` is 1 for pro, -1 for con and 0 for neither.

    These are unit vectors, each the mean of some sentences: the `whole`, the `assertion`, the `justification`, the
    `first` sentence of that, and the sentences in `discourse` relations (zeros if there are none). `terms` weighs
    content lemmas by TF-IDF. `raised` and `stances` (-1, 0 or 1) have a column for each concept, and `makes` and
    `contests` one for each point.
    """

    sides: NDArray[np.int8]
    rounds: NDArray[np.float64]
    words: NDArray[np.int64]
    counts: NDArray[np.int64]
    whole: Embeddings
    assertion: Embeddings
    justification: Embeddings
    first: Embeddings
    discourse: Embeddings
    terms: Any
    raised: NDArray[np.bool_]
    stances: NDArray[np.int8]
    makes: NDArray[np.bool_]
    contests: NDArray[np.bool_]

    def strengths(self, model: Persuasiveness) -> Floats:
        return model.strengths(self.counts, self.words, self.whole)


def read(
    arguments: Sequence[Argument],
    parsed: Sequence[ParsedText],
    sentence_vectors: Sequence[Embeddings],
    concepts: Sketch,
    points: Exchange,
) -> DebateFeatures:
    """`sentence_vectors` has, for each argument, one row for each of its sentences."""
    means = np.empty((len(arguments), 5, sentence_vectors[0].shape[1]), dtype=np.float32)
    for row, (argument, text, vectors) in enumerate(zip(arguments, parsed, sentence_vectors, strict=True)):
        asserted = len(split(argument, text)[0])
        rest = vectors[asserted:] if len(vectors) > asserted else vectors
        parts = (vectors, vectors[:asserted], rest, rest[:1], vectors[_related(text.sentences)])
        means[row] = list(map(mean_vector, parts))
    whole, assertion, justification, first, discourse = means.swapaxes(0, 1)
    return DebateFeatures(
        np.array([{"pro": 1, "con": -1, None: 0}[argument.side] for argument in arguments], dtype=np.int8),
        np.array([_round(argument) for argument in arguments]),
        np.array([len(argument.text.split()) for argument in arguments]),
        np.array([ten_features(argument, text) for argument, text in zip(arguments, parsed, strict=True)]),
        whole,
        assertion,
        justification,
        first,
        discourse,
        terms=_terms(parsed),
        raised=concepts.raised,
        stances=concepts.stances,
        makes=points.makes,
        contests=points.contests,
    )


def mean_vector(vectors: Embeddings) -> Embeddings:
    total = vectors.sum(axis=0)
    return np.asarray(total / (np.linalg.norm(total) or 1))


def _related(sentences: Sequence[Sentence]) -> list[int]:
    """The sentences that have a connective, and those that one points back to."""
    found = {
        row
        for at, sentence in enumerate(sentences)
        for connective in sentence.style.connectives
        for row in (at, max(at - connective.backward, 0))
    }
    return sorted(found)


def _round(argument: Argument) -> float:
    written = argument.columns.get("round", "").removesuffix(".0")
    return float(written) if written.isdecimal() else np.nan


def _terms(parsed: Sequence[ParsedText]) -> Any:
    lemmas = [[lemma for sentence in text.sentences for lemma in sentence.style.lemmas] for text in parsed]
    if not any(lemmas):
        return csr_matrix((len(parsed), 1), dtype=np.float32)
    return TfidfVectorizer(analyzer=list, sublinear_tf=True, dtype=np.float32).fit_transform(lemmas)
