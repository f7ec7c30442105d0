import pytest

from psvgraph.language.embedding import load_embedder
from psvgraph.stages.corrections.apply import judged
from psvgraph.stages.stakeholders.inferred import infer_groups
from psvgraph.stages.stakeholders.proposal import propose
from tests.made_up import issue, with_cells

pytestmark = pytest.mark.slow

TEXTS = {
    "Hunting feeds my family, and hunters care for the land.": "+",
    "Hunters are cruel, and hunting must end.": "-",
    "As a teacher, I worry about guns near the playground.": ".",
    "Teachers should explain these matters in the classroom.": ".",
    "The numbers in these papers do not add up, and such matters need better numbers.": ".",
}


def debate():
    made = issue([("", stance) for stance in TEXTS.values()], ["hunting"])
    return judged(with_cells(made, lambda row, _: {"text": list(TEXTS)[row]}))


def test_the_kinds_of_people_in_a_debate_are_proposed():
    assert propose(debate(), load_embedder()) == ["Hunters", "Teachers"]


def test_an_argument_goes_to_those_who_could_have_made_it_or_to_none():
    grouping = infer_groups(debate(), ["Hunters", "Teachers", "Astronauts"], load_embedder())
    assert {group.name: group.members for group in grouping.groups} == {"Hunters": (0,), "Teachers": (2, 3)}
    assert grouping.inferred and "Astronauts" in grouping.notes[0].for_readers()
