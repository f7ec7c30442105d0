from dataclasses import astuple

import numpy as np
import pytest

from psvgraph.domain.debate import Debate
from psvgraph.evaluation.metrics import calibration_error, names_key_point, roc_auc, stance_scores
from psvgraph.evaluation.signature import label_scores


def test_stance_figures_follow_from_the_confusion_matrix():
    labels = [0, 0, 0, 1, 1, 1, 1, 2, 2, 2]
    scores = stance_scores(labels, np.eye(3)[[0, 0, 2, 1, 1, 2, 2, 2, 2, 1]])
    assert scores.confusion["neutral"] == {"against": 0, "neutral": 2, "for": 2}
    assert astuple(scores.classes["for"]) == pytest.approx((2 / 5, 2 / 3, 1 / 2))
    assert scores.macro_f1 == pytest.approx((4 / 5 + 4 / 7 + 1 / 2) / 3)
    assert (scores.neutrals_kept, scores.reversed, scores.invented, scores.missed) == (2 / 4, 1 / 7, 2 / 7, 1 / 6)
    assert scores.calibration_error == pytest.approx(0.4)


def test_a_class_that_never_occurs_has_no_figures():
    scores = stance_scores([0, 2], np.eye(3)[[0, 2]])
    assert (scores.macro_f1, scores.neutrals_kept, scores.classes["neutral"].f1) == (1, None, None)


def test_calibration_errors_cancel_within_a_bin_but_not_between_bins():
    error = calibration_error(np.array([0.95, 0.95, 0.55, 0.55]), np.array([True, False, True, True]))
    assert error == pytest.approx((0.45 + 0.45) / 2)


def test_auc_counts_a_tie_as_half_and_needs_both_kinds():
    assert roc_auc(np.array([True, True, False, False]), np.array([0.9, 0.1 + 0.2, 0.3, 0.1])) == 3.5 / 4
    assert roc_auc(np.array([True, True]), np.array([0.9, 0.1])) is None


@pytest.mark.parametrize(("concept", "named"), [("animal suffering", True), ("hunting", False), ("cost of it", False)])
def test_a_key_point_is_named_by_a_stem_that_is_not_the_issues(concept, named):
    assert names_key_point([concept], "Deer suffer because of hunts", "Should hunting be banned?") == named


def test_unlabelled_concepts_are_counted_and_not_scored():
    labels = {"hunting": {"food": True, "thing": False, "cruelty": True, "safety": True}}
    scores = label_scores([(Debate("hunting", None, ()), ["food", "thing", "deer"])], labels)
    assert astuple(scores) == (1 / 2, 1 / 3, 2 / 5, 1)
