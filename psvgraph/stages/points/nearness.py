"""How near a sentence is to each point, by vectors alone. This chooses the few pairs that are worth reading.

The constants were chosen on the tuning issues (see docs/matching.md).
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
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
