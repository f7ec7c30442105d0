from psvgraph.domain import Point, Stance
from psvgraph.stages.points.denials import without_denied


def column(marks):
    """Counted stances, from a string such as "+.-"."""
    chances = {"-": (0.9, 0.05, 0.05), ".": (0.05, 0.9, 0.05), "+": (0.05, 0.05, 0.9)}
    return [Stance(chances[mark], "words", counted=mark != ".") for mark in marks]


def test_who_denies_that_it_deters_is_not_counted_for_deterrent():
    points = [
        Point("It deters crime", "found"),
        Point("Crime is as high with it", "found", rebuts=("It deters crime",)),
    ]
    said = {"It deters crime": column("++-.."), "Crime is as high with it": column("...+.")}
    stances = {"deterrent": column("+++++"), "prison": column("+++++"), "crime": column("--+..")}
    found = without_denied(stances, said, points, subjects=())
    assert [each.counted for each in found["deterrent"]] == [True, True, False, False, True]
    assert (found["prison"], found["crime"]) == (stances["prison"], stances["crime"])
