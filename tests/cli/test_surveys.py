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
    ["f", "Visitor", "Yes", "Dylid adeiladu'r tram cyn gynted ag y bo modd yn y dref.", ""],
    ["g", "Trader", "No", "Ni ddylid adeiladu'r tram o gwbl yn y dref hon.", "The buses are fine."],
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


def test_one_command_gives_the_briefing_and_leaves_an_unknown_language_out(analyzed, cli, tmp_path):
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
    assert not {"dylid", "adeiladu", "dref"} & {concept.name for concept in first.concepts}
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


def test_a_move_holds_for_the_respondent_in_the_whole_survey(analyzed, cli, tmp_path):
    def groups_of_a():
        survey = psvgraph.load_survey("trams")
        pages = (tmp_path / "psvgraph-out/trams" / each.name / "result.json" for each in survey.questions)
        cells = [json.loads(page.read_text())["arguments"][0]["columns"].get("Kind") for page in pages]
        assert [[cell] for cell in cells] == [each.memberships()[0] for each in survey.questions]
        return *cells, survey.turnout.groups

    first, second = (each.name for each in psvgraph.load_survey("trams").questions)
    assert "in 1 other question" in cli("correct", second, "--group", "a", "Trader").output
    trader = "Trader", "Trader", {"Resident": 2, "Trader": 4, "Visitor": 1}
    assert groups_of_a() == trader
    cli("correct", first, "--group", "a", "Visitor")  # No visitor answered the second question.
    analyzed()
    assert groups_of_a() == ("Visitor", "Visitor", {"Resident": 2, "Trader": 3, "Visitor": 2})
    cli("correct", first, "--undo")
    assert groups_of_a() == trader
    cli("correct", second, "--clear")
    assert groups_of_a() == ("Resident", "Resident", {"Resident": 3, "Trader": 3, "Visitor": 1})
    cli("correct", second, "--undo")
    assert groups_of_a() == trader


def test_a_question_that_a_removal_leaves_too_small_is_deleted(cli, core_graph, tmp_path, monkeypatch):
    def analyze(*more):
        rows = [*ROWS[:2], *([*row[:4], ""] for row in ROWS[2:5]), ["i", "Trader", "No", "", only], *more]
        with (tmp_path / "few.csv").open("w", newline="", encoding="utf-8") as stream:
            csv.writer(stream).writerows([HEADER, *rows])
        assert (result := cli("analyze", "few.csv", "--concepts", 2, "--max-points", 0)).exit_code == 0, result.output
        return ids()

    def ids():
        return ["".join(each.debate.rows) for each in psvgraph.load_survey("few").questions]

    def holding(words):
        return {name for name, text in contents(tmp_path).items() if words in text} - {"few.csv"}

    monkeypatch.chdir(tmp_path)
    only = "Marrowby says that the buses are never on time."
    assert analyze() == ["abcde", "abi"]
    second = psvgraph.load_survey("few").questions[1].name
    assert cli("export", second, "--out", "second.md").exit_code == 0 and holding("Marrowby")
    for first_time in (True, False):  # It can be run again.
        assert (result := cli("remove", "few", "--argument", "a", "--argument", "i")).exit_code == 0, result.output
        assert (f"{second!r} is deleted with its reports" in " ".join(result.output.split())) == first_time
    assert ids() == ["bcde"] and not holding("Marrowby") and not (tmp_path / "second.md").exists()
    assert analyze(["j", "Trader", "No", "", "The buses are dirty."]) == ["bcde", "bj"]

    assert psvgraph.remove(second, arguments=["j"]).name == "few" and ids() == ["bcde"]
    (tmp_path / "psvgraph-out/few/few.docx").write_text("My own notes.")
    result = cli("remove", "few", "--argument", "b", "--argument", "c", "--argument", "d")
    assert "Nothing of 'few' is left" in result.output and "few.docx" in result.output.partition("may still hold")[2]
    assert set(contents(tmp_path)) == {"few.csv", "psvgraph-out/few/few.docx"}
    assert not [each for each in psvgraph.list_issues() if each.name.startswith("few")]


def test_a_removal_may_leave_no_concept_or_nothing_that_was_read(analyzed, cli, tmp_path):
    first, second = psvgraph.load_survey("trams").questions
    psvgraph.correct(first.name, drop=[each.name for each in first.concepts if "pollution" not in each.name])
    assert cli("report", first.name, "--publish").exit_code == 0
    result = cli("remove", first.name, "--argument", "a", "--argument", "b")
    assert result.exit_code == 0, result.output
    assert ("".join(psvgraph.load(first.name).debate.rows), psvgraph.load(first.name).concepts) == ("cdefg", ())
    assert [each.name for each in psvgraph.remove(first.name, arguments=list("cde")).questions] == [second.name]


def test_equal_ids_under_an_issue_column_are_not_one_person(tmp_path):
    (tmp_path / "long.csv").write_text("issue,text\nTrams?,Yes please\nTrams?,No thanks\nBuses?,More\nBuses?,Fewer\n")
    debates = psvgraph.read_debates(tmp_path / "long.csv")
    assert len({respondent_of(argument) for debate in debates for argument in debate.arguments}) == 4


@pytest.mark.slow
def test_only_points_that_say_the_same_are_linked():
    own = ["Trams reduce air pollution", "It is too vague", "Fares should be lower", "Buses are often late"]
    others = ["The tram will cut air pollution", "It is too vague", "Fares should be higher", "Trams are often late"]
    assert same_points(own, others) == [(0, 0)]
