import pytest

from psvgraph import Argument, InputError
from psvgraph.stages.stakeholders.groups import by_column, resolve


def arguments(*cells, column="stakeholder", sides=(None,)):
    return [Argument(str(i), "x", sides[i % len(sides)], None, {column: cell}) for i, cell in enumerate(cells)]


def test_an_argument_can_have_several_groups_or_none():
    grouping = by_column(arguments("Farmers; Hunters", "hunters|Independent/Other", "", "Hunters"), "stakeholder")
    assert [(g.name, g.members) for g in grouping.groups] == [
        ("Hunters", (0, 1, 3)),
        ("Farmers", (0,)),
        ("Independent/Other", (1,)),
    ]


def test_commas_separate_names_that_also_stand_alone():
    grouping = by_column(arguments("Farmers, Hunters", "Hunters", "Farmers", "Smith, Jones and Co"), "stakeholder")
    assert {g.name: g.members for g in grouping.groups} == {
        "Farmers": (0, 2),
        "Hunters": (0, 1),
        "Smith, Jones and Co": (3,),
    }


def test_too_many_groups_are_pooled_and_the_reader_is_told():
    grouping = by_column(arguments(*map(str, range(25))), "stakeholder")
    assert (len(grouping.groups), len(grouping.groups[-1].members)) == (20, 6)
    assert "6 smallest" in grouping.notes[0]


def test_the_default_is_stakeholder_then_side_then_opinion():
    assert resolve(arguments("a", "b", column="Stakeholder", sides=("pro", "con")), None) == "Stakeholder"
    assert resolve(arguments("a", "b", column="party", sides=("pro", "con")), None) == "side"
    assert resolve(arguments("a", "b", column="party", sides=("pro",)), None) == "opinion"


def test_an_unknown_column_is_refused_with_the_choices():
    with pytest.raises(InputError, match="one of: party, opinion, inferred"):
        resolve(arguments("a", column="party"), "age")
