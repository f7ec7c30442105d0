"""The paper's protocol, and the solver that makes its grid quick."""

from dataclasses import fields

import numpy as np
import pytest
from sklearn.svm import SVC

from psvgraph.stages.outcome import published
from psvgraph.stages.outcome.inputs import Inputs
from psvgraph.stages.outcome.methods import vectors_for
from psvgraph.stages.outcome.reading import DebateFeatures
from psvgraph.stages.outcome.svm_grid import held_out_scores
from psvgraph.support import SILENT


def random_debates(count):
    random, debates = np.random.default_rng(0), []
    for _ in range(count):
        parts = random.normal(0.5, 1, (3, 6, 3))
        parts /= np.linalg.norm(parts, axis=2, keepdims=True)
        arrays = dict.fromkeys(field.name for field in fields(DebateFeatures))
        arrays |= dict(zip(("justification", "discourse", "first"), parts, strict=True), sides=np.array([1, -1] * 3))
        debates.append(Inputs(DebateFeatures(**arrays), random.uniform(1, 6, 6), None))
    return debates


def svm_scores(vectors, folds, wins):
    scores = np.empty(len(wins))
    for held in folds == np.unique(folds)[:, None]:
        scores[held] = SVC().fit(vectors[~held], wins[~held]).decision_function(vectors[held])
    return scores


def test_the_grid_is_the_papers():
    assert pytest.approx(np.arange(0.325, 0.78, 0.025)) == published.THRESHOLDS
    assert pytest.approx(np.arange(1, 0.795, -0.01)) == published.SVS
    assert len(set(zip(published._SV, published._I, strict=True))) == 21 * 8


def test_many_settings_at_once_give_the_vectors_of_each():
    (debate,), sv, i = random_debates(1), np.array([1, 0.8]), np.array([0.02, 0])
    each = [debate.slots(debate.weakened("pdtb2", 0.4, *pair)) for pair in zip(sv, i, strict=True)]
    assert debate.slots(debate.weakened("pdtb2", 0.4, sv, i)) == pytest.approx(np.array(each))
    assert each[0].tolist() != each[1].tolist()


def test_the_solver_scores_as_scikit_learn_does():
    random = np.random.default_rng(0)
    vectors, folds, winners = random.random((11, 40, 16)), np.arange(40) % 4, random.random((2, 40)) > 0.5
    vectors[:, :6] = vectors[:, :1]  # Equal debates, with unequal winners.
    expected = [[svm_scores(each, folds, wins) for wins in winners] for each in vectors]
    assert held_out_scores(vectors, folds, winners) == pytest.approx(np.array(expected), abs=0.005)


def test_with_nothing_to_learn_the_choice_alone_lifts_the_figures(monkeypatch):
    monkeypatch.setattr(published, "THRESHOLDS", np.array([0.35, 0.75]))
    debates, wins = random_debates(32), np.arange(32) % 2 == 0
    *rows, best = published.table_4(debates, wins, 8, SILENT)
    assert [(row.method, row.setting.get("i", 0) > 0) for row in rows] == [
        *((name, False) for name in ("median", "average", "sum", "basic")),
        *((name, graded) for name in ("similarity", "pdtb1", "pdtb2") for graded in (False, True)),
    ]
    assert len({row.setting["threshold"] for row in rows[4:]}) == 1
    assert best.accuracy == max(row.accuracy for row in rows)
    assert best.shuffled_mean > rows[3].shuffled_mean + 0.05
    assert best.as_good > 0
    folds, _ = published._folds_and_shuffles(wins, 0)
    for row in rows[3:]:
        scores = svm_scores(vectors_for(row.method, row.setting, debates), folds, wins)
        assert row.accuracy == pytest.approx(np.mean((scores > 0) == wins), abs=1e-4)
