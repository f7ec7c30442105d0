"""What a second run takes over from the first."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import psvgraph
from psvgraph import Argument
from psvgraph.report.result import to_dict
from psvgraph.stages.outcome import stored
from psvgraph.stages.stance import choice
from psvgraph.support import stamps

NEW = Argument("new", "Trams are the future.", "pro")


def names(analysis):
    return [concept.name for concept in analysis.concepts]


def test_own_concepts_stay_until_the_concepts_are_chosen_again(trams, again):
    again(own_concepts=["rainfall"])
    assert {"rainfall", "trams", "pollution"} <= set(names(again(*trams.arguments, NEW, own_concepts=[])))
    assert "rainfall" in names(psvgraph.correct("trams", drop=["smog"]))
    fresh = again(own_concepts=[], choose_again=True)
    assert "rainfall" not in names(fresh)
    assert "user" not in {concept.reason for concept in fresh.concepts}
    assert {"rainfall", "trams", "pollution"} <= set(names(back := psvgraph.correct("trams", undo=True)))
    assert "smog" not in names(back)


def test_every_setting_stays_until_it_is_given_again_or_all_are_chosen_again(core_graph, debate):
    def settings(analysis):
        return analysis.grouping.by, {key: value for key, value in analysis.record.items() if key != "analyzed_at"}

    given = {"concepts": 4, "signature": "paper", "paths": False, "count_copies": True, "max_points": 3}
    given |= {"filters": ["hypernyms"], "stance_model": "baseline", "survey": True, "own_concepts": ["rain"]}
    by, first = settings(psvgraph.analyze(debate, group_by="author", **given))
    longer = replace(debate, question=None, arguments=(*debate.arguments, NEW))
    assert settings(later := psvgraph.analyze(longer)) == ("author", first)
    assert later.question == debate.question
    assert settings(psvgraph.analyze(longer, concepts=5)) == ("author", first | {"concepts": 5})
    by, fresh = settings(psvgraph.analyze(longer, choose_again=True, stance_model="baseline"))
    assert (by, fresh["concepts"], fresh["signature"], fresh["own_concepts"]) == ("side", 30, "balanced", [])
    assert not {"count_copies", "max_points", "filters", "survey"} & fresh.keys()
    psvgraph.delete("trams")


def test_an_analysis_whose_name_other_answers_take_comes_back_with_its_corrections(trams, again):
    before = to_dict(psvgraph.correct("trams", drop=["smog"]))
    others = [Argument(str(n), f"The library needs {thing}.") for n, thing in enumerate(("books", "chairs", "books!"))]
    later = again(*others)
    assert (later.corrections.dropped, psvgraph.load("trams-earlier").arguments) == ([], trams.arguments)
    assert to_dict(psvgraph.correct("trams", undo=True)) == before
    assert psvgraph.load("trams-earlier").arguments == later.arguments
    psvgraph.delete("trams-earlier")


def test_a_filters_note_stays_as_long_as_its_effect(trams, again):
    def notes(analysis):
        return [note for note in analysis.notes if note.kind == "filtered"]

    first = notes(again(filters=["hypernyms"]))
    assert len(first) == 1
    assert notes(again(*trams.arguments, NEW, filters=["hypernyms"])) == first
    assert notes(psvgraph.correct("trams", stances=[("000", "trams", "neutral")])) == first
    assert notes(again(filters=[])) == []


def test_the_verdict_stays_that_of_the_users_model(trams, again, tmp_path):
    model = json.loads(Path(stored.__file__).with_name("outcome.json").read_bytes())
    (tmp_path / "mine.json").write_text(json.dumps({**model, "trained_on": ["mine.jsonl"]}))
    psvgraph.predict_outcome("trams", model=tmp_path / "mine.json")
    (tmp_path / "mine.json").unlink()
    assert psvgraph.correct("trams", drop=["smog"]).outcome.trained_on == ["mine.jsonl"]
    assert again(*trams.arguments, NEW).outcome.trained_on == ["mine.jsonl"]
    psvgraph.predict_outcome("trams")
    assert again().outcome.trained_on == model["trained_on"]


def test_changed_code_predicts_again_but_not_for_a_correction(trams, again, asked, monkeypatch):
    monkeypatch.setattr(choice, "code_stamp", lambda *parts: "other code")
    psvgraph.correct("trams", drop=["smog"])
    assert asked == []
    later = again()
    assert set(asked) >= {(argument.text, name) for argument in later.arguments for name in names(later)}
    asked.clear()
    again()
    assert asked == []


def test_the_stamp_follows_the_source(tmp_path, monkeypatch):
    monkeypatch.setattr(stamps, "_PACKAGE", tmp_path)
    (tmp_path / "part/inner").mkdir(parents=True)
    found = set()
    for source in ("SURE = 0.6", "SURE = 0.7", "SURE = 0.6"):
        (tmp_path / "part/inner/code.py").write_text(source)
        found.add(stamps.code_stamp.__wrapped__("part"))
    assert len(found) == 2


def test_stances_outlive_a_run_that_is_stopped_before_the_graph_has_them(trams, debate, asked):
    class Stop(psvgraph.Progress):
        def stage(self, name, total=None):
            if name == "Storing the findings":
                raise KeyboardInterrupt
            return super().stage(name, total)

    longer = replace(debate, arguments=(*debate.arguments, NEW))
    with pytest.raises(KeyboardInterrupt):
        psvgraph.analyze(longer, concepts=3, progress=Stop())
    assert asked
    asked.clear()
    psvgraph.analyze(longer, concepts=3)
    assert not {text for text, _ in asked} & {argument.text for argument in longer.arguments}


def test_the_small_stance_model_stays_until_the_default_is_named(trams, again):
    small = again(stance_model="small")
    assert small.record["stance_model"] == choice.open_model("small").name != trams.record["stance_model"]
    assert small.values[[0, 5], names(small).index("trams")].tolist() == [1, -1]
    assert (small.psv != trams.psv).any()
    assert again(*trams.arguments, NEW).record["stance_model"] == small.record["stance_model"]
    assert (again(stance_model="local").psv == trams.psv).all()
