"""How near a sentence is to each point, by vectors alone. This chooses the few pairs that are worth reading.

The constants were chosen on the tuning issues (see docs/matching.md).
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.language.words import terms
from psvgraph.stages.points.gathering import NEAR
from psvgraph.stages.points.reasons import reasons_in
from psvgraph.stages.points.vectors import without

_PULL_FROM = 0.2  # A sentence pulls a point's centre by as much as their cosine is above this,
_TIE = 0.05  # unless another point is nearer by more than this.
# Where nearly everyone makes one point, the debate's direction is that point. So the plain cosine counts too, less
# this, which is about its median within one debate.
_SAME_DEBATE = 0.5

Vectors = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Frame:
    """All points on offer in a debate, with a row of `vectors` and of `centres` for each.

    `direction` is the mean of the debate's sentences, which says only what it is about. A centre is a point's vector
    without that, and moved toward the sentences that are nearest to it: the point as this debate words it.
    """

    question: str | None
    points: tuple[str, ...]
    direction: Vectors
    vectors: Vectors
    centres: Vectors

    def nearness(self, sentences: Vectors) -> Vectors:
        """A row for each sentence, and a column for each point."""
        plain = sentences @ self.vectors.T - _SAME_DEBATE
        return np.asarray(np.maximum(without(self.direction, sentences) @ self.centres.T, plain))

    def nearness_of_texts(self, texts: Sequence[Vectors]) -> Vectors:
        """From the vectors of each text's sentences to a row for the text: that of its nearest sentence, or -1."""
        return np.array([self.nearness(each).max(axis=0, initial=-1) for each in texts], dtype=np.float32)

    def related(self) -> NDArray[np.bool_]:
        """Which two points are on one matter: they are near, or they share a word that gives a reason."""
        vectors = without(self.direction, self.vectors)
        reasons = [reasons_in(point, terms(self.question or "")) for point in self.points]
        share_a_word = np.array([[bool(one & other) for other in reasons] for one in reasons], dtype=bool)
        return np.asarray((vectors @ vectors.T >= NEAR) | share_a_word)


def frame_of(question: str | None, points: Sequence[str], parsed: Sequence[ParsedText], embedder: Embedder) -> Frame:
    """A sentence that many people copied counts once, and the order of the texts does not matter."""
    points = tuple(dict.fromkeys(points))
    said = embedder.embed(sorted({sentence.text for text in parsed for sentence in text.sentences}))
    vectors = embedder.embed(points)
    direction = said.sum(axis=0)
    direction /= np.linalg.norm(direction) or 1
    said, centres = without(direction, said), without(direction, vectors)
    cosines = said @ centres.T
    pulls = np.maximum(cosines - _PULL_FROM, 0) * (cosines > cosines.max(axis=1, keepdims=True, initial=0) - _TIE)
    return Frame(question, points, direction, vectors, without(direction, centres + pulls.T @ said))
