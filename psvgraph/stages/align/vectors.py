"""Vectors of concept names, each computed once per run."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.embedding import Remembering

Vector = NDArray[np.float32]


class NameVectors(Remembering):
    def nearest(self, pairs: Sequence[tuple[str, str]], least: float) -> dict[str, str]:
        """For each first name, the nearest of the second ones that it is paired with, at this `least` cosine."""
        self.prepare(name for pair in pairs for name in pair)
        ranked = sorted((cosine(self[first], self[second]), first, second) for first, second in pairs)
        return {first: second for similarity, first, second in ranked if similarity >= least}


def cosine(a: Vector, b: Vector) -> float:
    """Of unit vectors; rounded, so that the last bits of a float decide nothing."""
    return round(float(a @ b), 4)
