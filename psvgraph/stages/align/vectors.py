"""Vectors of concept names, each computed once per run."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.embedding import Embedder

Vector = NDArray[np.float32]


class NameVectors:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._known: dict[str, Vector] = {}

    def prepare(self, names: Iterable[str]) -> None:
        """Embed these together, which is far faster than one by one."""
        if new := sorted(set(names) - self._known.keys()):
            self._known.update(zip(new, self._embedder.embed(new), strict=True))

    def __getitem__(self, name: str) -> Vector:
        if name not in self._known:
            self.prepare([name])
        return self._known[name]

    def nearest(self, pairs: Sequence[tuple[str, str]], least: float) -> dict[str, str]:
        """For each first name, the nearest of the second ones that it is paired with, at this `least` cosine."""
        self.prepare(name for pair in pairs for name in pair)
        ranked = sorted((cosine(self[first], self[second]), first, second) for first, second in pairs)
        return {first: second for similarity, first, second in ranked if similarity >= least}


def cosine(a: Vector, b: Vector) -> float:
    """Of unit vectors; rounded, so that the last bits of a float decide nothing."""
    return round(float(a @ b), 4)
