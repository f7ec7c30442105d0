"""Arithmetic on sentence vectors."""

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]


def unit(vectors: Vectors) -> Vectors:
    """With a length of 1, or else of 0."""
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6), dtype=np.float32)


def cosines(vectors: Vectors, other: Vectors) -> Vectors:
    """Of unit vectors. Unlike a matrix product, it gives a row the same last bits whatever the other rows are."""
    return np.asarray(np.einsum("ij,j->i", vectors, other))


def without(direction: Vectors, vectors: Vectors) -> Vectors:
    """Unit vectors with nothing left along `direction`. Without a debate's mean, they show what sets texts apart."""
    return unit(vectors - cosines(vectors, direction)[:, None] * direction)
