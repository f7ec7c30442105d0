"""Has the reader of points check the nearest pairs of drafts, since vectors miss twins that share no words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from psvgraph.domain import FOR
from psvgraph.stages.points.drafts import TWIN, DraftPoint, are_opposed, nearness
from psvgraph.stages.points.reader import load_reader

# Twins are this near, and the reader is this sure that each makes the other. Set by reading 170 pairs from eight files.
_NEAR, _SURE = 0.25, 0.9
_MOST_PAIRS = 30  # They take under a second.


def without_twins(drafts: Sequence[DraftPoint]) -> list[DraftPoint]:
    """Of two twins, the earlier stays, and takes the other's makers. Both sides may make one point."""
    pairs = [pair for pair in combinations(drafts, 2) if nearness(*pair) >= (TWIN if are_opposed(*pair) else _NEAR)]
    kept = {draft: draft for draft in drafts}
    for one, other in sorted(pairs, key=lambda pair: -nearness(*pair))[:_MOST_PAIRS]:
        if one in kept and other in kept and _makes(one, other) and _makes(other, one):
            kept[one] = replace(kept[one], makers=kept[one].makers | kept.pop(other).makers)
    return list(kept.values())


def _makes(one: DraftPoint, other: DraftPoint) -> bool:
    return bool(np.exp(load_reader().read(one.wording.text, other.wording.text)[FOR]) >= _SURE)
