"""Persuasiveness from 1 to 6: linear in an argument's vector and length, or in the paper's ten features."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.embedding import DIMENSIONS
from psvgraph.stages.outcome import stored
from psvgraph.stages.outcome.features import NAMES
from psvgraph.support import File

KIND = "persuasiveness"
LOWEST, HIGHEST = 1, 6
WORDS = "words"
SHIPPED = {"vectors": "persuasiveness.json", "paper": "persuasiveness-paper.json"}
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Persuasiveness:
    """`weights` are of the logarithms of the ten features or, if there are weights for the `vector`, of the words.

    A `relative` model was trained on ranks within an issue, and so compares an argument with its own debate.
    """

    weights: dict[str, float]
    intercept: float
    relative: bool
    trained_on: list[str] = field(default_factory=list)
    vector: list[float] = field(default_factory=list)

    def __post_init__(self) -> None:
        if (set(self.weights), len(self.vector)) not in ((set(NAMES), 0), ({WORDS}, DIMENSIONS)):
            raise ValueError(self.weights)

    def strengths(self, counts: NDArray[Any], words: NDArray[Any], meanings: NDArray[Any]) -> Floats:
        """For all the arguments of one debate. `levels` rounds them."""
        if self.vector:
            table, weights = with_length(meanings, words), [*self.vector, self.weights[WORDS]]
        else:
            table, weights = np.log1p(counts, dtype=np.float64), [self.weights[name] for name in NAMES]
        return np.asarray((table - table.mean(axis=0) * self.relative) @ weights + self.intercept)


def with_length(meanings: NDArray[Any], words: NDArray[Any]) -> Floats:
    return np.column_stack([meanings, np.log1p(words, dtype=np.float64)])


def levels(strengths: Floats) -> NDArray[np.int64]:
    return np.clip(np.rint(strengths), LOWEST, HIGHEST).astype(np.int64)


def load_persuasiveness(model: File | None = None) -> Persuasiveness:
    """From a file, or else the shipped one of this name."""
    name = str(model or "vectors")
    if model is None or (name in SHIPPED and not Path(name).is_file()):
        model = Path(__file__).with_name(SHIPPED[name])
    return stored.load(KIND, model, Persuasiveness)
