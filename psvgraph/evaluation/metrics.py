"""The figures, as pure functions. One that the labels leave undefined is None, never zero."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import confusion_matrix, roc_auc_score

from psvgraph.domain import AGAINST, FOR, NEUTRAL, STANCES, Scores, stance_values
from psvgraph.language.english.words import stems

_BINS = 10


@dataclass(frozen=True)
class Retrieval:
    precision: float | None
    recall: float | None
    f1: float | None


@dataclass(frozen=True)
class StanceScores:
    """`confusion[label][prediction]` is a count.

    `reversed` and `invented` are shares of the stances that the model reported, `missed` of those in the labels.
    """

    pairs: int
    macro_f1: float | None
    classes: dict[str, Retrieval]
    confusion: dict[str, dict[str, int]]
    calibration_error: float
    neutrals_kept: float | None
    reversed: float | None
    invented: float | None
    missed: float | None


def share(part: int, whole: int) -> float | None:
    return float(part / whole) if whole else None


def mean_of_defined(figures: Iterable[float | None]) -> float | None:
    defined = [figure for figure in figures if figure is not None]
    return float(np.mean(defined)) if defined else None


def retrieval(hits: int, given: int, wanted: int) -> Retrieval:
    return Retrieval(share(hits, given), share(hits, wanted), share(2 * hits, given + wanted))


def stance_scores(labels: Sequence[int], probabilities: Scores) -> StanceScores:
    """A label is a column of `probabilities`: 0 for against, 1 for neutral, 2 for for."""
    predicted = stance_values(probabilities) + 1
    counts = confusion_matrix(labels, predicted, labels=range(3))
    classes = {name: retrieval(counts[c, c], counts[:, c].sum(), counts[c].sum()) for c, name in enumerate(STANCES)}
    sided = [AGAINST, FOR]
    reported, held = counts[:, sided].sum(), counts[sided].sum()
    return StanceScores(
        pairs=len(labels),
        macro_f1=mean_of_defined(scores.f1 for scores in classes.values()),
        classes=classes,
        confusion={name: dict(zip(STANCES, counts[c].tolist(), strict=True)) for c, name in enumerate(STANCES)},
        calibration_error=calibration_error(probabilities[np.arange(len(labels)), predicted], predicted == labels),
        neutrals_kept=classes["neutral"].recall,
        reversed=share(counts[AGAINST, FOR] + counts[FOR, AGAINST], reported),
        invented=share(counts[NEUTRAL, sided].sum(), reported),
        missed=share(counts[sided, NEUTRAL].sum(), held),
    )


def calibration_error(confidence: Scores, correct: NDArray[np.bool_]) -> float:
    """The gap between confidence and accuracy in ten bins of equal width, weighted by how full each is."""
    bins = np.minimum((confidence * _BINS).astype(int), _BINS - 1)
    return float(np.abs(np.bincount(bins, weights=confidence - correct)).sum() / len(confidence))


def roc_auc(truth: NDArray[np.bool_], scores: Scores) -> float | None:
    # Rounded, so that scores which differ only by the order of a sum are ties.
    return float(roc_auc_score(truth, scores.round(12))) if truth.any() and not truth.all() else None


def names_key_point(concepts: Iterable[str], key_point: str, question: str) -> bool:
    """Whether the key point shares a stem with a concept, those of the question aside."""
    wanted = set(stems(key_point)) - set(stems(question))
    return any(wanted.intersection(stems(concept)) for concept in concepts)
