"""Repeated, stratified cross-validation in which every setting is chosen inside the training folds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import sklearn
from numpy.typing import NDArray
from sklearn.model_selection import RepeatedStratifiedKFold, StratifiedKFold

from psvgraph.domain import TRIVIAL
from psvgraph.stages.outcome.baselines import BASELINES
from psvgraph.stages.outcome.inputs import Inputs
from psvgraph.stages.outcome.methods import PAPER, SETTINGS, Setting, WinnerClassifier, Wins, fit, loss, vectors_for
from psvgraph.stages.outcome.persuasiveness import Floats
from psvgraph.stages.outcome.svm_grid import held_out_scores
from psvgraph.support import Progress
from psvgraph.support.statistics import wilson_interval

FOLDS, INNER_FOLDS = 4, 3
_Z = 1.959964


@dataclass(frozen=True)
class Accuracy:
    """`low` and `high` bound a 95% interval over debates. `beats` names the trivial baselines that it clearly beats."""

    accuracy: float
    low: float
    high: float
    beats: list[str]


class Search:
    """One method on one set of debates. A vector depends on its own debate alone, so all are made beforehand."""

    def __init__(self, method: str, debates: Sequence[Inputs]) -> None:
        self._method = method
        distinct: dict[tuple[bytes, float | None], tuple[Setting, Floats]] = {}
        for setting in SETTINGS[method]:
            vectors = vectors_for(method, setting, debates)
            distinct.setdefault((vectors.tobytes(), setting.get("c")), (setting, vectors))
        self._options = list(distinct.values())

    def best(self, rows: NDArray[np.intp], wins: Wins) -> tuple[Setting, Floats, WinnerClassifier]:
        """Choose a setting and fit it, knowing only the winners of these rows."""
        inner = self._inner_scores(rows, wins, stratified_folds(wins, INNER_FOLDS))
        setting, vectors = self._options[np.argmin([loss(self._method, scores, wins) for scores in inner])]
        return setting, vectors, fit(self._method, setting, vectors[rows], wins)

    def _inner_scores(self, rows: NDArray[np.intp], wins: Wins, folds: NDArray[np.intp]) -> Floats:
        """For each option, the score of each of these rows, from a fit without its fold."""
        vectors = [each[rows] for _, each in self._options]
        if self._method in PAPER:
            return held_out_scores(np.array(vectors), folds, wins[None])[:, 0].astype(np.float64)
        found = np.empty((len(vectors), len(rows)))
        with sklearn.config_context(assume_finite=True, skip_parameter_validation=True):
            for (setting, _), table, scores in zip(self._options, vectors, found, strict=True):
                for held in folds == np.arange(INNER_FOLDS)[:, None]:
                    scores[held] = fit(self._method, setting, table[~held], wins[~held]).scores(table[held])
        return found


def stratified_folds(wins: Wins, count: int) -> NDArray[np.intp]:
    """The fold of each debate."""
    folds = np.empty(len(wins), dtype=np.intp)
    for fold, (_, held) in enumerate(StratifiedKFold(count, shuffle=True, random_state=0).split(wins, wins)):
        folds[held] = fold
    return folds


def cross_validate(
    methods: Sequence[str], debates: Sequence[Inputs], wins: Wins, repeats: int, progress: Progress
) -> dict[str, Floats]:
    """For each method, the score of each debate in each repeat, from a fit that had not seen it."""
    folds = list(RepeatedStratifiedKFold(n_splits=FOLDS, n_repeats=repeats, random_state=0).split(wins, wins))
    found = {method: np.empty((repeats, len(wins))) for method in methods}
    with progress.stage("Cross-validating", len(methods) * len(folds)) as advance:
        for method, scores in found.items():
            search = None if method in BASELINES else Search(method, debates)
            for number, (train, held) in enumerate(folds):
                if search:
                    _, vectors, classifier = search.best(train, wins[train])
                    scores[number // FOLDS, held] = classifier.scores(vectors[held])
                else:
                    majority = 1 if wins[train].mean() > 0.5 else -1
                    scores[number // FOLDS, held] = [BASELINES[method](debates[row]) or majority for row in held]
                advance(1)
    return found


def accuracies(scores: dict[str, Floats], wins: Wins, rows: Any = slice(None)) -> dict[str, Accuracy]:
    """Repeats see the same debates again, so they steady the figure, but do not narrow its interval."""
    right = {method: ((each > 0) == wins).mean(axis=0)[rows] for method, each in scores.items()}
    result = {}
    for method, hits in right.items():
        low, high = wilson_interval(hits.sum(), len(hits))
        beats = [name for name in TRIVIAL if _clearly_above_zero(hits - right[name])]
        result[method] = Accuracy(round(float(hits.mean()), 4), round(float(low), 4), round(float(high), 4), beats)
    return result


def _clearly_above_zero(gains: Floats) -> bool:
    return len(gains) > 1 and bool(gains.mean() > _Z * gains.std(ddof=1) / np.sqrt(len(gains)))
