"""Checks, estimates and the analyst's own words, through the functions and commands."""

import csv
import json
import re
from dataclasses import replace
from pathlib import Path

import docx
import pytest

import psvgraph
from psvgraph import Argument, InputError
from psvgraph.graph.records import read_issue
from tests.pipeline.test_points import ARGUMENTS, DEBATE

pytestmark = pytest.mark.usefixtures("lesson")

NAME, HARM = "lesson", "Harm to people's bodies"
FRAME = [{"text": HARM, "kind": "topic"}, {"text": "Shops will lose customers", "kind": "claim"}]
HARMED = {each.id for each in ARGUMENTS if each.id.startswith(("air", "safe"))}


def analyze(arguments=ARGUMENTS):
    debate = replace(DEBATE, name=NAME, arguments=tuple(arguments))
    return psvgraph.analyze(debate, concepts=2, points=FRAME)


@pytest.fixture(scope="module")
def backup(core_graph, tmp_path_factory):
    analyze()
    psvgraph.backup(file := tmp_path_factory.mktemp("lesson") / "backup", only=[NAME])
    psvgraph.delete(NAME)
    return file


@pytest.fixture
def lesson(backup, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    psvgraph.restore(backup)
    yield
    psvgraph.delete(NAME)


def harm(analysis=None):
    return next(each for each in (analysis or psvgraph.load(NAME)).points if each.text == HARM)


def answer(ids):
    return harm(psvgraph.teach(NAME, HARM, makes=HARMED & {*ids}, silent={*ids} - HARMED))


def briefing(**options):
    return psvgraph.export(psvgraph.load(NAME), "briefing.md", **options).read_text(encoding="utf-8")


def test_checks_teach_the_answers_that_were_not_checked_and_can_be_undone():
    before, checked = harm(), set()
    for _ in range(3):
        ids = psvgraph.to_check(NAME, HARM)
        assert len(ids) == 5
        assert not checked & {*ids}
        checked |= {*ids}
        after = answer(ids)
        if len(checked) == 5:
            assert len(({*after.made_by} ^ HARMED) - checked) < len(({*before.made_by} ^ HARMED) - checked)
    assert {*after.made_by} & checked == HARMED & checked
    assert (before.basis, after.basis, after.checks, after.estimate) == ("model", "taught", 15, None)
    makers = psvgraph.query("MATCH (a)-[:MAKES]->(:Point {text: $text}) RETURN a.id AS id", {"text": HARM})
    assert {row["id"] for row in makers} == {*after.made_by}
    assert "(the analyst's wording, taught)" in briefing()
    for _ in range(3):
        psvgraph.correct(NAME, undo=True)
    assert harm() == before


def test_a_check_survives_new_rows_and_goes_with_its_author(graph):
    psvgraph.teach(NAME, HARM, makes=["shops0"], silent=["air6"])
    drawn = psvgraph.to_check(NAME, HARM, sample=True)[0]
    grown = harm(analyze([Argument("new", "Fumes make my chest hurt.", "pro"), *ARGUMENTS]))
    assert "shops0" in grown.made_by
    assert "air6" not in grown.made_by
    psvgraph.remove(NAME, authors=["shops writer 0"], arguments=[drawn])
    issue = read_issue(graph, NAME)
    assert harm().checks == 1
    assert [each.target.id for each in issue.judgements.edits] == ["air6"]
    assert drawn not in [each.target.id for each in issue.judgements.drawn[harm().id]]
    assert len(issue.readings.sketches) == len(ARGUMENTS) - 1


def test_sampled_checks_give_an_interval_and_teach_nothing():
    before, ids = harm(), psvgraph.to_check(NAME, HARM, 20, sample=True)
    assert psvgraph.to_check(NAME, HARM, 20, sample=True) == ids
    assert not {*psvgraph.to_check(NAME, HARM, 100)} & {*ids}
    assert answer([id for id in ids if id in HARMED]).estimate is None  # The yeses alone are no sample.
    after = answer([id for id in ids if id not in HARMED])
    assert {*after.made_by} - {*ids} == {*before.made_by} - {*ids}
    assert after.estimate.low <= len(HARMED) <= after.estimate.high
    figures = vars(after.estimate)
    result = json.loads(psvgraph.export(psvgraph.load(NAME), "result.json").read_bytes())
    assert [(p["basis"], p["estimate"]) for p in result["points"] if p["text"] == HARM] == [("estimated", figures)]
    assert result["corrections"]["points"]["sample_accuracy"]["missed"] == len(HARMED & {*ids} - {*before.made_by})
    said = "about {count} ({low} to {high})".format(**figures)
    word = docx.Document(psvgraph.export(psvgraph.load(NAME), "briefing.docx"))
    assert said in word.paragraphs[2].text
    assert said in psvgraph.write_report(psvgraph.load(NAME), "page").read_text(encoding="utf-8")
    assert "19 times in 20" in briefing()


def test_an_estimate_does_not_speak_for_answers_that_came_later():
    assert answer(psvgraph.to_check(NAME, HARM, 10, sample=True)).estimate
    more = [Argument(f"new{n}", f"My lungs have hurt for {n} years.", "pro") for n in range(2, 7)]
    grown = harm(analyze([*ARGUMENTS, *more]))
    assert (grown.estimate, grown.checks, grown.basis) == (None, 10, "taught")


def test_after_a_merge_a_no_must_be_given_again_and_then_holds():
    psvgraph.teach(NAME, HARM, silent=["shops1"])
    psvgraph.correct(NAME, merge_points={FRAME[1]["text"]: HARM})
    assert "shops1" in psvgraph.to_check(NAME, HARM, 100)
    assert "shops1" not in harm(psvgraph.teach(NAME, HARM, silent=["shops1"])).made_by
    assert "shops1" not in psvgraph.to_check(NAME, HARM, 100)


def test_a_point_that_is_checked_in_full_says_so():
    point = answer(psvgraph.to_check(NAME, HARM, 100))
    assert (point.basis, {*point.made_by}) == ("checked", HARMED)
    assert psvgraph.to_check(NAME, HARM) == psvgraph.to_check(NAME, HARM, sample=True) == []
    assert "the analyst decided on every answer" in briefing()


@pytest.mark.parametrize(
    ("point", "said", "message"),
    [
        (HARM, {"makes": ["air0"], "silent": ["air0"]}, "both silent and makes"),
        (HARM, {"makes": ["air0", "nobody"]}, "'nobody'"),
        (HARM, {"denies": ["air0"]}, "is a topic"),
        ("Rain", {"makes": ["air0"]}, "There is no point 'Rain'"),
    ],
)
def test_a_wrong_check_is_refused_whole(point, said, message):
    with pytest.raises(InputError, match=message):
        psvgraph.teach(NAME, point, **said)
    assert psvgraph.load(NAME).corrections.history == []


def test_the_command_takes_a_key_for_each_answer(cli):
    first, second = psvgraph.to_check(NAME, HARM, 2)
    result = cli("teach", NAME, HARM, input="synb?q")
    assert re.findall(r"^ +\[(\w+)\]", result.stdout, re.MULTILINE)[:2] == [first, second]
    assert [(each.argument, each.stance) for each in psvgraph.load(NAME).corrections.points.stances] == [
        (second, "makes")
    ]
    assert "taught" in Path(f"psvgraph-out/{NAME}/report.html").read_text(encoding="utf-8")
    assert "hardly moved the count" in cli("teach", NAME, "Shops will lose customers", input="n" * 24).stdout


def filled(file, fill, order=list):
    with Path(file).open(encoding="utf-8-sig", newline="") as lines:
        rows = [row | fill(row) for row in csv.DictReader(lines)]
    with Path(file).open("w", encoding="utf-8", newline="") as lines:
        writer = csv.DictWriter(lines, list(rows[0]))
        writer.writeheader()
        writer.writerows(order(rows))
    return rows


def test_the_review_sheet_has_missed_answers_and_gives_an_interval_however_it_is_sorted():
    def fill(row):
        is_asked = row["kind"] == "point stance" and row["concept"] == HARM
        return {"your answer": "writes about" if row["id"] in HARMED else "silent"} if is_asked else {}

    rows = filled(psvgraph.review(NAME, "review.csv", sample=40), fill, reversed)
    assert {row["model"] for row in rows if row["your answer"]} >= {"silent"}
    analysis = psvgraph.correct(NAME, review="review.csv")
    assert (harm(analysis).checks, analysis.corrections.points.sample_accuracy.checked) == (20, 10)
    assert harm(analysis).estimate.low <= len(HARMED) <= harm(analysis).estimate.high
    assert len(psvgraph.correct(NAME, review="review.csv").corrections.history) == 1


def test_a_filled_grid_is_read_back_and_loses_a_removed_answer():
    column = f"{HARM} [{harm().id}]"
    filled(psvgraph.review(NAME, "grid.csv", grid=True), lambda row: {column: "X" if row["id"] in HARMED else "0"})
    psvgraph.remove(NAME, arguments=["air9"])
    assert "air9" not in Path("grid.csv").read_text(encoding="utf-8")
    analysis = psvgraph.correct(NAME, review="grid.csv")
    assert {each.basis for each in analysis.points} == {"checked", "model"}
    assert {*harm(analysis).made_by} == HARMED - {"air9"}
    Path("own.csv").write_text(f"ID;{HARM.upper()}\nair0;no\nair1;perhaps\n", encoding="utf-8")
    with pytest.raises(InputError, match=r"Row 3 .* 'perhaps'"):
        psvgraph.correct(NAME, review="own.csv")


def test_the_analysts_words_survive_a_run_and_reach_every_export():
    shops = FRAME[1]["text"]
    assert "The main claim from the con side is “Shops will lose customers” (" in briefing()
    with pytest.raises(InputError, match="cannot be its quote"):
        psvgraph.correct(NAME, point_quotes={shops: ["air0"]})
    words = {"title": "Cars & <us>", "summary": "We heard much.\n\nRead on.", "point_notes": {shops: "Ask traders"}}
    psvgraph.correct(NAME, point_quotes={shops: ["none0"]}, point_stances=[("none0", shops, "makes")], **words)
    analysis = analyze([*ARGUMENTS, Argument("new", "No cars, please.", "pro")])
    page = psvgraph.write_report(analysis, "page").read_text(encoding="utf-8")
    assert "Cars &amp; &lt;us&gt;</h1>" in page
    for text in (page, briefing(), briefing(publish=True)):
        assert all(each in text for each in ("We heard much.", "Ask traders", "moved to Leeds", DEBATE.question))
    assert psvgraph.correct(NAME, summary="", title="").written == {"title": "", "summary": ""}
    assert "We heard" not in briefing()
