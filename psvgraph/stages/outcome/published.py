"""The paper's own protocol, which reports the best of its grid on the folds that chose it.

The same search on shuffled winners shows how much of such a figure is owed to the choice.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from psvgraph.stages.outcome.baselines import BASELINES
from psvgraph.stages.outcome.inputs import Inputs
from psvgraph.stages.outcome.methods import PAPER, Setting, Wins, vectors_for
from psvgraph.stages.outcome.persuasiveness import Floats
from psvgraph.stages.outcome.svm_grid import held_out_scores
from psvgraph.stages.outcome.validation import FOLDS, stratified_folds
from psvgraph.support import Progress

THRESHOLDS = np.linspace(0.325, 0.775, 19).round(3)
SVS = np.linspace(1, 0.8, 21).round(2)
INTERVALS = (0, 0.0025, 0.005, 0.01, 0.0125, 0.015, 0.0175, 0.02)
# Every pair of SV and i. The intervals go up and down in turn, so that each pair is like the one before.
_SV, _I = np.array([(sv, i) for n, sv in enumerate(SVS) for i in INTERVALS[:: -1 if n % 2 else 1]]).T
_WAYS = PAPER[1:]


@dataclass(frozen=True)
class PublishedRow:
    """A row of Table 4. The same protocol gave the `shuffled_` figures, and `as_good` shuffles did no worse."""

    method: str
    setting: Setting
    accuracy: float
    shuffled_mean: float
    shuffled_highest: float
    as_good: int


def table_4(debates: Sequence[Inputs], wins: Wins, shuffles: int, progress: Progress) -> list[PublishedRow]:
    """The paper's ten rows, and then the `best` of them."""
    folds, winners = _folds_and_shuffles(wins, shuffles)
    rows: list[tuple[str, Setting, Floats]] = []
    majority = np.array([1 if wins[folds != fold].mean() > 0.5 else -1 for fold in range(FOLDS)])[folds]
    for name in ("median", "average", "sum"):
        scores = np.array([BASELINES[name](debate) or tie for debate, tie in zip(debates, majority, strict=True)])
        rows.append((name, {}, _right(scores, winners)))
    rows.append(
        ("basic", {}, _right(held_out_scores(vectors_for("basic", {}, debates)[None], folds, winners)[0], winners))
    )
    grid = _search(debates, folds, winners, progress)
    # One threshold serves all methods: that of the highest accuracy. Each set of winners chooses its own.
    chosen = grid.max(axis=(0, 2)).argmax(axis=0)
    for way, found in zip(_WAYS, grid, strict=True):
        for pairs in (np.flatnonzero(_I == 0), np.flatnonzero(_I > 0)):
            accuracies = found[chosen, :, np.arange(len(winners))][:, pairs]
            best = pairs[accuracies[0].argmax()]
            setting = {"threshold": float(THRESHOLDS[chosen[0]]), "sv": float(_SV[best]), "i": float(_I[best])}
            rows.append((way, setting, accuracies.max(axis=1)))
    rows.append(("best", {}, np.max([accuracies for _, _, accuracies in rows], axis=0)))
    return [_row(*row) for row in rows]


def _folds_and_shuffles(wins: Wins, shuffles: int) -> tuple[NDArray[np.intp], Wins]:
    """The true winners come first. The others are shuffled within each fold, which keeps the folds stratified."""
    folds, winners = stratified_folds(wins, FOLDS), np.tile(wins, (1 + shuffles, 1))
    random = np.random.default_rng(0)
    for held in folds == np.arange(FOLDS)[:, None]:
        winners[1:, held] = random.permuted(winners[1:, held], axis=1)
    return folds, winners


def _search(debates: Sequence[Inputs], folds: NDArray[np.intp], winners: Wins, progress: Progress) -> Floats:
    """The accuracy by way of linking, threshold, pair of SV and i, and set of winners."""
    found, known = [], dict[int, Floats]()
    with progress.stage("Searching the paper's grid", len(_WAYS) * len(THRESHOLDS)) as advance:
        for way, threshold in product(_WAYS, THRESHOLDS):
            vectors = np.stack([each.slots(each.weakened(way, threshold, _SV, _I)) for each in debates], axis=1)
            if (key := hash(vectors.tobytes())) not in known:  # Two thresholds may give the same links.
                known[key] = _right(held_out_scores(vectors, folds, winners), winners)
            found.append(known[key])
            advance(1)
    return np.reshape(found, (len(_WAYS), len(THRESHOLDS), len(_SV), len(winners)))


def _right(scores: NDArray[np.floating], winners: Wins) -> Floats:
    return np.asarray(((scores > 0) == winners).mean(axis=-1))


def _row(method: str, setting: Setting, accuracies: Floats) -> PublishedRow:
    true, shuffled = accuracies[0], accuracies[1:]
    accuracy, mean, highest = (round(float(each), 4) for each in (true, shuffled.mean(), shuffled.max()))
    return PublishedRow(method, setting, accuracy, mean, highest, int((shuffled >= true).sum()))
