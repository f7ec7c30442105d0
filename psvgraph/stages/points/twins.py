"""Has the reader of points check the nearest pairs of drafts, since vectors miss twins that share no words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from psvgraph.domain import FOR
from psvgraph.stages.points.drafts import Draft, are_opposed, nearness
from psvgraph.stages.points.reader import load_reader

# Twins have this nearness, to which up to `_MUTUAL` is added if each wording makes the other.
# Both were set by reading 170 pairs of points of eight public files.
_ENOUGH, _MUTUAL = 0.6, 0.4
_MOST_PAIRS = 30  # They take under a second.


def without_twins(drafts: Sequence[Draft]) -> list[Draft]:
    """Of two twins, the earlier takes the other's members."""
    pairs = [(nearness(*pair), pair) for pair in combinations(drafts, 2) if not are_opposed(*pair)]
    kept = {draft: draft for draft in drafts}
    for near, (one, other) in sorted(pairs, key=lambda each: -each[0])[:_MOST_PAIRS]:
        if near + _MUTUAL >= _ENOUGH and one in kept and other in kept:
            mutual = np.sqrt(_makes(one.wording.text, other.wording.text) * _makes(other.wording.text, one.wording.text))
            if near + _MUTUAL * mutual >= _ENOUGH and mutual > 0.5:
                kept[one] = replace(kept[one], makers=kept[one].makers | kept.pop(other).makers)
    return list(kept.values())


def _makes(passage: str, point: str) -> float:
    return _read(passage, point)[FOR]
def _read(a,b): return tuple(np.exp(load_reader().read(a,b)).tolist())
