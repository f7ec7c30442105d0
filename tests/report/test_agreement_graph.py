"""Distance and weight mean agreement, and size does not."""

from itertools import combinations

import numpy as np
import pytest

from psvgraph.report.pictures import agreement_graph
from psvgraph.report.pictures.drawing import Line
from psvgraph.report.pictures.placing import placed
from tests.made_up import analysis


@pytest.mark.parametrize("size", [4, 5, 6])
def test_allies_stand_nearer_than_any_opponents_wherever_their_seats_are(size):
    for camp in combinations(range(size), size // 2):
        are_allies = np.equal.outer(*[np.isin(range(size), camp)] * 2)
        places = placed(np.where(are_allies, 0.3, 1) * (1 - np.eye(size)))
        apart = np.linalg.norm(places[:, None] - places, axis=2)
        assert apart[are_allies].max() < apart[~are_allies].min()


def test_small_differences_move_no_group_far():
    alike = 1 - np.eye(5)
    for seed in range(10):
        noise = np.random.default_rng(seed).normal(0, 0.04, (5, 5))
        assert np.abs(placed(alike * (1 + noise + noise.T)) - placed(alike)).max() < 0.35


def test_the_thickest_and_shortest_line_joins_the_closest_pair_and_not_the_largest():
    made = analysis(
        [("big", "++--")] * 60 + [("large", "+-+-")] * 50 + [("small", "--++")] * 6 + [("tiny", "--++")] * 5
    )
    lines = [each for each in agreement_graph.draw(made, linked=True) if isinstance(each, Line) and each.link]
    thickest, shortest = (
        max(lines, key=lambda each: each.width),
        min(lines, key=lambda each: np.ptp(each.places, axis=0) @ np.ptp(each.places, axis=0)),
    )
    assert thickest is shortest and thickest.link[1].startswith("small and tiny")
