"""The ways of telling how likely one argument is to answer another."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psvgraph.stages.outcome.reading import DebateFeatures

WAYS = ("similarity", "pdtb1", "pdtb2", "stance", "blend")
DEFAULT = "blend"
# These three are fitted on model-written debates by `python -m benchmarks.fit_links`. BLEND is in the order of `cues`.
BLEND = (0.07, 0.63, 0.16, 0.15)
THRESHOLD = 0.13  # Nine in ten true counters reach it.
LEAD = 0.06  # With it, at most one point in twenty is given a counter when its true one is taken out.
MOST_CANDIDATES = 5000  # The longest of a side, so that the time does too.
_BLOCK = 256

Rows = NDArray[np.intp]
LinkScores = NDArray[np.float32]


class CounterLink(NamedTuple):
    """Arguments by position: `counter` may answer `target`. It is `sure` if it fits no other target nearly as well."""

    target: int
    counter: int
    score: float
    sure: bool


def blocks(targets: Rows) -> list[Rows]:
    """Few enough at a time that their scores with a whole side fit in memory."""
    return [targets[start : start + _BLOCK] for start in range(0, len(targets), _BLOCK)]


def scores(reading: DebateFeatures, way: str, targets: Rows, counters: Rows) -> LinkScores:
    """A row for each target, and a column for each argument that may counter it."""
    said = reading.justification
    if way == "similarity":
        return np.asarray(said[targets] @ said[counters].T)
    if way == "pdtb1":
        return np.asarray(said[targets] @ reading.discourse[counters].T)
    if way == "pdtb2":
        opening: LinkScores = reading.first[targets] @ said[counters].T
        return np.asarray(np.maximum(scores(reading, "pdtb1", targets, counters), opening))
    if way == "stance":
        favor, against = ((reading.stances == value).astype(np.float32) for value in (1, -1))
        return np.asarray(favor[targets] @ against[counters].T + against[targets] @ favor[counters].T)
    return np.tensordot(np.array(BLEND, dtype=np.float32), cues(reading, targets, counters), axes=1)


def cues(reading: DebateFeatures, targets: Rows, counters: Rows) -> LinkScores:
    """What `blend` weighs: meaning, rare words, the claim against the reply, and its reasons against the opening."""
    claim, words = reading.assertion[targets], (reading.terms[targets] @ reading.terms[counters].T).toarray()
    return np.array(
        [
            scores(reading, "similarity", targets, counters),
            words,
            claim @ reading.justification[counters].T,
            reading.justification[targets] @ reading.assertion[counters].T,
        ],
        dtype=np.float32,
    )


def counter_links(reading: DebateFeatures) -> list[CounterLink]:
    """For each argument, its likeliest counter, if any: of the other side, and of no earlier round.

    One that shares a stance with it, and opposes none, comes last and is never sure.
    """
    links = []
    for side in (1, -1):
        own, others = (np.flatnonzero(reading.sides == each) for each in (side, -side))
        others = np.sort(others[np.argsort(-reading.words[others], kind="stable")[:MOST_CANDIDATES]])
        chosen, best_two = [], np.full((2, len(others)), THRESHOLD)
        for targets in blocks(own):
            found = scores(reading, DEFAULT, targets, others).round(4)
            found[reading.rounds[others] < reading.rounds[targets, None]] = -np.inf
            best_two = np.partition(np.vstack([best_two, found]), -2, axis=0)[-2:]
            for target, row in zip(targets.tolist(), found, strict=True):
                if len(above := np.flatnonzero(row >= THRESHOLD)):
                    products = reading.stances[others[above]] * reading.stances[target]
                    only_agrees = (products > 0).any(axis=1) & (products >= 0).all(axis=1)
                    first = np.lexsort((-row[above], only_agrees))[0]
                    chosen.append((target, above[first], round(float(row[above[first]]), 4), only_agrees[first]))
        links += [
            CounterLink(target, int(others[b]), score, bool(not agrees and score - best_two[0, b] >= LEAD))
            for target, b, score, agrees in chosen
        ]
    return sorted(links)
