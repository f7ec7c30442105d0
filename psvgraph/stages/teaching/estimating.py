"""Tells from the checks of a random sample how many people make a point.

The draw favours doubtful answers, by their scores alone. So among answers of one score, those drawn are a fair
sample, and their checks give the curve from a score to the share that truly makes the point. The curve's
uncertainty, and that of each unchecked answer, give the interval.
"""

import numpy as np

from psvgraph.domain import Checking, Estimate, People
from psvgraph.stages.teaching.regression import chance, likely_weights, logit

FEWEST_DRAWN = 5
# Before any check, the true logit is the score's, shifted by this. It may be off by so much for all scores,
# in its slope, and in any one stretch of scores.
_SHIFT = -0.8
_FOR_ALL, _IN_SLOPE, _IN_A_STRETCH = 1.2, 0.2, 0.6
_LEVELS, _STRETCHES, _STRETCH = np.arange(-6.25, 6.3, 0.25), np.arange(-6, 6.1, 1.5), 1.2
_CURVES = 2000
_OUTWEIGHING = 20  # Fewer checks do not outweigh a prior that is wrong for this point, so their interval is wider.


def estimate(checking: Checking, people: People) -> Estimate | None:
    """None if too few draws are checked. Other checks count only for their own rows, however they were picked."""
    chances, checked, drawn = checking.scores, checking.checked, checking.sample
    if len(drawn) < FEWEST_DRAWN:
        return None
    levels = abs(logit(chances)[:, None] - _LEVELS).argmin(axis=1)
    bumps = np.exp(-((_LEVELS[:, None] - _STRETCHES) ** 2) / (2 * _STRETCH**2))
    features = np.column_stack([np.full(len(_LEVELS), _FOR_ALL), _IN_SLOPE * _LEVELS, _IN_A_STRETCH * bumps])
    offsets, sample = _LEVELS + _SHIFT, levels[drawn]
    said, random = np.array([checked[row] for row in drawn], dtype=bool), np.random.default_rng(0)
    weights = likely_weights(features[sample], offsets[sample], said, _CURVES, random)
    curves = chance(offsets[:, None] + features @ weights)

    # A person makes the point if any of their answers does. Those whose answers have the same scores go together.
    sure = np.unique(people.of_row[people.rows([row for row, makes in checked.items() if makes])])
    rows = checking.open[~np.isin(people.of_row[checking.open], sure)]
    answers = np.zeros((people.total, len(_LEVELS)), dtype=np.int16)
    np.add.at(answers, (people.of_row[rows], levels[rows]), 1)
    kinds, sizes = np.unique(answers.view(f"V{answers.strides[0]}"), return_counts=True)
    silent = np.exp(kinds.view(np.int16).reshape(len(kinds), -1) @ np.log1p(-curves.clip(max=1 - 1e-9)))
    totals = len(sure) + random.binomial(sizes[:, None], 1 - silent).sum(axis=0)
    tail = 0.025 * min(1, len(drawn) / _OUTWEIGHING)
    low, count, high = np.quantile(totals, [tail, 0.5, 1 - tail], method="nearest").tolist()
    return Estimate(count, low, high)
