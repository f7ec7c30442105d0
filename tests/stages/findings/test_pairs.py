import pytest

from psvgraph import set_acceptability
from tests.made_up import analysis

ROWS = [("a", "+-.")] * 10 + [("b", "--+")] * 9 + [("c", "+..")] * 8


def test_each_pair_has_what_it_shares_and_disputes():
    pairs = {(pair.a, pair.b): (pair.shared, pair.disputed) for pair in analysis(ROWS).pairs if pair.a != pair.b}
    assert pairs == {
        ("a", "b"): (("concept 1",), ("concept 0",)),
        ("a", "c"): (("concept 0",), ()),
        ("b", "c"): ((), ("concept 0",)),
    }


def test_scores_are_the_means_over_pairs_of_different_people():
    result = analysis([*ROWS, ("alone", "...")])
    pairs = {(pair.a, pair.b): pair.scores for pair in result.pairs}
    assert pairs["a", "b"].overall == pytest.approx(set_acceptability(result.psv[:10], result.psv[10:19]).overall)
    assert pairs["a", "a"].overall == pytest.approx(set_acceptability(result.psv[:10]).overall)
    assert pairs["alone", "alone"] is None


def test_a_bridge_stands_on_common_ground_and_avoids_the_divide():
    rows = [("a", "+--")] * 10 + [("b", "---")] * 10 + [("a", ".-."), ("b", ".--"), ("a", ".-+"), ("b", "...")]
    bridges = analysis(rows).bridges
    assert [(bridge.argument, len(bridge.concepts)) for bridge in bridges] == [("21", 2), ("20", 1)]
    assert bridges[0].acceptance == pytest.approx({"a": (12 + 9) / 12 / 3, "b": 20 / 11 / 3})
