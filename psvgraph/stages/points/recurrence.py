"""Tells which points of two questions are one. A wrong link is worse than a missed one."""

import re
from collections.abc import Sequence

import numpy as np

from psvgraph.domain import FOR
from psvgraph.language.embedding import concept_embedder, point_embedder
from psvgraph.language.kits import ENGLISH, Kit
from psvgraph.stages.points.reader import Read
from psvgraph.support import SILENT, Progress

# The reader is 99% sure that "Buses are often late" says "Trams are often late", and the tuned vectors agree. So the
# plain vectors must be near too, and the nearer the less sure the reader is.
_NEAR = 0.65
_ALIKE_AND_SURE = ((0.75, 0.9), (0.55, 0.995))
# "It is too vague" means something else under each question.
_LEANS_ON_ITS_QUESTION = re.compile(r"(it|its|this|that|these|those|they|their|he|she|such)\b", re.IGNORECASE)


def same_points(
    own: Sequence[str], others: Sequence[str], progress: Progress = SILENT, kit: Kit = ENGLISH
) -> list[tuple[int, int]]:
    """The positions of the pairs that are near, and of which each makes the other."""
    tuned, plain = (
        each.embed(own) @ each.embed(others).T
        for each in (point_embedder(progress, kit), concept_embedder(kit, progress))
    )
    read = Read(kit)

    def same(a: int, b: int) -> bool:
        needed = [sure for alike, sure in _ALIKE_AND_SURE if plain[a, b] >= alike]
        return bool(needed) and all(
            not _LEANS_ON_ITS_QUESTION.match(one) and np.exp(read([(one, other)])[0, FOR]) >= min(needed)
            for one, other in ((own[a], others[b]), (others[b], own[a]))
        )

    return [(a, b) for a, b in np.argwhere(tuned >= _NEAR).tolist() if same(a, b)]
