import pytest

from psvgraph.domain.stances import Stance
from psvgraph.stages.stance.opposed import split_campaigns

FOR, SILENT = (0.01, 0.01, 0.98), (0.03, 0.95, 0.02)


@pytest.mark.parametrize("against", [(0.9, 0.05, 0.05), (0.58, 0.12, 0.3), (0.35, 0.6, 0.05)])
def test_letters_that_lean_opposite_ways_are_parted_however_unsure_the_model_is(against):
    stances = {"trams": [Stance(each, None) for each in (FOR, against, FOR, against, against)]}
    assert split_campaigns([[0, 1, 2, 3, 4]], stances) == [[0, 2], [1, 3, 4]]


def test_a_letter_with_a_line_of_its_own_stays_in_its_campaign():
    stances = {"trams": [Stance(FOR, None)] * 2, "parks": [Stance(SILENT, None), Stance(FOR, None)]}
    assert split_campaigns([[0, 1]], stances) == [[0, 1]]
