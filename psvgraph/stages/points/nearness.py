"""How near a text is to a point, by vectors and spelling alone. This gives every pair a first guess."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from psvgraph.domain import FoundPoint, PointKind
from psvgraph.language.embedding import Embedder
from psvgraph.language.english.words import words
from psvgraph.stages.points.pieces import spelt_out, statement_of
from psvgraph.stages.points.texts import Texts
from psvgraph.stages.points.vectors import Vectors, cosines, unit, without

_PULL_FROM = 0.3  # A part pulls a point's centre by as much as their cosine is above this.
# Where nearly everyone makes one point, the debate's direction is that point. So the plain cosine counts too, less
# this, which is about its median within one debate.
_SAME_DEBATE = 0.45
_GRAM = 4  # letters


@dataclass(frozen=True, eq=False)
class PointQuery:
    """A point as one debate's texts word it. No other point has a part in it.

    `statement` is what the reader is asked. `vector` is its own, and `centre` is that without the debate's direction
    and moved toward the parts that are nearest. `grams` has its runs of letters, each weighted by how rare it is.
    """

    statement: str
    kind: PointKind
    language: str
    direction: Vectors
    vector: Vectors
    centre: Vectors
    grams: dict[str, float]
    strictness: float = 0.0  # It is taken from the logit of every chance.


class Nearness(NamedTuple):
    """For each text, a row of `features` for the fitted coefficients, and the row of its part that is nearest."""

    query: PointQuery
    features: NDArray[np.float64]
    rows: NDArray[np.intp]


def query_of(point: FoundPoint, debate: Texts, embedder: Embedder) -> PointQuery:
    """The user's description of a point counts as much as its label, and so do their examples together."""
    label = spelt_out(point.text)
    explained = [some for some in ([label], [point.description], point.examples) if any(some)]
    vector = unit(np.sum([unit(embedder.embed(some).sum(axis=0)) for some in explained], axis=0))
    near = _near(debate, vector)
    pull = unit(np.maximum(near - _PULL_FROM, 0) @ debate.centred)
    is_topic = point.kind == "topic"
    return PointQuery(
        statement=statement_of(f"{label}: {point.description}" if is_topic and point.description else label, is_topic),
        kind=point.kind,
        language=point.language,
        direction=debate.direction,
        vector=vector,
        centre=unit(without(debate.direction, vector[None])[0] + pull),
        grams=_grams(label, debate),
    )


def nearness(query: PointQuery, texts: Texts) -> Nearness:
    near, pulled = _near(texts, query.vector), cosines(texts.centred, query.centre)
    rows = texts.best_rows(near + pulled)
    sentences = texts.sentence_numbers(rows)
    columns: list[ArrayLike] = [
        texts.best(near),
        texts.best(np.where(texts.is_sentence, near, -1)),
        texts.best(pulled),
        cosines(texts.means, without(query.direction, query.vector[None])[0]),
        sum((weight * texts.holding(gram)[sentences] for gram, weight in query.grams.items()), np.zeros(len(rows))),
        np.log(np.bincount(texts.text_of)),
        np.ones(len(texts)),
        texts.languages != query.language,  # Across languages, cosines are lower and few letters are shared.
    ]
    return Nearness(query, np.column_stack(columns), rows)


def _near(texts: Texts, vector: Vectors) -> Vectors:
    centred = cosines(texts.centred, without(texts.direction, vector[None])[0])
    return np.asarray(np.maximum(centred, cosines(texts.vectors, vector) - _SAME_DEBATE))


def _grams(label: str, debate: Texts) -> dict[str, float]:
    """The weights add up to 1."""
    padded = [f" {word} " for word in words(label)]
    grams = sorted({word[start : start + _GRAM] for word in padded for start in range(len(word) - _GRAM + 1)})
    rarity = [1 + np.log((1 + len(held)) / (1 + held.sum())) for held in map(debate.holding, grams)]
    return {gram: float(each / sum(rarity)) for gram, each in zip(grams, rarity, strict=True)}
