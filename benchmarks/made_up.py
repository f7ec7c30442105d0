"""Vectors whose stances are given, and not read by a model."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Argument, Column, Concept, Debate, Perspective, Point, Roster, StanceTable, Vectors


class _Quotes(dict[int, str]):
    def __missing__(self, row: int) -> str:
        return "A made-up quote."


def vectors_of(
    arguments: tuple[Argument, ...], psv: NDArray[np.float64], concepts: int, under: Mapping[int, int] | None = None
) -> Vectors:
    """The first columns of `psv` are for so many `concepts`, and any others for points. A sure stance counts.

    `under` gives the topic of each claim, both by their numbers among the points. The other points are then topics.
    """
    debate = Debate("made up", None, arguments)
    roster = Roster.of(debate)
    columns = [Column(each, each[:, ::2].max(axis=1) > 0.65, _Quotes()) for each in psv.swapaxes(0, 1)]

    def table(perspectives: Sequence[Perspective], some: Sequence[Column]) -> StanceTable:
        return StanceTable(arguments, roster.voices, tuple(perspectives), tuple(some))

    on_concepts = table([Concept(str(c), "shared", False, 0.5) for c in range(concepts)], columns[:concepts])
    parents = {claim: f"p{topic}" for claim, topic in (under or {}).items()}
    points = [
        Point(f"p{c}", str(c), "found", is_topic=bool(parents) and c not in parents, parent=parents.get(c))
        for c in range(len(columns) - concepts)
    ]
    on_points = table(points, columns[concepts:])
    return Vectors(debate, roster, on_concepts, on_points, {}, {})
