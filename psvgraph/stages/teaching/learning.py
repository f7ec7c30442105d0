"""Learns a point from some answers' yes and no, on top of what a model said of all."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.stages.teaching.regression import Floats, chance, fit, logit

Sketches = NDArray[np.int8]

_DIMENSIONS, _UNIT = 64, 127
# Before any check, how far a logit may move: with an answer's meaning, for all answers alike, and with itself.
_BY_MEANING, _FOR_ALL, _BY_LOGIT = 2.2, 0.8, 0.25


def sketches_of(sentences: Sequence[NDArray[np.float32]]) -> Sketches:
    """From the vectors of each answer's sentences to a short row that tells it from the other answers."""
    means = np.array([each.sum(axis=0) / max(len(each), 1) for each in sentences], dtype=np.float64)
    means -= means.mean(axis=0)
    short = means @ np.linalg.eigh(means.T @ means)[1][:, -_DIMENSIONS:]
    return (
        np.asarray(_UNIT * short / np.linalg.norm(short, axis=1, keepdims=True).clip(min=1e-6)).round().astype(np.int8)
    )


def taught(chances: Floats, sketches: Sketches, said: Mapping[int, bool]) -> Floats:
    """The chance that each answer makes the point, given the model's `chances` and what was `said` of some rows."""
    logits, rows = logit(chances), sorted(said)
    features = np.column_stack([sketches * (_BY_MEANING / _UNIT), np.full(len(logits), _FOR_ALL), _BY_LOGIT * logits])
    weights, _ = fit(features[rows], logits[rows], np.array([said[row] for row in rows], dtype=bool))
    return chance(logits + features @ weights).round(4)
