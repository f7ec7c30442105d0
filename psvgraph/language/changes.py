"""The fitted changes to pretrained models that come with psvgraph."""

import hashlib
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


@cache
def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()[:8]


def changes_in(file: Path) -> dict[str, NDArray[np.float32]]:
    """What to add to each matrix of a model, with a row for each input. The file has each as two thin factors."""
    with np.load(file) as fitted:
        names = [key.removesuffix(".up") for key in fitted if key.endswith(".up")]
        return {name: np.matmul(fitted[f"{name}.down"], fitted[f"{name}.up"], dtype=np.float32) for name in names}
