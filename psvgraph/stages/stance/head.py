"""The fitted coefficients that turn DeBERTa's states into probabilities. `benchmarks/fit_head.py` makes them."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Probabilities

FILE = Path(__file__).parent / "head.npz"


def probabilities(features: NDArray[np.float32], fitted: Mapping[str, NDArray[Any]] | None = None) -> Probabilities:
    """A row of against, neutral and for, for each row of features. `fitted` stands in for the shipped coefficients."""
    fitted = fitted or _coefficients()
    hidden = np.maximum(0, (features - fitted["centre"]) / fitted["spread"] @ fitted["hidden"] + fitted["hidden_bias"])
    logits = hidden @ fitted["output"] + fitted["output_bias"]
    odds: Probabilities = np.exp(logits - logits.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds


def usual_favor(embedded_names: NDArray[np.float32]) -> NDArray[np.float64]:
    """From a concept's name alone, the chance that someone who takes a stance on it is in favour."""
    fitted = _coefficients()
    return np.asarray(1 / (1 + np.exp(-(embedded_names @ fitted["favor"] + fitted["favor_bias"])))).round(3)


@cache
def version() -> str:
    return hashlib.sha256(FILE.read_bytes()).hexdigest()[:8]


@cache
def _coefficients() -> dict[str, NDArray[np.float64]]:
    with np.load(FILE) as arrays:
        return {name: array.astype(np.float64) for name, array in arrays.items()}
