"""Seeded clustering. Importing scikit-learn for it would take a third of the time that a correction may."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

_STARTS, _MOST_STEPS, _SAMPLE = 10, 100, 2000
Points = NDArray[np.float64]


def k_means(points: Points, count: int) -> NDArray[np.intp]:
    """Each point's cluster, by the best of several starts, which run side by side."""
    return _k_means(points.tobytes(), len(points), count)


@lru_cache(maxsize=200)  # Leaving out a perspective that nobody contests leaves the points as they were.
def _k_means(data: bytes, size: int, count: int) -> NDArray[np.intp]:
    points, random = np.frombuffer(data).reshape(size, -1), np.random.default_rng(0)
    centres = points[random.integers(size, size=(_STARTS, 1))]
    for _ in range(count - 1):  # The further a point is from the centres so far, the likelier it is to be the next.
        far = _squared_distances(points, centres).min(axis=2).cumsum(axis=1)
        picks = (far < random.random((_STARTS, 1)) * far[:, -1:]).sum(axis=1)
        centres = np.concatenate([centres, points[picks, None]], axis=1)
    for _ in range(_MOST_STEPS):
        distances, before = _squared_distances(points, centres), centres
        members = np.eye(count)[distances.argmin(axis=2)].swapaxes(1, 2)
        centres = members @ points / np.maximum(members.sum(axis=2, keepdims=True), 1)
        if np.array_equal(centres, before):
            break
    return np.asarray(distances[distances.min(axis=2).sum(axis=1).argmin()].argmin(axis=1))


def silhouette(points: Points, labels: NDArray[np.intp]) -> float:
    """From -1 to 1: how much nearer a sample of the points is to their own clusters than to the next."""
    rows = np.random.default_rng(0).permutation(len(points))[:_SAMPLE]
    members = labels[rows, None] == np.unique(labels[rows])
    others = members.sum(axis=0) - members
    means = np.sqrt(_squared_distances(points[rows], points[rows])) @ members / np.maximum(others, 1)
    own, nearest = means[members], np.where(members, np.inf, means).min(axis=1)
    return float(np.mean((nearest - own) / np.maximum(own, nearest) * (others[members] > 0)))


def _squared_distances(points: Points, centres: Points) -> Points:
    squares = (points**2).sum(axis=1)[:, None] + (centres**2).sum(axis=-1)[..., None, :]
    return np.asarray(np.maximum(squares - 2 * points @ centres.swapaxes(-1, -2), 0))
