from itertools import combinations, product

import numpy as np
import pytest

from psvgraph import InputError, acceptability, set_acceptability
from psvgraph.domain.stances import stance_values
from psvgraph.stages.aggregate.acceptability import mean_of_pairs
from psvgraph.stages.aggregate.methods import METHODS

AGAINST, NEUTRAL, FOR = np.eye(3)


def table_1(p, q, method):
    """The formulas as the paper prints them, for one concept."""
    s, t = p.argmax() - 1, q.argmax() - 1
    s0 = ((s == t) * (1 - (s == 0)), min(int(s == 0) + int(t == 0), 1), (s != t) * (s != 0) * (t != 0))
    p0 = ((p * q) @ [1, 0, 1], (p * q) @ [0, 1, 0], abs(p - q) @ [1, 0, 1] / 2)
    same, opposite = p[0] * q[0] + p[2] * q[2], p[0] * q[2] + p[2] * q[0]
    return {
        "S": (int(s == t), None, 1 - (s == t)),
        "S0": s0,
        "SD": (int(s0[0]) - int(s0[2]), None, int(s0[2]) - int(s0[0])),
        "P": ((p * q) @ [1, 1, 1], None, abs(p - q) @ [1, 1, 1] / 2),
        "P0": p0,
        "PD": (p0[0] - p0[2], None, p0[2] - p0[0]),
        "net": (same - opposite, p[1] + q[1] - p[1] * q[1], opposite - same),
    }[method]


def vectors(*shape, seed=0):
    return np.random.default_rng(seed).dirichlet([0.5, 0.5, 0.5], size=shape)


def columns(result):
    return [result.agreement, result.orthogonality, result.disagreement]


def assert_is_mean_of(result, pairs, method):
    singles = [columns(acceptability(a, b, method)) for a, b in pairs]
    for got, each in zip(columns(result), zip(*singles, strict=True), strict=True):
        assert got is None if each[0] is None else got == pytest.approx(np.mean(each, axis=0))


@pytest.mark.parametrize("method", METHODS)
def test_each_method_is_the_papers_formula(method):
    a, b = vectors(2, 200)
    expected = zip(*(table_1(p, q, method) for p, q in zip(a, b, strict=True)), strict=True)
    for got, wanted in zip(columns(acceptability(a, b, method)), expected, strict=True):
        assert got is None if wanted[0] is None else got == pytest.approx(np.array(wanted, dtype=float))


def test_figure_1():
    # Hunting for food, sustainability, eating meat, trophy hunting.
    result = acceptability([FOR, FOR, FOR, AGAINST], [AGAINST, FOR, NEUTRAL, AGAINST], "S0")
    assert result.agreement.tolist() == [0, 1, 0, 1]
    assert result.orthogonality.tolist() == [0, 0, 1, 0]
    assert result.disagreement.tolist() == [1, 0, 0, 0]
    assert result.overall == (0.5, 0.25, 0.25)


def test_silence_is_half_a_disagreement_by_default_and_none_for_net():
    assert acceptability([FOR], [NEUTRAL]).disagreement.tolist() == [0.5]
    assert acceptability([FOR], [NEUTRAL], "net").disagreement.tolist() == [0]


@pytest.mark.parametrize("method", METHODS)
def test_sets_give_the_mean_of_their_pairs(method):
    a, b = vectors(7, 5), vectors(4, 5, seed=1)
    b[0] = a[0]
    assert_is_mean_of(set_acceptability(a, b, method), product(a, b), method)
    assert_is_mean_of(set_acceptability(a, method=method), combinations(a, 2), method)


@pytest.mark.parametrize("method", METHODS)
def test_pairs_can_be_left_out_of_the_mean(method):
    a, b = vectors(2, 4, 6)
    pairs = [(a[i], b[j]) for i, j in product(range(4), repeat=2) if (i, j) not in [(2, 0), (3, 1)]]
    assert_is_mean_of(mean_of_pairs(a, b, method, ([2, 3], [0, 1])), pairs, method)


def test_a_tie_is_neutral():
    assert stance_values(np.array([[0.4, 0.2, 0.4], [0.5, 0.5, 0], [0.4, 0.3, 0.3]])).tolist() == [0, 0, -1]


@pytest.mark.parametrize(
    ("a", "method", "message"),
    [
        ([FOR], "Q", "Choose from S, S0"),
        ([1, 0, -1], "P0", r"shape \(3,\)"),
        ([FOR, FOR], "P0", "one has 2 and the other 1"),
        ([[2, 3, 4]], "P0", "sum of 1"),
        ([[np.nan, 0, 1]], "P0", "sum of 1"),
        ([["for", 0, 1]], "P0", "Give an array"),
    ],
)
def test_bad_vectors_are_refused(a, method, message):
    with pytest.raises(InputError, match=message):
        acceptability(a, [FOR], method)


def test_a_set_of_one_has_no_pairs():
    with pytest.raises(InputError, match="two or more"):
        set_acceptability([[FOR]])
