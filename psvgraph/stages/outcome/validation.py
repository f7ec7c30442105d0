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
from psvgraph.stages.outcome.methods import SETTINGS, Setting, WinnerClassifier, Wins, fit, loss, vectors_for
from psvgraph.stages.outcome.persuasiveness import Floats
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
        folds = list(StratifiedKFold(INNER_FOLDS, shuffle=True, random_state=0).split(rows, wins))

        def inner_loss(option: tuple[Setting, Floats]) -> float:
            setting, vectors, scores = option[0], option[1][rows], np.empty(len(rows))
            for train, held in folds:
                scores[held] = fit(self._method, setting, vectors[train], wins[train]).scores(vectors[held])
            return loss(self._method, scores, wins)

        with sklearn.config_context(assume_finite=True, skip_parameter_validation=True):
            setting, vectors = min(self._options, key=inner_loss)
        return setting, vectors, fit(self._method, setting, vectors[rows], wins)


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
