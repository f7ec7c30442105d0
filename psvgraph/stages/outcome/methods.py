"""The methods that are fitted: their settings, their vectors, and their classifiers as plain numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

from psvgraph.stages.outcome.inputs import GROUPS, Inputs
from psvgraph.stages.outcome.persuasiveness import Floats

Setting = dict[str, Any]
Wins = NDArray[np.bool_]  # True where pro won

DEFAULT = "pdtb2"
PAPER = ("basic", "similarity", "pdtb1", "pdtb2")
_PENALTIES = (0.03, 0.3)
_MOST_DEVIATIONS = 3
# The paper's ranges in coarser steps, since the choice is made again in every fold.
_WEAKENINGS = [
    {"threshold": threshold, "sv": sv, "i": i}
    for threshold, sv, i in product((0.35, 0.45, 0.55, 0.65, 0.75), (1, 0.9, 0.8), (0, 0.01, 0.02))
]


def _subsets(*groups: str) -> list[Setting]:
    subsets = [subset for size in range(1, len(groups) + 1) for subset in combinations(groups, size)]
    return [{"groups": list(subset), "c": c} for subset in subsets for c in _PENALTIES]


SETTINGS: dict[str, list[Setting]] = {
    "basic": [{}],
    **dict.fromkeys(PAPER[1:], _WEAKENINGS),
    "stance": _subsets("stance"),
    "points": _subsets("points"),
    "text": _subsets("stance", "persuasiveness", "length", "points"),
    "combined": _subsets(*GROUPS),
}


@dataclass(frozen=True)
class WinnerClassifier:
    """Linear in the standardised vector or, with `support` vectors, an SVM with a radial kernel."""

    weights: list[float]
    intercept: float
    mean: list[float] | None = None
    scale: list[float] | None = None
    support: list[list[float]] | None = None
    gamma: float = 0

    def scores(self, vectors: Floats) -> Floats:
        """Above zero for pro."""
        if self.support:
            terms = np.exp(-self.gamma * cdist(vectors, self.support, "sqeuclidean"))
        else:
            terms = _standardised(vectors, np.array(self.mean), np.array(self.scale))
        return np.asarray(terms @ self.weights + self.intercept)


def vectors_for(method: str, setting: Setting, debates: Sequence[Inputs]) -> Floats:
    if method == "basic":
        return np.array([debate.slots(debate.levels) for debate in debates])
    if method in PAPER:
        return np.array([debate.slots(debate.weakened(method, **setting)) for debate in debates])
    return np.array([[each.margins[name] for group in setting["groups"] for name in GROUPS[group]] for each in debates])


def fit(method: str, setting: Setting, vectors: Floats, wins: Wins) -> WinnerClassifier:
    if method in PAPER:
        gamma = kernel_gamma(vectors)
        svm = SVC(gamma=gamma).fit(vectors, wins)
        support = svm.support_vectors_.tolist()
        return WinnerClassifier(svm.dual_coef_[0].tolist(), float(svm.intercept_[0]), support=support, gamma=gamma)
    mean, scale = vectors.mean(axis=0), vectors.std(axis=0)
    scale[scale < 1e-9] = 1
    fitted = LogisticRegression(C=setting["c"]).fit(_standardised(vectors, mean, scale), wins)
    return WinnerClassifier(fitted.coef_[0].tolist(), float(fitted.intercept_[0]), mean.tolist(), scale.tolist())


def kernel_gamma(vectors: Floats) -> float:
    """scikit-learn's default, since the paper's SVM has default parameters."""
    return float(1 / (vectors.shape[1] * (vectors.var() or 1)))


def loss(method: str, scores: Floats, wins: Wins) -> float:
    """What a setting is chosen by: errors, as in the paper, or else log-loss, which is steadier on few debates."""
    if method in PAPER:
        return float(np.mean((scores > 0) != wins))
    return float(np.logaddexp(0, np.where(wins, -scores, scores)).mean())


def _standardised(vectors: Floats, mean: Floats, scale: Floats) -> Floats:
    """Bounded, so that a debate unlike any in training does not get a certain verdict."""
    return np.clip((vectors - mean) / scale, -_MOST_DEVIATIONS, _MOST_DEVIATIONS)
