"""The default selection, on the bundled debate about hunting."""

import csv
from dataclasses import replace
from importlib.resources import files

import pytest

from psvgraph.domain.debate import Argument, Debate
from psvgraph.graph.issues import discard, open_draft
from psvgraph.language.embedding import load_embedder
from psvgraph.language.english.parser import load_parser
from psvgraph.language.english.words import stems
from psvgraph.stages.align import align
from psvgraph.stages.signature.selection import select_signature


@pytest.fixture(scope="module")
def hunting():
    rows = csv.DictReader((files("psvgraph") / "demo/animal-hunting.csv").read_text("utf-8").splitlines(True))
    arguments = tuple(Argument(str(n), row["text"], row["side"]) for n, row in enumerate(rows))
    return Debate("balanced", "Should animal hunting be banned?", arguments)


@pytest.fixture(scope="module")
def aligned(core_graph):
    """Aligns a debate, and gives a function that selects its signature."""
    drafts = []

    def run(debate):
        drafts.append(uid := open_draft(core_graph, debate))
        parsed = load_parser().parse([a.text for a in debate.arguments])
        align(core_graph, uid, debate, parsed, load_embedder())
        return lambda **options: select_signature(core_graph, uid, debate, parsed, load_embedder(), **options).concepts

    yield run
    for uid in drafts:
        discard(core_graph, uid)


@pytest.fixture(scope="module")
def select(aligned, hunting):
    return aligned(hunting)


def test_whole_phrases_are_chosen_and_neither_filler_nor_fragments(select):
    names = [perspective.name for perspective in select()]
    assert len({frozenset(stems(name)) for name in names}) == len(names) == 30
    assert {"trophy hunting", "population control", "poaching", "conservation"} <= set(names)
    assert not {"trophy", "control", "people", "thing", "way", "year"} & set(names)


def test_the_subject_comes_first_and_once(select):
    first, *rest = select()
    assert (first.name, first.subject) == ("hunting", True)
    assert not any(perspective.subject for perspective in rest)


def test_there_is_room_for_what_both_sides_raise(select):
    assert {perspective.reason for perspective in select()[1:]} == {"pro", "con", "shared"}


def test_a_smaller_signature_is_the_start_of_a_larger_one(select):
    assert select(size=5) == select(size=12)[:5]


def test_own_concepts_come_on_top_and_have_no_twin(select):
    names = [perspective.name for perspective in select(size=10, own=["Trophy hunts", "poachers"])]
    assert names[10:] == ["trophy hunts", "poachers"]
    assert not {"trophy hunting", "poaching"} & set(names)


def test_two_arguments_without_sides_still_have_concepts(aligned, hunting):
    texts = ["Trophy hunting is cruel.", "Hunting pays for conservation."]
    signature = aligned(replace(hunting, arguments=tuple(Argument(text, text) for text in texts)))()
    assert {"trophy hunting", "conservation"} <= {perspective.name for perspective in signature}
    assert {perspective.reason for perspective in signature} == {"frequent"}
