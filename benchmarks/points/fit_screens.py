"""Fits a kit's screens.npz: `python -m benchmarks.points.fit_screens DATA KIT`.

The scores that it prints are for the tuning questions, with coefficients from the others.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from benchmarks.languages.graded import graded_parts, written_parts
from benchmarks.points.coded import FOLDER, coded_questions
from benchmarks.points.data import rows
from benchmarks.points.judged import Judged, judged_parts
from psvgraph.language.embedding import point_embedder
from psvgraph.language.kits import ENGLISH, KITS, Kit
from psvgraph.stages.points import screens

# By the name of a screen: its task, the class of each mark, and how freely it is fitted.
SCREENS = {
    "views": ("sentences", {"C": 0, "K": 1, "Q": 2, "N": 3}, 5),
    "topic": ("labels", {"B": 0, "F": 1, "G": 2}, 3),
    "claim": ("wordings", {"B": 0, "V": 0, "F": 1, "G": 2}, 3),
    "kind": ("kinds", {"T": 0, "C": 1}, 10),
}


def written() -> Iterator[Judged]:
    """Real answers have few courtesies, so these model-written sentences add some."""
    sentences = rows(FOLDER / "written-sentences.csv")
    for number, question in enumerate(dict.fromkeys(row["question"] for row in sentences)):
        marks = {row["text"]: row["label"] for row in sentences if row["question"] == question}
        yield Judged(question, [], number % 5 == 0, {"sentences": marks, "labels": {}, "wordings": {}})


def kinds(data: Path) -> Iterator[Judged]:
    """The codes' wordings, each marked as a topic's or a claim's."""
    for is_tuning, questions in enumerate(coded_questions(data)):
        marks = {code.wordings[0]: "T" if code.kind == "topic" else "C" for q in questions for code in q.codes}
        yield Judged("", [], bool(is_tuning), {"kinds": marks})


def fit(features: NDArray[np.float64], classes: NDArray[np.int64], freedom: float) -> LogisticRegression:
    return LogisticRegression(C=freedom, fit_intercept=False, max_iter=2000).fit(features, classes)


def main(data: Path, kit: Kit) -> None:
    every, embedder, fitted = [*judged_parts(data), *written()], point_embedder(kit=kit), {}
    every += [] if kit == ENGLISH else [*graded_parts(data), *written_parts(), *kinds(data)]
    for name, (task, class_of, freedom) in SCREENS.items():
        if not (judged := [each for each in every if each.marks.get(task)]):
            continue
        features = np.vstack([screens.features(list(each.marks[task]), each.question, embedder) for each in judged])
        classes = np.array([class_of[mark] for each in judged for mark in each.marks[task].values()])
        tuning = np.array([each.is_tuning for each in judged for _ in each.marks[task]])
        chances = fit(features[~tuning], classes[~tuning], freedom).predict_proba(features[tuning])
        if name == "views":
            aside, empty = chances[:, 0] < screens.VIEW_DOUBTED, classes[tuning] > 0
            print(f"views: {empty[aside].mean():.1%} of {aside.sum()} are empty; {aside[empty].mean():.1%} found")
        elif name == "kind":
            print(f"kind: {np.mean(chances.argmax(axis=1) == classes[tuning]):.1%} are right")
        else:
            print(f"{name}: ROC-AUC {roc_auc_score(classes[tuning] == 2, chances @ screens.GRADES):.3f} for good ones")
        weights = fit(features, classes, freedom).coef_
        fitted[name] = (weights if weights[1:].size else np.vstack([0 * weights, weights])).T.astype(np.float32)
    np.savez_compressed(kit.file("screens"), allow_pickle=False, **fitted)


if __name__ == "__main__":
    main(Path(sys.argv[1]), KITS[sys.argv[2]])
