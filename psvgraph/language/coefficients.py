"""Logistic regressions on sentence vectors. `python -m benchmarks.stance.fit_coefficients DATA` makes their file."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

FILE = Path(__file__).parent / "coefficients.npz"


def chance(name: str, features: NDArray[np.floating]) -> NDArray[np.float64]:
    """By the logistic regression of this name, for each row; rounded, so that last bits decide nothing."""
    weights = _fitted()[name]
    return np.asarray(expit((features * weights[:-1]).sum(axis=1) + weights[-1]).round(3))


def usual_favor(embedded_names: NDArray[np.float32]) -> NDArray[np.float64]:
    """From a concept's name alone, the chance that someone who takes a stance on it is in favour."""
    return chance("favor", embedded_names)


@cache
def _fitted() -> dict[str, NDArray[np.float64]]:
    with np.load(FILE) as arrays:
        return {name: array.astype(np.float64) for name, array in arrays.items()}
