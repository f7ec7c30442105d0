"""Weights change every share and test, and no count of people."""

import io

import numpy as np
import openpyxl
import pytest

from psvgraph.pipeline.counting import count
from psvgraph.report.files import private_file, public_file
from psvgraph.report.result import to_dict
from psvgraph.stages.aggregate.acceptability import mean_of_pairs
from psvgraph.support.deals import dealt_gaps
from psvgraph.support.shares import standing_out
from tests.made_up import issue, with_cells

pytestmark = pytest.mark.slow

POINT = "Rents are too high"
# In the north, 30 of 60 make it, are for the concept, and tick "Yes". In the south, 6 of 60 do.
MAKES = [row < 30 or 60 <= row < 66 for row in range(120)]


def weighted(weight):
    rows = [("north" if row < 60 else "south", "+" if makes else "-") for row, makes in enumerate(MAKES)]
    made = issue(rows, points={POINT: ["+" if makes else "." for makes in MAKES]})

    def cells(row, argument):
        return {"weight": weight(row), "columns": {**argument.columns, "Renting?": "Yes" if MAKES[row] else "No"}}

    return count(with_cells(made, cells, weighted_by=weight(0) and "wt"))


def test_equal_weights_change_nothing():
    plain, equal = weighted(lambda row: None), weighted(lambda row: 7.0)
    assert plain.points[0].share == equal.points[0].share == 0.3
    assert [(d.kind, pytest.approx(d.p_value, rel=0.01)) for d in plain.differences] == [
        (d.kind, d.p_value) for d in equal.differences
    ]
    assert [d.kind for d in plain.differences] == ["column", "point"]
    assert [(f.kind, f.p_value) for f in plain.findings] == [(f.kind, f.p_value) for f in equal.findings]
    assert "No share is weighted." in private_file(plain, "md").decode()


def test_a_gap_that_the_weights_close_is_no_finding():
    analysis = weighted(lambda row: 9.0 if 60 <= row < 66 else 1.0)
    (point,), (table,) = to_dict(analysis)["points"], analysis.tables
    assert (point["people"], point["share"]) == (36, 0.5)
    assert [(group["makes"], group["weighted"]["shares"]) for group in point["groups"]] == [(30, [0.5]), (6, [0.5])]
    assert table.groups[1].counts == (54, 6) and table.groups[1].weighted.shares == (0.5, 0.5)
    assert not analysis.differences and not analysis.divides
    assert [tally.lean for tally in analysis.findings[0].tallies] == ["split", "split"]


def test_a_gap_that_rests_on_a_few_heavy_people_is_no_finding():
    analysis = weighted(lambda row: 100.0 if row in (0, 1, 119) else 1.0)
    assert [round(group.weighted.shares[0], 1) for group in analysis.points[0].groups] == [0.9, 0]
    assert not analysis.differences and not analysis.divides


def test_every_output_gives_the_weighted_share_and_says_so():
    analysis = weighted(lambda row: 2.0 if row < 30 else 1.0)
    for text in (private_file(analysis, "md"), public_file(analysis, "md"), private_file(analysis, "html")):
        assert all(words in text.decode() for words in ("weighted by “wt”", "36 (44%)", "(67% weighted)"))
    sheets = openpyxl.load_workbook(io.BytesIO(public_file(analysis, "xlsx")))
    assert list(sheets["Weighted shares"].values)[1][2:] == pytest.approx((0.44, 2 / 3, 0.1), abs=1e-5)


@pytest.mark.parametrize("heavy_people_say_it", [False, True])
def test_groups_that_differ_only_in_their_weights_seldom_seem_to_differ(heavy_people_say_it):
    random, found = np.random.default_rng(0), []
    for _ in range(200):
        group, strata = random.integers(2, size=(2, 200))
        weights, rate = random.lognormal(group, 0.3 + 0.5 * group), 0.2
        if heavy_people_say_it:
            weights = np.where(random.random(200) < 0.15, 5.0, 1.0)
            rate = np.where(weights > 1, 0.4, 0.05)
        membership, has = np.eye(2, dtype=bool)[group], (random.random(200) < rate)[:, None]
        (dealt,), _ = dealt_gaps(membership, has, strata, np.ones(1), 0.05, weights)
        found.append([dealt.chance, standing_out(membership, has, strata, weights)[0].chance])
    assert ((np.array(found) <= 0.05).mean(axis=0) <= 0.08).all()


@pytest.mark.parametrize("method", ["S", "P0", "PD"])
def test_in_the_scores_a_weight_of_two_is_two_people(method):
    a, b = (np.random.default_rng(n).dirichlet([1] * 3, (4, 2)) for n in range(2))
    nobody = (np.empty(0, dtype=int),) * 2
    once = mean_of_pairs(a, b, method, nobody, (np.array([2.0, 1, 1, 1]), np.array([1.0, 1, 1, 3])))
    assert once.overall == pytest.approx(
        mean_of_pairs(a[[0, 0, 1, 2, 3]], b[[0, 1, 2, 3, 3, 3]], method, nobody).overall
    )
