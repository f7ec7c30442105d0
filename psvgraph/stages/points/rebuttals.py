"""Which points answer which."""

import numpy as np

from psvgraph.domain import Stances
from psvgraph.language.embedding import Embedder
from psvgraph.language.words import terms
from psvgraph.stages.points.gathering import NEAR
from psvgraph.stages.points.matcher import Frame
from psvgraph.stages.points.reasons import is_negated, reasons_in
from psvgraph.stages.points.vectors import without

# Of those who make a point, so many, and this share, must deny the other.
_FEWEST_DENIERS, _DENYING_SHARE = 2, 0.3


def find_rebuttals(stances: Stances, frame: Frame, embedder: Embedder) -> list[tuple[str, str]]:
    """Pairs in which the first point rebuts the second. They are on one matter, and the makers of one deny the other.

    The rebuttal is the one with a negation, or else the one whose makers deny the other more often.
    """
    points = list(stances)
    if len(points) < 2:
        return []
    values = np.array([[stance.value for stance in stances[point]] for point in points])
    makes, denies = (values == 1).astype(float), (values == -1).astype(float)
    deniers = makes @ denies.T
    shares = deniers / np.maximum(makes.sum(axis=1, keepdims=True), 1)
    vectors = without(frame.direction, embedder.embed(points))
    reasons = [reasons_in(point, terms(frame.question or "")) for point in points]
    contested = (deniers >= _FEWEST_DENIERS) & (shares >= _DENYING_SHARE) & (deniers > makes @ makes.T)

    def rank(p: int, q: int) -> tuple[bool, float, int]:
        return is_negated(points[p]), float(shares[p, q]), p

    return [
        (points[p], points[q])
        for p, q in np.argwhere(contested | contested.T).tolist()
        if (vectors[p] @ vectors[q] >= NEAR or reasons[p] & reasons[q]) and rank(p, q) > rank(q, p)
    ]
