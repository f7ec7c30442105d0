"""Persuasiveness from 1 to 6: a linear SVM on the logarithms of the ten features."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from psvgraph.stages.outcome import stored
from psvgraph.stages.outcome.features import NAMES
from psvgraph.support import File

KIND = "persuasiveness"
LOWEST, HIGHEST = 1, 6
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Persuasiveness:
    """A `relative` model was trained on ranks within an issue, and so compares an argument with its own debate."""

    weights: dict[str, float]
    intercept: float
    relative: bool
    trained_on: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.weights.keys() != set(NAMES):
            raise ValueError(self.weights)

    def strengths(self, counts: NDArray[Any]) -> Floats:
        """For all the arguments of one debate. `levels` rounds them."""
        return np.asarray(inputs(counts, self.relative) @ [self.weights[name] for name in NAMES] + self.intercept)


def inputs(counts: NDArray[Any], relative: bool) -> Floats:
    logs = np.log1p(counts, dtype=np.float64)
    return np.asarray(logs - logs.mean(axis=0) if relative else logs)


def levels(strengths: Floats) -> NDArray[np.int64]:
    return np.clip(np.rint(strengths), LOWEST, HIGHEST).astype(np.int64)


def load_persuasiveness(file: File | None = None) -> Persuasiveness:
    return stored.load(KIND, file, Persuasiveness)
