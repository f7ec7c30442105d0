"""Gathers the sentences and wordings that say one thing."""

import numpy as np
from numpy.typing import NDArray

from psvgraph.stages.points.sample import Sample, unit

Members = NDArray[np.bool_]

# The tuned vectors were fitted so that a text makes a point with even odds at this cosine.
NEAR = 0.3
# Being nearer than this adds nothing, so that copies of one sentence do not outweigh many wordings of another.
_SAME = 0.8
# A sentence of the other side counts as this much further off: "it deters" is near "it does not deter".
_ACROSS = 0.15
# A wording must gain at least what one other sentence at a cosine of 0.4 would give it.
_LEAST_GAIN = 0.1


def gather(sample: Sample, most: int) -> list[Members]:
    """At most `most` gatherings. A row belongs to the nearest one, or to none."""
    if not (seeds := _cover(sample, most)):
        return []
    across = _ACROSS * (sample.signs[seeds, None] * sample.signs < 0)
    members = _members(sample.vectors[seeds] @ sample.vectors.T - across)
    centres = unit((members * sample.weights) @ sample.vectors)
    return [rows for rows in _members(centres @ sample.vectors.T - across) if rows.any()]


def _members(cosines: NDArray[np.floating]) -> Members:
    return np.asarray((cosines >= NEAR) & (np.arange(len(cosines))[:, None] == cosines.argmax(axis=0)))


def _cover(sample: Sample, most: int) -> list[int]:
    """Take again and again the wording that brings what other people say nearest to one that was taken."""
    near = sample.vectors @ sample.worded.T
    for sign in (1, -1):
        near[sample.signs == sign] -= np.float32(_ACROSS) * (sample.signs[: near.shape[1]] == -sign)
    np.clip(near, NEAR, _SAME, out=near)
    near[sample.people[:, None] == sample.people[: near.shape[1]]] = NEAR
    near -= NEAR
    reached, gains = np.zeros(len(near), dtype=np.float32), sample.weights @ near
    taken: list[int] = []
    while len(taken) < most and gains.max(initial=0) > _LEAST_GAIN:
        taken.append(pick := int(gains.argmax()))
        for row in np.flatnonzero(near[:, pick] > reached):
            gains -= sample.weights[row] * (near[row].clip(reached[row], near[row, pick]) - reached[row])
            reached[row] = near[row, pick]
    return taken
