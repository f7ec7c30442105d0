"""Quick judgements of short texts by their vectors. `benchmarks/points/fit_screens.py` makes their file."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from psvgraph.domain import Emptiness, PointKind
from psvgraph.language.embedding import Embedder
from psvgraph.language.english.words import terms
from psvgraph.language.kits import Kit
from psvgraph.language.sentences import ParsedText
from psvgraph.stages.points.vectors import cosines
from psvgraph.support import word_count

VIEWS: tuple[Emptiness | None, ...] = (None, "courtesy", "question", "no_answer")
# To set a view aside is worse than to read a courtesy, so a sentence is empty only if a view is less likely than this.
VIEW_DOUBTED = 0.2
GRADES = np.array([0, 0.4, 1])  # what a bad, a fair and a good wording are worth


def emptiness(
    sentences: Sequence[str], question: str | None, embedder: Embedder, doubted: float = VIEW_DOUBTED
) -> list[Emptiness | None]:
    """Why each sentence gives no view, or None if it may give one."""
    chances = _chances("views", sentences, question, embedder)
    return [VIEWS[1 + row[1:].argmax()] if row[0] < doubted else None for row in chances]


def empty_answers(parsed: Sequence[ParsedText], question: str | None, embedder: Embedder) -> dict[int, Emptiness]:
    """By row, those in which no sentence gives a view. Such an answer is of the kind of its last sentence."""
    kinds = iter(emptiness([sentence.text for text in parsed for sentence in text.sentences], question, embedder))
    by_answer = [[next(kinds) for _ in text.sentences] for text in parsed]
    return {row: last for row, own in enumerate(by_answer) if own and all(own) and (last := own[-1])}


def fitness(texts: Sequence[str], kind: PointKind, question: str | None, embedder: Embedder) -> NDArray[np.float64]:
    """From 0 to 1, how well each would serve as a topic's label or as a claim's wording."""
    return np.asarray(_chances(kind, texts, question, embedder) @ GRADES)


def seems_claim(text: str, embedder: Embedder) -> bool:
    """Rather than a topic. Only the multilingual kit has this screen, since English has its grammar."""
    return bool(_chances("kind", [text], None, embedder)[0].argmax())


def features(texts: Sequence[str], question: str | None, embedder: Embedder) -> NDArray[np.float64]:
    """Its vector, its length, how near it is to the question, and how much it adds to the question's words."""
    vectors, asked = embedder.embed(texts), terms(question or "")
    near = cosines(vectors, embedder.embed([question])[0]) if question else np.zeros(len(texts))
    own = [terms(text) for text in texts]
    columns = [
        near,
        np.maximum(near - 0.6, 0) * 2,
        [np.log1p(word_count(text)) / 2 for text in texts],
        [np.log1p(len(each - asked)) / 2 for each in own],
        [len(each & asked) / max(len(each), 1) for each in own],
        np.ones(len(texts)),
    ]
    return np.column_stack([vectors, *columns]).astype(np.float64)


def _chances(name: str, texts: Sequence[str], question: str | None, embedder: Embedder) -> NDArray[np.float64]:
    """Rounded, so that last bits decide nothing."""
    return np.asarray(softmax(features(texts, question, embedder) @ _fitted(embedder.kit)[name], axis=1).round(4))


@cache
def _fitted(kit: Kit) -> dict[str, NDArray[np.float64]]:
    with np.load(kit.file("screens")) as arrays:
        return {name: array.astype(np.float64) for name, array in arrays.items()}
