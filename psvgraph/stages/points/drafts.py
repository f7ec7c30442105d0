"""Gives each gathering its best wording, and joins those that turn out to be one point."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from psvgraph.stages.points.gathering import NEAR, Members
from psvgraph.stages.points.sample import Rows, Sample, unit
from psvgraph.stages.points.wordings import Wording

# From this `nearness` on, two drafts are one point. A word in common is worth `_SAME_WORD` more.
# Both were set by reading the nearest pairs of points in seven public files.
TWIN = 0.48
_SAME_WORD = 0.12
# They are one point too if this share of those who make one make the other.
_SHARED = 0.6
# A gathering only takes a side if a bare verdict fits it better than any reason by this much.
_VERDICT_LEAD = 0.2


@dataclass(frozen=True, eq=False)
class DraftPoint:
    """A gathering, worded by row `row` of the sample. `cosines` are those of that row with all.

    `fit` is the wording's cosine with what the other members say, less its cost.
    `lean` runs from con at -1 to pro at 1. `makers` are the members that are near the wording itself.
    """

    members: Members
    makers: Members
    centre: Rows
    wording: Wording
    row: int
    cosines: Rows
    fit: float
    lean: float


def draft_points(sample: Sample, gatherings: list[Members]) -> list[DraftPoint]:
    """No two are twins, and each gives a reason."""
    drafts = [draft for members in gatherings if (draft := _draft(sample, members))]
    while len(drafts) > 1:
        # Average linkage, since the centre of a large gathering is near everything.
        apart = [max(0.0, 2 - _likeness(sample, *pair)) for pair in combinations(drafts, 2)]
        labels = fcluster(linkage(apart, "average"), 1, "distance")
        if labels.max() == len(drafts):
            break
        groups = ([draft for draft, own in zip(drafts, labels, strict=True) if own == label] for label in set(labels))
        drafts = [_joined(sample, group) for group in groups]
    return drafts


def _joined(sample: Sample, twins: list[DraftPoint]) -> DraftPoint:
    joined = _draft(sample, np.any([twin.members for twin in twins], axis=0)) if len(twins) > 1 else None
    return joined or twins[0]


def is_twin(sample: Sample, draft: DraftPoint, vector: Rows, negated: bool) -> bool:
    """Whether a statement from outside the sample is that point. Its denial is not."""
    nearest = max(sample.vectors[draft.row] @ vector, draft.centre @ vector)
    shared = _share(sample, draft, sample.vectors @ vector)
    return negated == draft.wording.negated and bool(nearest >= TWIN or shared >= _SHARED)


def _draft(sample: Sample, members: Members) -> DraftPoint | None:
    rows = np.flatnonzero(members)
    lean = float(np.average(sample.signs[rows], weights=sample.weights[rows]))
    own = rows[(rows < len(sample.wordings)) & (sample.signs[rows] * lean >= 0)]
    if not len(own):
        return None
    weighted = sample.weights[rows, None] * sample.vectors[rows]
    others = unit((sample.people[own, None] != sample.people[rows]) @ weighted)
    fits = (sample.vectors[own] * others).sum(axis=1) - [sample.wordings[row].cost for row in own]
    best = int((fits - [_VERDICT_LEAD * (not sample.wordings[row].reasons) for row in own]).argmax())
    row = int(own[best])
    if not sample.wordings[row].reasons:
        return None
    cosines = sample.vectors @ sample.vectors[row]
    return DraftPoint(
        members,
        members & (cosines >= NEAR),
        unit(weighted.sum(axis=0)),
        sample.wordings[row],
        row,
        cosines,
        float(fits[best]),
        lean,
    )


def nearness(one: DraftPoint, other: DraftPoint) -> float:
    """The mean of two cosines: that of their wordings, and that of what their members say."""
    return float(one.cosines[other.row] + one.centre @ other.centre) / 2


def are_opposed(one: DraftPoint, other: DraftPoint) -> bool:
    """Whether they come from opposite sides."""
    return abs(one.lean - other.lean) > 1


def _likeness(sample: Sample, one: DraftPoint, other: DraftPoint) -> float:
    """1 or more for twins. A point and its denial are near too: sides tell them apart, or else a negation does."""
    if are_opposed(one, other) or (one.wording.negated != other.wording.negated and one.lean * other.lean <= 0):
        return 0
    near = nearness(one, other) + _SAME_WORD * bool(one.wording.reasons & other.wording.reasons)
    shared = max(_share(sample, one, other.cosines), _share(sample, other, one.cosines))
    return max(near / TWIN, shared / _SHARED)


def _share(sample: Sample, draft: DraftPoint, cosines: Rows) -> float:
    return float(np.average(cosines[draft.members] >= NEAR, weights=sample.weights[draft.members]))
