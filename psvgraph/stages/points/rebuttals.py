"""Which claims contradict which."""

from collections.abc import Collection, Sequence
from itertools import combinations

import numpy as np

from psvgraph.domain import AGAINST, FoundPoint
from psvgraph.language.embedding import Embedder
from psvgraph.stages.points.pieces import is_negated
from psvgraph.stages.points.reader import Read

_NEAR = 0.5  # Claims with a lower cosine are on different matters, and are not read.
_SURE = 0.7


def find_rebuttals(
    points: Sequence[FoundPoint], embedder: Embedder, read: Read, settled: Collection[str] = ()
) -> list[tuple[FoundPoint, FoundPoint]]:
    """Pairs of claims of which the reader finds that each denies the other. Two `settled` ids are not read.

    The first rebuts the second: it is the one with a negation, or else the later one.
    """
    claims = [each for each in points if each.kind == "claim"]
    vectors = dict(zip(claims, embedder.embed([each.text for each in claims]), strict=True))
    unread = (pair for pair in combinations(claims, 2) if not all(each.id in settled for each in pair))
    near = [(one, other) for one, other in unread if vectors[one] @ vectors[other] >= _NEAR]
    logs = read([pair for one, other in near for pair in ((one.text, other.text), (other.text, one.text))])
    opposed = np.exp(logs[:, AGAINST]).reshape(-1, 2).min(axis=1) >= _SURE
    return [
        (one, other) if is_negated(one.text) and not is_negated(other.text) else (other, one)
        for (one, other), each in zip(near, opposed, strict=True)
        if each
    ]
