"""Someone who says that it is no deterrent is not counted as for "deterrent"."""

from dataclasses import replace

import numpy as np

from psvgraph.domain import Point, StanceTable
from psvgraph.language.english.words import stems


def without_denied(concepts: StanceTable, points: StanceTable) -> StanceTable:
    """Who denies a point, or makes one that rebuts it, is not counted as sharing its makers' stance on its concepts.

    The stance model sees only that both speak well of deterrence. What the user set stays.
    """
    counted, said = concepts.counted.copy(), points.counted_values
    statements = [each for each in points.perspectives if isinstance(each, Point)]
    for p, point in enumerate(statements):
        makers = said[:, p] > 0
        rebutting = [q for q, other in enumerate(statements) if point.text in other.rebuts]
        opposed = ((said[:, p] < 0) | (said[:, rebutting] > 0).any(axis=1)) & ~makers
        for c, concept in enumerate(concepts.perspectives if opposed.any() else ()):
            if not concept.subject and (concept.name in point.concepts or _is_in(concept.name, point.text)):
                usual = np.sign(concepts.counted_values[makers, c].sum())
                misread = opposed & (concepts.values[:, c] * usual > 0)
                misread[list(concepts.columns[c].model_values)] = False
                counted[misread, c] = False
    columns = (replace(column, counted=counted[:, c]) for c, column in enumerate(concepts.columns))
    return replace(concepts, columns=tuple(columns))


def _is_in(concept: str, text: str) -> bool:
    """Also as the noun for one of its verbs: "deterrent" is in "it deters", but "careers" is not in "care costs"."""
    written = set(stems(text))
    doubled = {stem + stem[-1] for stem in written if len(stem) > 3}
    wanted = stems(concept)
    return bool(wanted) and all(stem in written or stem in doubled for stem in wanted)
