import pytest

from psvgraph.language.english.words import find_words, gerund, identity, stems


def test_gerunds_are_spelt_right():
    verbs = "deter offer ban save die see pay commit limit fix quit treat target"
    assert " ".join(map(gerund, verbs.split())) == (
        "deterring offering banning saving dying seeing paying committing limiting fixing quitting treating targeting"
    )


@pytest.mark.parametrize(
    "forms",
    [
        "tram, trams, Trams, the trams",
        "trophy hunts, trophy hunting, trophy-hunt",
        "ban, bans, banned, banning",
        "install, installs, installing",
        "legalize, legalising, legalized",
        "study, studies, studied, studying",
        "minority, minorities",
        "business, businesses",
        "bus, buses",
        "vape, vapes, vaping",
        "children's rights, child rights",
        "saving a life, saving lives",
    ],
)
def test_inflections_are_one_concept(forms):
    assert len({identity(name) for name in forms.split(", ")}) == 1


@pytest.mark.parametrize(
    "names",
    [
        "hospitals, hospitality, hospitalization",
        "university, universe, universal",
        "engines, engineers",
        "human, humane, humanity",
        "morals, morale, morality, morally",
        "cars, caring",
        "news, new",
        "profit, for profit, not for profit",
        "voting for trams, voting against trams",
        "trophy hunting, hunting trophies",
        "vitamin a, vitamins",
        "who, it",
    ],
)
def test_derivations_and_other_words_are_other_concepts(names):
    assert len({identity(name) for name in names.split(", ")}) == len(names.split(", "))


def test_stems_join_derivations():
    assert stems("not for hospitals") == stems("hospitality")


def test_words_are_found_in_any_inflection_but_only_whole_and_in_a_row():
    assert find_words("trophy hunt", "No Trophy-Hunting, please") == (3, 17)
    assert find_words("art", "A party") is None
    assert find_words("trophy hunt", "A hunt for a trophy") is None
    assert find_words("hospitals", "Hospitality in a hospital") == (17, 25)
    assert find_words("not for profit", "It is run for profit") is None
