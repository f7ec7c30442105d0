"""The fitted changes to pretrained models that come with psvgraph."""

import hashlib
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


@cache
def digest(file: Path | None) -> str:
    return hashlib.sha256(file.read_bytes() if file else b"").hexdigest()[:8]


def changes_in(file: Path | None) -> dict[str, NDArray[np.float32]]:
    """What to add to each tensor of a model, by its name.

    The file has a change as it is, as so many `steps` of one `step`, or as two thin factors with a row for each input.
    """
    if file is None:
        return {}
    found = {}
    with np.load(file) as fitted:
        for name, _, form in (key.rpartition(".") for key in fitted):
            if form == "change":
                found[name] = fitted[f"{name}.change"].astype(np.float32)
            elif form == "steps":
                found[name] = fitted[f"{name}.steps"] * fitted[f"{name}.step"]
            elif form == "up":
                found[f"{name}.weight"] = np.matmul(fitted[f"{name}.down"], fitted[f"{name}.up"], dtype=np.float32).T
    return found


@cache
def head_in(file: Path, layers: int) -> list[tuple[NDArray[np.float64], NDArray[np.float64]]]:
    """The weights and the bias of each step that turns a state after so many layers into answers."""
    with np.load(file) as fitted:
        names = (name for name in ("pooler", "classifier", f"heads.{layers}") if f"{name}.bias" in fitted)
        return [(fitted[f"{x}.weight"].astype(np.float64), fitted[f"{x}.bias"].astype(np.float64)) for x in names]
