"""Lays out one passage and many concepts for a single run of a network.

The *trunk* is the passage with a hypothesis about "it". Its tokens attend to each other alone, so it is computed
once. A *branch* is the words of one concept. They take the position of "it", the *fork*, and attend to themselves
and to the rest of the trunk.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

_EXACT = 128  # Distances up to this one have a row of their own in the table; longer ones share rows.
_LONGEST = 511
_CENTRE = 256
_SLOT_STEP = 8


@dataclass(frozen=True)
class Layout:
    """The ids to embed, their `positions`, the number that are the `trunk`, and the index of each branch's first.

    The rest have a row for each token and a column for each of its slots: the token in that slot, the row of their
    distance in the table of relative positions, and whether it is attended to.
    """

    tokens: NDArray[np.int64]
    positions: NDArray[np.int64]
    trunk: int
    fork: int
    starts: NDArray[np.int64]
    keys: NDArray[np.int64]
    distances: NDArray[np.int64]
    seen: NDArray[np.bool_]

    @property
    def kind(self) -> tuple[int, int]:
        """Layouts of one kind can share a run, and the arithmetic of each is the same as if it were alone."""
        return self.trunk, self.keys.shape[1]


def branch_slots(branch: Sequence[int]) -> int:
    """The key slots that a branch gets. Lay out together only branches that get the same number."""
    return -(-len(branch) // _SLOT_STEP) * _SLOT_STEP


def lay_out(trunk: Sequence[int], fork: int, branches: Sequence[Sequence[int]]) -> Layout:
    """`fork` is the index of the trunk token that the branches replace."""
    lengths = np.array([len(branch) for branch in branches], dtype=np.int64)
    starts = len(trunk) + np.cumsum(lengths) - lengths
    tokens = np.concatenate([trunk, *branches])
    first, length = np.repeat(starts, lengths), np.repeat(lengths, lengths)  # of each branch token's branch
    step = np.arange(len(trunk), len(tokens)) - first
    positions = np.concatenate([np.arange(len(trunk)), fork + step])

    own = np.arange(max(map(branch_slots, branches), default=0))
    keys = np.zeros((len(tokens), len(trunk) + len(own)), dtype=np.int64)
    keys[:, : len(trunk)] = np.arange(len(trunk))
    keys[len(trunk) :, len(trunk) :] = first[:, None] + np.minimum(own, length[:, None] - 1)
    seen = np.zeros(keys.shape, dtype=bool)
    seen[:, : len(trunk)] = True
    seen[len(trunk) :, fork] = False
    seen[len(trunk) :, len(trunk) :] = own < length[:, None]

    distances = positions[:, None] - positions[keys]
    # For a branch, the rest of the trunk comes after its last token.
    distances[len(trunk) :, fork + 1 : len(trunk)] -= length[:, None] - 1
    return Layout(tokens, positions, len(trunk), fork, starts, keys, table_rows(distances), seen)


def stacked(layouts: Sequence[Layout]) -> dict[str, NDArray[Any]]:
    """The tokens and the graph's other inputs, for layouts of one kind. Shorter ones repeat their last token."""
    steps = np.arange(max(len(layout.tokens) for layout in layouts))
    tokens, positions, keys, distances, seen = (
        np.stack([getattr(layout, name).take(steps, axis=0, mode="clip") for layout in layouts])
        for name in ("tokens", "positions", "keys", "distances", "seen")
    )
    return {
        "tokens": tokens,
        "positions": positions,
        "distances": np.arange(distances.min(), distances.max() + 1),
        "keys": keys,
        "offsets": distances - distances.min(),
        "mask": np.where(seen, np.float32(0), np.float32(-np.inf)),
        "trunk": np.array([layouts[0].trunk]),
    }


def plain(texts: int, length: int) -> dict[str, NDArray[Any]]:
    """The same for texts of one length with no branches."""
    return stacked([lay_out([0] * length, 0, [])] * texts)


def table_rows(distances: NDArray[np.int64]) -> NDArray[np.int64]:
    """DeBERTa's logarithmic buckets of relative position."""
    size = np.abs(distances)
    far = np.log(np.maximum(size, _EXACT) / _EXACT) / np.log(_LONGEST / _EXACT)
    buckets = np.where(size <= _EXACT, size, np.ceil(far * (_EXACT - 1)).astype(np.int64) + _EXACT)
    rows: NDArray[np.int64] = np.clip(np.sign(distances) * buckets + _CENTRE, 0, 2 * _CENTRE - 1)
    return rows
