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
    grouping = by_column(arguments(*(f"ward {n}" for n in range(25))), "stakeholder")
    assert (len(grouping.groups), len(grouping.groups[-1].members)) == (20, 6)
    assert "6 smallest" in grouping.notes[0].for_readers()


def test_the_default_is_stakeholder_then_side_then_opinion():
    assert resolve(arguments("a", "b", column="Stakeholder", sides=("pro", "con")), None) == "Stakeholder"
    assert resolve(arguments("a", "b", column="party", sides=("pro", "con")), None) == "side"
    assert resolve(arguments("a", "b", column="party", sides=("pro",)), None) == "opinion"


def test_an_unknown_column_is_refused_with_the_choices():
    with pytest.raises(InputError, match="one of: party, opinion, inferred"):
        resolve(arguments("a", column="party"), "age")


def sizes(*cells, column="stakeholder"):
    return {group.name: len(group.members) for group in by_column(arguments(*cells, column=column), column).groups}


def test_ages_become_bands_in_rising_order_and_words_stay_apart():
    found = sizes(*map(str, range(18, 78)), "Prefer not to say", column="age")
    assert found == {"under 35": 17, "35 to 49": 15, "50 to 59": 10, "60 and over": 18, "Prefer not to say": 1}
    assert list(found)[:2] == ["under 35", "35 to 49"]


def test_a_scale_and_codes_are_no_measures():
    assert sizes(*"12345" * 9) == dict.fromkeys("12345", 9)
    assert len(sizes(*[str(n) for n in range(101, 111)] * 5)) == 10


@pytest.mark.parametrize("form", ["2024-03-{:02}", "{}/03/2024", "03/{}/2024", "{} March 2024", "2024-03-{:02}T09:30"])
def test_dates_become_bands_however_they_are_written(form):
    assert sizes(*(form.format(day) for day in range(1, 29))) == {
        "before 2024-03-07": 6,
        "2024-03-07 to 2024-03-13": 7,
        "2024-03-14 to 2024-03-20": 7,
        "from 2024-03-21": 8,
    }


def test_what_qualifies_an_answer_is_no_group():
    assert sizes("Yes", "Yes, sometimes", "No", "No, Never") == dict.fromkeys(
        ["No", "No, Never", "Yes", "Yes, sometimes"], 1
    )


def test_a_word_of_a_header_finds_its_column_or_lists_the_candidates():
    columns = {"Which party do you support?": "a", "Your age": "b", "Do you support the plan?": "c", "Village": "d"}
    asked = [Argument("1", "x", None, None, columns)]
    assert [resolve(asked, word) for word in ("Party", "age")] == ["Which party do you support?", "Your age"]
    with pytest.raises(InputError, match=r"Several columns(?s:.*)Which party(?s:.*)the plan"):
        resolve(asked, "support")


@pytest.mark.parametrize(
    "scale",
    [
        ["Very conservative", "Somewhat conservative", "Moderate", "Somewhat liberal", "Very liberal"],
        ["Strongly agree", "Agree", "Neither", "Disagree", "Strongly disagree", "Don't know"],
        ["1 (low)", "2", "10 (high)"],
    ],
)
def test_groups_on_a_scale_are_in_its_order_whatever_their_sizes(scale):
    cells = [*scale, *[scale[2]] * 5, *[scale[1]] * 3]
    arguments = [Argument(str(n), "A view", columns={"view": cell}) for n, cell in enumerate(cells)]
    assert [group.name for group in by_column(arguments, "view").groups] == scale
