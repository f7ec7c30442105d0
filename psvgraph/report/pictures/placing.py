"""Places things in a plane so that their distances are as near as may be to given ones."""

import numpy as np
from numpy.typing import NDArray

_STEPS, _TO_ITS_SEAT = 200, 0.08
Places = NDArray[np.float64]


def placed(apart: Places) -> Places:
    """Within the unit circle. Each has its own seat on that circle, and leaves it only as far as the distances pull.

    So things whose distances are much alike stay where they are, and chance does not shuffle them.
    """
    size = len(apart)
    angles = (np.pi if size <= 2 else np.pi / 2) - 2 * np.pi * np.arange(size) / size
    seats = np.column_stack([np.cos(angles), -np.sin(angles)])
    apart = apart * _distances(seats).sum() / (apart.sum() or 1)
    # Allies in opposite seats cannot pass the others step by step, so classical scaling gives a second start.
    centring = np.eye(size) - 1 / size
    values, vectors = np.linalg.eigh(-centring @ apart**2 @ centring / 2)
    scaled = vectors[:, -2:] * np.sqrt(values[-2:].clip(min=0))
    left, _, right = np.linalg.svd(scaled.T @ seats, full_matrices=False)
    ends = [_settled(start, apart, seats) for start in (seats, scaled @ left @ right + 0.01 * seats)]

    def misfit(places: Places) -> float:
        moved = size * _TO_ITS_SEAT / (1 - _TO_ITS_SEAT) * ((places - seats) ** 2).sum()
        return round(float(((_distances(places) - apart) ** 2).sum() / 2 + moved), 6)

    best = min(ends, key=misfit)
    return np.asarray(best / (np.linalg.norm(best, axis=1).max() or 1))


def _settled(places: Places, apart: Places, seats: Places) -> Places:
    """Each step of SMACOF lessens the misfit."""
    for _ in range(_STEPS):
        pulls = apart / _distances(places).clip(min=1e-9)
        best = (pulls.sum(axis=1)[:, None] * places - pulls @ places) / len(places)
        places = (1 - _TO_ITS_SEAT) * best + _TO_ITS_SEAT * seats
    return places


def _distances(places: Places) -> Places:
    return np.asarray(np.linalg.norm(places[:, None] - places, axis=2))
