import numpy as np
import pytest
from scipy import stats

from psvgraph.support.statistics import chance_of_difference, holm, wilson_interval


@pytest.mark.parametrize(("count", "total"), [(0, 5), (4, 4), (7, 20), (150, 400)])
def test_the_interval_is_wilsons(count, total):
    expected = stats.binomtest(count, total).proportion_ci(method="wilson")
    assert wilson_interval(count, total) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(("a", "b"), [(6, 4), (8, 2), (9, 2)])
def test_two_equal_groups_get_fishers_chance(a, b):
    membership = np.repeat(np.eye(2, dtype=bool), 10, axis=0)
    in_favor = np.concatenate([np.arange(10) < a, np.arange(10) < b])
    expected = stats.fisher_exact([[a, 10 - a], [b, 10 - b]]).pvalue
    assert chance_of_difference(membership, in_favor) == pytest.approx(expected, rel=0.4)


def test_holm_by_hand():
    assert holm({0: 0.04, 1: 0.01, 2: 0.03, 3: 0.9}) == pytest.approx({1: 0.04, 2: 0.09, 0: 0.09, 3: 0.9})
