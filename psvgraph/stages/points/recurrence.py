"""Tells which points of two questions are one. A wrong link is worse than a missed one."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from psvgraph.domain import FOR
from psvgraph.stages.points.reader import load_reader
from psvgraph.stages.points.vectors import point_embedder
from psvgraph.support import SILENT, Progress

_NEAR, _SURE = 0.6, 0.9
# "It is too vague" means something else under each question.
_LEANS_ON_ITS_QUESTION = re.compile(r"(it|its|this|that|these|those|they|their|he|she|such)\b", re.IGNORECASE)


def same_points(own: Sequence[str], others: Sequence[str], progress: Progress = SILENT) -> list[tuple[int, int]]:
    """The positions of the pairs that are near, and of which each makes the other."""
    embedder = point_embedder(progress)
    load_reader(progress)
    near = np.argwhere(embedder.embed(own) @ embedder.embed(others).T >= _NEAR).tolist()
    return [(a, b) for a, b in near if _makes(own[a], others[b]) and _makes(others[b], own[a])]


@lru_cache(maxsize=4096)
def _makes(one: str, other: str) -> bool:
    return not _LEANS_ON_ITS_QUESTION.match(one) and bool(np.exp(load_reader().read(one, other)[FOR]) >= _SURE)
