"""A fitted method, with its calibration and its measured accuracy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import expit

from psvgraph.domain import TRIVIAL, TrackRecord
from psvgraph.stages.outcome import stored
from psvgraph.stages.outcome.inputs import GROUPS, SLOTS, Inputs
from psvgraph.stages.outcome.methods import PAPER, SETTINGS, Setting, WinnerClassifier, Wins, vectors_for
from psvgraph.stages.outcome.persuasiveness import Floats, Persuasiveness
from psvgraph.stages.outcome.validation import Search, accuracies, cross_validate
from psvgraph.support import File, Progress

KIND = "outcome"
_FEWEST_ALIKE = 10
_STEEPEST = 3


@dataclass(frozen=True)
class OutcomeModel:
    """The chance that pro wins is the logistic function of `slope` times the classifier's score.

    `records` are for all debates and, where there were enough, for the polled and the unpolled ones.
    """

    method: str
    setting: Setting
    classifier: WinnerClassifier
    slope: float
    brier_score: float
    records: dict[str, TrackRecord]
    trained_on: list[str]
    persuasiveness: Persuasiveness

    def __post_init__(self) -> None:
        """Raises if one that was read from a file is unsound."""
        if self.setting not in SETTINGS[self.method] or "all" not in self.records:
            raise ValueError(self.setting)
        width = 2 * SLOTS if self.method in PAPER else sum(len(GROUPS[group]) for group in self.setting["groups"])
        self.classifier.scores(np.zeros((1, width)))

    @property
    def needs_points(self) -> bool:
        return "points" in self.setting.get("groups", ())

    def chance_of_pro(self, debate: Inputs) -> float:
        return float(expit(self.slope * self.classifier.scores(vectors_for(self.method, self.setting, [debate]))[0]))


def fit_model(
    method: str,
    debates: Sequence[Inputs],
    wins: Wins,
    repeats: int,
    trained_on: list[str],
    persuasiveness: Persuasiveness,
    progress: Progress,
) -> OutcomeModel:
    scores = cross_validate([method, *TRIVIAL], debates, wins, repeats, progress)
    polled = np.array([debate.poll is not None for debate in debates])
    records = {}
    for name, rows in {"all": np.ones_like(polled), "polled": polled, "unpolled": ~polled}.items():
        if name == "all" or rows.sum() >= _FEWEST_ALIKE:
            found = accuracies(scores, wins, rows)
            baselines = {each: found[each].accuracy for each in TRIVIAL if each != "underdog" or polled[rows].any()}
            records[name] = TrackRecord(debates=int(rows.sum()), baselines=baselines, **vars(found[method]))
    slope = _calibrate(scores[method], wins)
    brier = float(np.mean((expit(slope * scores[method]) - wins) ** 2))
    setting, _, classifier = Search(method, debates).best(np.arange(len(wins)), wins)
    return OutcomeModel(method, setting, classifier, slope, round(brier, 4), records, trained_on, persuasiveness)


def _calibrate(scores: Floats, wins: Wins) -> float:
    """Platt's scaling, on scores for unseen debates. If those are no better than chance, the slope is zero."""
    wanted = (wins * len(wins) + 1) / (len(wins) + 2)

    def log_loss(slope: float) -> float:
        return float(np.mean(np.logaddexp(0, slope * scores) - wanted * slope * scores))

    return round(float(minimize_scalar(log_loss, bounds=(0, _STEEPEST), method="bounded").x), 6)


def load_model(file: File | None = None) -> OutcomeModel:
    return stored.load(KIND, file, OutcomeModel)
