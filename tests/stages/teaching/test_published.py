"""An estimate in a publication tells of no few people."""

from dataclasses import replace

import pytest

from psvgraph.domain import Estimate
from psvgraph.report.publication import published
from psvgraph.report.summarizing import summary_of
from tests.made_up import analysis


@pytest.mark.parametrize(
    ("found", "private", "public"),
    [
        (20, Estimate(18, 12, 25), Estimate(18, 12, 25)),
        (6, Estimate(3, 1, 4), Estimate(0, 0, 5)),
        (30, Estimate(37, 33, 39), Estimate(40, 33, 40)),
        (3, Estimate(9, 5, 14), None),
    ],
)
def test_it_is_widened_near_nobody_or_all_and_goes_with_a_withheld_count(found, private, public):
    made = analysis([("all", ".")] * 40, points={"Rents are high": "+" * found + "." * (40 - found)})
    made = replace(made, points=(replace(made.points[0], estimate=private, basis="estimated"),))
    assert published(summary_of(made)).points[0].estimate == public
