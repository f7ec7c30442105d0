"""Gathers sentences that say one thing. All is done on unit vectors without the debate's mean direction."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float32]

# The tuned vectors were fitted so that a text makes a point with even odds at this cosine.
NEAR = 0.3
_SAME = 0.7
_JOIN = 0.35
_MERGE = 0.55
_ROUNDS = 3


@dataclass(frozen=True, eq=False)
class Said:
    """Sentences. `signs` are 1 for pro, -1 for con and 0 for neither."""

    vectors: Rows
    people: NDArray[np.intp]
    weights: Rows
    signs: Rows


def unit(vectors: Rows) -> Rows:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6), dtype=np.float32)


def gather(said: Said, seeds: NDArray[np.intp], most: int) -> Rows:
    """The centres of at most `most` gatherings, no two of which are twins. `seeds` are the rows that may start one."""
    centres = said.vectors[_cover(said, seeds, most)]
    for _ in range(_ROUNDS):
        if len(centres):
            centres = _merged(said, members(said, centres, _JOIN) * said.weights)
    return centres


def members(said: Said, centres: Rows, least: float) -> NDArray[np.bool_]:
    """For each centre, the sentences that are near it and nearer to no other."""
    cosines = centres @ said.vectors.T
    return np.asarray((cosines >= least) & (np.arange(len(centres))[:, None] == cosines.argmax(axis=0)))


def _cover(said: Said, seeds: NDArray[np.intp], most: int) -> list[int]:
    """Take again and again the sentence that brings other people's sentences nearest to one that was taken."""
    near = said.vectors @ said.vectors[seeds].T
    np.clip(near, NEAR, _SAME, out=near)
    near[said.people[:, None] == said.people[seeds]] = NEAR
    reached = np.full(len(near), NEAR, dtype=np.float32)
    gains = said.weights @ near - NEAR * said.weights.sum()
    taken: list[int] = []
    while len(taken) < most and len(gains) and gains.max() > 0.1:
        pick = int(gains.argmax())
        taken.append(int(seeds[pick]))
        rows = np.flatnonzero(near[:, pick] > reached)
        old, new = reached[rows, None], near[rows, pick, None]
        gains -= said.weights[rows] @ (np.clip(near[rows], old, new) - old)
        reached[rows] = new[:, 0]
    return taken


def _merged(said: Said, shares: Rows) -> Rows:
    """Join the nearest two gatherings while they are twins. Those of opposite sides never are."""
    shares = shares[shares.any(axis=1)]
    sums, sizes, signs = shares @ said.vectors, shares.sum(axis=1), shares @ said.signs
    while len(sums) > 1:
        leans = signs / sizes
        alike = np.triu(unit(sums) @ unit(sums).T, 1) * (np.abs(leans[:, None] - leans) < 1)
        first, second = np.unravel_index(alike.argmax(), alike.shape)
        if alike[first, second] < _MERGE:
            break
        for totals in (sums, sizes, signs):
            totals[first] += totals[second]
        sums, sizes, signs = (np.delete(totals, second, axis=0) for totals in (sums, sizes, signs))
    return unit(sums[np.argsort(-sizes, kind="stable")])
