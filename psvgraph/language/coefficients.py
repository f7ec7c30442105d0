"""Logistic regressions on sentence vectors. `benchmarks/stance/fit_coefficients.py` makes their file."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from psvgraph.language.kits import Kit


def chance(name: str, features: NDArray[np.floating], kit: Kit) -> NDArray[np.float64]:
    """By the logistic regression of this name, for each row; rounded, so that last bits decide nothing."""
    weights = _fitted(kit)[name]
    return np.asarray(expit((features * weights[:-1]).sum(axis=1) + weights[-1]).round(3))


def usual_favor(embedded_names: NDArray[np.float32], kit: Kit) -> NDArray[np.float64]:
    """From a concept's name alone, the chance that someone who takes a stance on it is in favour."""
    return chance("favor", embedded_names, kit)


@cache
def _fitted(kit: Kit) -> dict[str, NDArray[np.float64]]:
    with np.load(kit.file("coefficients")) as arrays:
        return {name: array.astype(np.float64) for name, array in arrays.items()}
