"""Teaching and intervals, on made-up scores whose truth is known."""

import numpy as np
import pytest

from psvgraph.domain import Checking, People
from psvgraph.stages.teaching.choosing import draw_weights, most_helpful, next_drawn
from psvgraph.stages.teaching.estimating import estimate
from psvgraph.stages.teaching.learning import sketches_of, taught
from psvgraph.stages.teaching.regression import chance, fit

pytestmark = pytest.mark.slow


def checking(scores, truth, drawn=(), known=()):
    checked = {row: bool(truth[row]) for row in (*drawn, *known)}
    return Checking(scores, checked, tuple(drawn), np.setdiff1d(np.arange(len(scores)), list(checked)))


def made_up(seed, size=400, centre=-3.5, bias=0.0):
    """The model's logits are off by `bias`."""
    random = np.random.default_rng(seed)
    logits = random.normal(centre, 2, size)
    return chance(logits), random.random(size) < chance(logits + bias)


def sampled(scores, truth, checks, seed, known=()):
    drawn = next_drawn(checking(scores, truth, known=known), checks, str(seed))
    return estimate(checking(scores, truth, drawn, known), People(range(len(scores))))


@pytest.mark.parametrize(("centre", "bias"), [(-3.5, 0), (-3.5, -2), (-3.5, 1), (-6, 0)])
def test_the_interval_holds_whether_the_model_counts_too_many_or_too_few(centre, bias):
    held = 0
    for seed in range(40):
        scores, truth = made_up(seed, centre=centre, bias=bias)
        found = sampled(scores, truth, 40, seed)
        held += found.low <= truth.sum() <= found.high
    assert held >= 35


def test_checks_that_were_picked_out_do_not_bias_the_estimate():
    errors = []
    for seed in range(30):
        scores, truth = made_up(seed, centre=-2, bias=-0.5)
        errors.append(sampled(scores, truth, 60, seed, np.flatnonzero(truth)[:25].tolist()).count / truth.sum())
    assert np.mean(errors) == pytest.approx(1, abs=0.1)


def test_more_checks_narrow_the_interval_to_the_true_count():
    scores, truth = made_up(0)
    few, many, every = (sampled(scores, truth, checks, 0) for checks in (10, 150, 400))
    assert few.high - few.low > 2 * (many.high - many.low)
    assert (every.low, every.count, every.high) == (truth.sum(),) * 3


def test_a_draw_that_was_passed_over_holds_back_those_after_it():
    scores, truth = made_up(1)
    drawn = next_drawn(checking(scores, truth), 20, "p")
    gap = Checking(scores, {row: True for row in drawn if row != drawn[2]}, tuple(drawn), np.arange(400))
    assert gap.sample == drawn[:2]
    assert estimate(gap, People(range(400))) is None
    assert next_drawn(gap, 1, "p") == [drawn[2]]
    assert not set(most_helpful(gap, 400)) & set(drawn)


def test_someone_with_several_answers_is_estimated_once():
    scores = np.full(60, 0.99)
    found = estimate(checking(scores, scores > 0, range(6)), People(row // 3 for row in range(60)))
    assert (found.count, found.high) == (20, 20)


def test_the_copies_of_a_campaign_are_one_chance():
    scores, drawn = np.full(300, 0.02), tuple(range(1, 41))
    unchecked = np.array([0])  # It stands for all the rows from 41 on.
    people = People(row if 0 < row < 41 else 0 for row in range(300))
    assert estimate(Checking(scores, dict.fromkeys(drawn, False), drawn, unchecked), people).high == 0


def test_answers_are_drawn_with_their_stated_chances():
    scores = np.array([0.5, 0.1, 0.0, 1.0])
    firsts = [next_drawn(checking(scores, scores), 1, str(seed))[0] for seed in range(2000)]
    assert np.bincount(firsts) / 2000 == pytest.approx(draw_weights(scores) / draw_weights(scores).sum(), abs=0.03)


def test_a_few_checks_teach_what_the_model_missed_and_what_it_invented():
    random = np.random.default_rng(0)
    kinds = np.repeat([0, 1, 2], 30)
    sketches = sketches_of((np.eye(100)[kinds] + random.normal(0, 0.03, (90, 100)))[:, None])
    said = {row: row < 30 for row in (*range(5), *range(30, 35))}
    counted = taught(np.array([0.25, 0.7, 0.02])[kinds], sketches, said) > 0.5
    assert counted.tolist() == (kinds == 0).tolist()


def test_the_fit_settles_where_the_model_was_surely_wrong_throughout():
    features, offsets = np.full((200, 1), 3.0), np.full(200, -6.2)
    (weight,), _ = fit(features, offsets, np.ones(200, dtype=bool))
    assert 200 * 3 * (1 - chance(offsets[0] + 3 * weight)) == pytest.approx(weight)
