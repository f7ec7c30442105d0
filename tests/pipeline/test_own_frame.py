"""The user's own frame and its corrections through the commands, on a model-written debate."""

import json
from pathlib import Path

import pytest

import psvgraph
from psvgraph import Argument
from psvgraph.domain import digest
from psvgraph.graph.records import read_issue
from psvgraph.report.result import to_dict
from tests.pipeline.test_points import AIR, ARGUMENTS, SAFE, SHOPS, analyze, named
from tests.stages.points.test_own import Told

HARM, TRADE, QUOTED = "Harm / danger", "trade", ARGUMENTS[3]
FRAME = [
    HARM,
    {"text": AIR, "parent": HARM, "description": "Fumes and dirty air", "examples": [QUOTED.text, "It reeks"]},
    SAFE,
    TRADE,
]


@pytest.fixture(autouse=True)
def street(core_graph, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    psvgraph.delete("street")


def frame(analysis):
    names = {each.id: each.text for each in analysis.points}
    return {each.text: (each.kind, names.get(each.parent)) for each in analysis.points}


def test_a_frame_and_its_corrections_survive_new_rows_a_removal_and_an_undo(cli, core_graph):
    def read(text):
        return next(each for each in read_issue(core_graph, "street").readings.known_points if each.text == text)

    first = analyze(points=FRAME, progress=(told := Told()))
    assert frame(first) == {HARM: ("topic", None), AIR: ("claim", HARM), SAFE: ("claim", None), TRADE: ("topic", None)}
    assert any("2 topics" in each and "2 claims" in each for each in told.notes)
    assert (read(AIR).description, read(AIR).examples) == ("Fumes and dirty air", (QUOTED.text, "It reeks"))
    assert psvgraph.ask("street", "disabled access").kind == "topic"

    parts = ("--split-point", TRADE, SHOPS, "--split-point", TRADE, "small businesses")
    result = cli("correct", "street", "--move-point", SAFE, HARM, *parts)
    assert "The user split “trade” into" in " ".join(result.stdout.split()), result.output
    wanted = frame(first) | {SAFE: ("claim", HARM), SHOPS: ("claim", TRADE), "small businesses": ("topic", TRADE)}
    later = analyze(*ARGUMENTS, Argument("new", "Cars endanger pedestrians.", "pro"))
    assert frame(later) == wanted
    assert "new" in named(later)[SAFE].made_by and "new" in named(later)[HARM].made_by
    assert named(later)[AIR].made_by == named(first)[AIR].made_by

    assert frame(analyze(points=[HARM, AIR, SAFE, TRADE])) == wanted | {AIR: ("claim", None)}
    psvgraph.remove("street", authors=[QUOTED.author])
    back = psvgraph.correct("street", undo=True)
    assert (frame(back), read(AIR).examples) == (wanted, ("It reeks",))
    assert QUOTED.text not in json.dumps(to_dict(back))
    assert frame(psvgraph.correct("street", undo=True)) == frame(first)


def test_a_point_whose_author_leaves_keeps_its_makers_and_the_users_name_for_it(core_graph):
    question = "Should the high street be closed to cars?"
    first = psvgraph.analyze(Path(__file__).with_name("street.csv"), name="street", issue=question, concepts=3)
    origins = {each.id: each.origin for each in read_issue(core_graph, "street").readings.known_points}
    authors = {digest(each.text): each for each in first.arguments}
    mine, theirs, *_ = (each for each in first.points if origins[each.id])
    gone = [authors[origins[each.id]] for each in (mine, theirs)]
    psvgraph.correct("street", reword_points={mine.id: "My own name for it"})

    later = psvgraph.remove("street", authors=[each.author for each in gone], progress=(told := Told()))
    now = {each.id: each for each in later.points}
    assert {id: set(each.made_by) for id, each in now.items()} == {
        each.id: {*each.made_by} - {argument.id for argument in gone} for each in first.points
    }
    assert now[mine.id].text == "My own name for it" and now[theirs.id].text != theirs.text
    assert later.corrections.points.renamed == {f"a removed wording ({mine.id})": "My own name for it"}
    assert sum("was reworded" in each for each in told.notes) == 2
