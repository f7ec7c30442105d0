"""A survey from its file to its deletion. The answers are model-written."""

import csv
import json
import os

import pytest

import psvgraph
from psvgraph.domain import respondent_of
from psvgraph.stages.points.recurrence import same_points
from tests.files import contents

HEADER = ["id", "Kind", "Do you support the tram?", "What should the council do?", "Do you have any other comments?"]
ROWS = [
    ["a", "Resident", "Yes", "The tram will cut air pollution in the town.", "A tram would reduce air pollution."],
    ["b", "Resident", "Yes", "Build the tram, since it reduces air pollution.", "The buses are always late."],
    [
        "c",
        "Resident",
        "No",
        "The tram costs too much, says my neighbour Quillfeather.",
        "Quillfeather hates the buses.",
    ],
    ["d", "Trader", "No", "The tram is far too expensive for the town.", "The tram will reduce air pollution here."],
    ["e", "Trader", "No", "Keep the buses, and drop the tram.", "The tram and the buses need shelters."],
    ["f", "Visitor", "Yes", "Die Straßenbahn sollte so schnell wie möglich gebaut werden.", ""],
    ["g", "Trader", "No", "Die Straßenbahn sollte auf keinen Fall gebaut werden.", "The buses are fine."],
    ["h", "Trader", "No", "", ""],
]
POINT = "The tram will reduce air pollution"


def write(file, columns=5):
    with file.open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows(row[:columns] for row in (HEADER, *ROWS))
    return file


@pytest.fixture
def analyzed(cli, core_graph, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def analyze():
        result = cli("analyze", write(tmp_path / "trams.csv"), "--group-by", "Kind", "--point", POINT)
        assert result.exit_code == 0, result.output
        return result.output

    assert "Question 2 of 2" in analyze()
    yield analyze
    for issue in psvgraph.list_issues():
        if issue.name.startswith("trams"):
            psvgraph.delete(issue.name)


def test_one_command_gives_the_briefing_and_leaves_other_languages_out(analyzed, cli, tmp_path):
    survey, folder = psvgraph.load_survey("trams"), tmp_path / "psvgraph-out" / "trams"
    first, second = survey.questions
    assert {file.name for file in folder.iterdir()} == {
        "report.html",
        "trams.docx",
        "trams.xlsx",
        first.name,
        second.name,
    }
    assert json.loads((folder / first.name / "result.json").read_text())["not_english"] == ["f", "g"]
    assert (first.debate.skipped, second.debate.asked_after) == ((("9", "no text"),), "Do you support the tram?")
    assert not {"straßenbahn", "werden", "gebaut"} & {concept.name for concept in first.concepts}
    assert {group.name: group.people for group in first.points[0].groups} == {"Resident": 3, "Trader": 2, "Visitor": 0}
    assert sum(row["people"] for row in psvgraph.query("point-tally", {"issue": first.name})) == 5
    assert [each.id for each in first.without_points] == ["c", "d", "e"]
    assert sum(group.people for group in psvgraph.ask(first.name, "The tram is too expensive").groups) == 5

    (recurring,) = survey.recurring
    assert (recurring.text, recurring.people, recurring.places) == (POINT, 3, ((0, 0), (1, 0)))
    assert [row["position"] for row in psvgraph.query("recurring-points", {"issue": first.name})] == [2]
    assert analyzed().count("is up to date") == 2
    assert second.name in cli("ask", "trams", POINT).output
    assert cli("report", "trams", "--group-by", "Nonsense").exit_code != 0
    assert {each.grouping.by for each in psvgraph.load_survey("trams", group_by="opinion").questions} == {"opinion"}


def test_a_file_of_the_users_own_is_kept_and_a_published_folder_gets_nothing_private(analyzed, cli, tmp_path):
    answers, first = (tmp_path / "trams.csv").read_bytes(), psvgraph.load_survey("trams").questions[0].name
    assert "Yours is now trams-edited-1.csv" in cli("export", first, "--out", "trams.csv").output
    assert (tmp_path / "trams-edited-1.csv").read_bytes() == answers

    assert cli("report", first, "--publish", "--out", "web").exit_code == 0
    page = (tmp_path / "web/report.html").read_text(encoding="utf-8")
    assert cli("correct", first, "--reword-point", POINT, "Cleaner air", "--out", "web").exit_code == 0
    assert [file.name for file in (tmp_path / "web").iterdir()] == ["report.html"]
    assert len((tmp_path / "web/report.html").read_text(encoding="utf-8")) < 2 * len(page)

    assert cli("export", first, "--format", "md").exit_code == 0
    assert cli("report", "trams", "--group-by", "Do you support").exit_code == 0
    assert "Trader" not in (tmp_path / f"psvgraph-out/{first}/{first}.md").read_text(encoding="utf-8")


def test_changes_reach_every_question_and_every_file(analyzed, cli, tmp_path):
    def holding(words):
        return {name for name, text in contents(tmp_path).items() if words in text} - {"trams.csv"}

    first = psvgraph.load_survey("trams").questions[0].name
    for command in (
        ("export", first, "--format", "docx"),
        ("export", "trams", "--format", "csv"),
        ("report", "trams", "--publish"),
        ("review", first),
    ):
        assert cli(*command).exit_code == 0
    published = tmp_path / "psvgraph-out/trams/public/report.html"
    os.utime(published, (0, 0))
    stale = {f"psvgraph-out/{first}/{first}.docx", f"psvgraph-out/{first}/review.csv"}
    word = tmp_path / "psvgraph-out/trams/trams.docx"
    word.write_text("My own notes on Quillfeather.")
    said = cli("correct", first, "--reword-point", POINT, "Cleaner air").output
    assert holding("Cleaner air") >= stale | {"psvgraph-out/trams/trams.docx"}
    assert published.stat().st_mtime > 0
    assert "Yours is now trams-edited-1.docx" in said
    assert word.with_stem("trams-edited-1").read_text() == "My own notes on Quillfeather."

    sheet = psvgraph.review(first, tmp_path / "elsewhere/sheet.csv")
    with sheet.open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    with sheet.open("w", encoding="utf-8", newline="") as stream:
        filled = csv.DictWriter(stream, rows[0])
        filled.writeheader()
        filled.writerows(row | {"your answer": "neutral" if row["kind"] == "stance" else ""} for row in rows)
    psvgraph.export(psvgraph.load(first), tmp_path / "elsewhere/all.xlsx")
    psvgraph.backup("elsewhere/old.gz", only=["trams"])
    assert holding("Quillfeather") >= {"elsewhere/sheet.csv", "elsewhere/all.xlsx"}

    assert "'trams' has no argument 'z'" in cli("remove", "trams", "--argument", "z").output
    said = cli("remove", "trams", "--argument", "c").output
    assert holding("Quillfeather") == {"psvgraph-out/trams/trams-edited-1.docx"}
    assert all(name in said.partition("may still hold")[2] for name in ("trams-edited-1.docx", "old.gz", "db scrub"))
    answered = [row for row in rows if row["kind"] == "stance" and row["id"] != "c"]
    assert psvgraph.correct(first, review=sheet).corrections.sample_accuracy.checked == len(answered) > 0

    before = psvgraph.load_survey("trams")
    psvgraph.backup(tmp_path / "saved.gz", only=["trams"])
    assert cli("delete", "trams").exit_code == 0
    assert not [each for each in psvgraph.list_issues() if each.part_of == "trams"]
    psvgraph.restore(tmp_path / "saved.gz")
    word.write_text("More notes.")
    assert "Yours is now trams-edited-2.docx" in cli("report", "trams").output
    after = psvgraph.load_survey("trams")
    assert after.recurring == before.recurring != ()
    assert [(each.debate.not_english, len(each.debate.skipped)) for each in after.questions] == [
        (("f", "g"), 1),
        ((), 1),
    ]

    psvgraph.correct(after.questions[0].name, drop_points=["Cleaner air"])
    assert psvgraph.load_survey("trams").recurring == ()

    first, second = psvgraph.read_debates(tmp_path / "trams.csv")
    psvgraph.analyze_survey([second], group_by="Kind")
    assert [each.name for each in psvgraph.load_survey("trams").questions] == [second.name]
    assert psvgraph.load(first.name).debate.part_of is None
    psvgraph.remove("trams", arguments=["d"])
    assert "d" not in psvgraph.load(first.name).debate.rows
    psvgraph.delete("trams")
    assert not [each for each in psvgraph.list_issues() if each.name.startswith("trams")]


def test_equal_ids_under_an_issue_column_are_not_one_person(tmp_path):
    (tmp_path / "long.csv").write_text("issue,text\nTrams?,Yes please\nTrams?,No thanks\nBuses?,More\nBuses?,Fewer\n")
    debates = psvgraph.read_debates(tmp_path / "long.csv")
    assert len({respondent_of(argument) for debate in debates for argument in debate.arguments}) == 4


@pytest.mark.slow
def test_only_points_that_say_the_same_are_linked():
    own = ["Trams reduce air pollution", "It is too vague", "Fares should be lower", "Buses are often late"]
    others = ["The tram will cut air pollution", "It is too vague", "Fares should be higher", "Trams are often late"]
    assert same_points(own, others) == [(0, 0)]
