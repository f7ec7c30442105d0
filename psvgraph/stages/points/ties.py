"""Puts the points in order, and ties each to its concepts and to the points that it rebuts."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import FoundPoint, Point, Stances
from psvgraph.language.words import find_words
from psvgraph.stages.points.finder import COMMON_SHARE


def tied_points(
    sources: Mapping[str, FoundPoint],
    said: Stances,
    people: NDArray[np.intp],
    named: Mapping[str, set[int]],
    rebuttals: Sequence[tuple[str, str]],
) -> list[Point]:
    """The most made first. `named` has, for each concept, the rows of the arguments that name it.

    A point is about the concepts in its wording, and those that half of its makers name, if two do.
    """
    points = {}
    for text, column in said.items():
        values = np.array([each.value * each.counted for each in column])
        makers = set(np.flatnonzero(values > 0).tolist())
        about = [c for c, rows in named.items() if find_words(c, text) or len(rows & makers) >= max(2, len(makers) / 2)]
        rebuts = sorted(other for point, other in rebuttals if point == text)
        count = int((np.bincount(people, weights=values) > 0).sum())
        rare = sources[text].rare and count < COMMON_SHARE * len(np.unique(people))
        points[Point(text, sources[text].source, rare, tuple(sorted(about)), tuple(rebuts))] = count
    return sorted(points, key=lambda point: -points[point])
