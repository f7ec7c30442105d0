import pytest

from psvgraph.domain import Argument, Debate, FoundPoint, Stance, digest
from psvgraph.stages.points.selection import Selection, confirmed

POINT = "Imprisonment is way better"
MAKES, SILENT = Stance((0.0, 0.1, 0.9), "a quote"), Stance((0.0, 1.0, 0.0), None)


def stays(*sides, fresh=True):
    """Each side is its name, its makers and its people. The point is in the words of the first one's first."""
    rows = [(side, row < makers) for side, makers, people in sides for row in range(people)]
    arguments = tuple(Argument(str(row), f"Answer {row}", side) for row, (side, _) in enumerate(rows))
    point = FoundPoint(POINT, digest(arguments[0].text), id="p1")
    selection = Selection([point], [], {"p1"} if fresh else set(), set())
    said = {POINT: [MAKES if makes else SILENT for _, makes in rows]}
    left = confirmed(selection, said, Debate("prison", "We should abolish capital punishment", arguments))
    return point in left.offered


@pytest.mark.parametrize(
    ("sides", "expected"),
    [
        pytest.param([("pro", 3, 40), ("con", 0, 40)], True, id="three make it"),
        pytest.param([("pro", 2, 40), ("con", 0, 40)], False, id="two make it"),
        pytest.param([("pro", 3, 126), ("con", 9, 110)], False, id="it is counted mostly for its opponents"),
        pytest.param([("con", 3, 126), ("pro", 9, 110)], False, id="the same from the con side"),
        pytest.param([("pro", 6, 40), ("con", 8, 40)], True, id="both sides share it"),
        pytest.param([("pro", 3, 20), ("con", 15, 100)], True, id="the other side is only larger"),
        pytest.param([("pro", 10, 100), ("con", 2, 5)], True, id="a few are a large share of a small side"),
        pytest.param([("pro", 1, 40), (None, 9, 40)], True, id="its makers have no side"),
        pytest.param([(None, 1, 40), ("con", 9, 40)], True, id="its author has no side"),
    ],
)
def test_a_found_point_stays_only_if_the_matcher_bears_it_out(sides, expected):
    assert stays(*sides) is expected


def test_a_point_that_was_not_found_in_this_run_stays_whoever_makes_it():
    assert stays(("pro", 0, 40), ("con", 2, 40), fresh=False)
