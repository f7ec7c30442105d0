"""One real run, in which every output gives the same numbers, and those are counts of the file or of listed answers."""

import csv
import json
import os
import re
import stat
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

import psvgraph
from psvgraph.api.printing import briefing_text
from tests.report.reading import sheets, words_in

GROUP, CLOSED, WHY = (
    "Which best describes you?",
    "Do you support closing the high street?",
    "Please explain your answer",
)
GROUPS = ("Resident", "Trader", "Visitor")
LETTER = "We the undersigned fear that the small shops will lose their customers and have to close."
FOREIGN = "Nid wyf am iddynt gau'r stryd oherwydd bydd y siopau yn colli llawer o gwsmeriaid."


@pytest.fixture(scope="module")
def run(cli, core_graph, tmp_path_factory):
    """Two questions of `survey.csv`, in which one person has no group, with a campaign and two more rows."""
    folder = tmp_path_factory.mktemp("numbers")
    with (Path(__file__).parent / "samples/survey.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = (row[:-1] for row in csv.reader(file))
    rows += [[f"C{n}", f"Sender {n}", "Trader", "No", LETTER, ""] for n in range(6)]
    rows += [["A1", "Edda Quillfeather", "Resident", "No", "The shops will lose their customers.", ""]]
    rows += [["F1", "Pilar Robles", "Visitor", "No", FOREIGN, "More buses should run."]]
    with (folder / "numbers.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    out, mask = folder / "out", os.umask(0o022)

    def printed(*arguments):
        result = cli(*arguments)
        assert result.exit_code == 0, result.output
        return " ".join(result.stdout.split())

    whole = printed("analyze", folder / "numbers.csv", "--group-by", GROUP, "--concepts", 3, "--out", out)
    name = psvgraph.load_survey("numbers").questions[0].name
    first = next(path.parent for path in out.glob("*/result.json") if json.loads(path.read_bytes())["name"] == name)
    terminal = " ".join(briefing_text(psvgraph.load(name), str, 100).split())  # As `analyze` prints one issue.
    printed("export", "numbers", "--format", "md", "--out", out)
    for kind in ("docx", "md", "xlsx"):
        printed("export", name, "--out", first / f"first.{kind}")
    printed("report", "numbers", "--publish", "--out", out / "public")
    printed("export", "numbers", "--publish", "--out", out / "public/numbers.docx")
    printed("backup", out / "numbers.backup")
    os.umask(mask)
    yield SimpleNamespace(
        out=out,
        first=first,
        rows=[dict(zip(header, row, strict=True)) for row in rows],
        result=json.loads((first / "result.json").read_bytes()),
        terminal=terminal,
        of_survey={"terminal": whole} | {f.name: words_in(f) for f in out.glob("*.*") if f.suffix != ".backup"},
        of_question={"terminal": terminal} | {f.name: words_in(f) for f in first.glob("*") if f.suffix != ".json"},
    )
    psvgraph.delete("numbers")


def people(rows, **cells):
    wanted = {{"group": GROUP, "ticked": CLOSED}[key]: cell for key, cell in cells.items()}
    return len({row["Respondent"] for row in rows if wanted.items() <= row.items()})


def voices(rows, **cells):
    """A campaign is one, and an answer in Welsh, which no model reads, is none."""
    read = [row for row in rows if row[WHY] != FOREIGN]
    return people([row | {"Respondent": "letter"} if row[WHY] == LETTER else row for row in read], **cells)


def lacking(pattern, outputs):
    return [name for name, text in outputs.items() if not re.search(pattern, text)]


def test_who_answered(run):
    everyone, sizes = people(run.rows), {group: people(run.rows, group=group) for group in GROUPS}
    assert (len(run.rows), everyone, voices(run.rows), sizes) == (
        34,
        33,
        27,
        {"Resident": 13, "Trader": 12, "Visitor": 7},
    )
    assert (len(run.of_survey), len(run.of_question)) == (5, 5)
    assert (run.result["respondents"], run.result["voices"]) == (33, 27)
    assert {each["name"]: (each["respondents"], each["people"]) for each in run.result["stakeholders"]} == {
        group: (sizes[group], voices(run.rows, group=group)) for group in GROUPS
    }
    in_full = run.of_question | {name: text for name, text in run.of_survey.items() if name != "terminal"}
    for sentence in (
        "34 answers from 33 people, in 3 groups",
        r"In a language that was not read, .*: 1 answer \(Visitor 1\)",
        "In no group, .*: 1 answer ",
        "6 answers are copies or near-copies of 1 text",
    ):
        assert lacking(sentence, in_full) == [], sentence
    answers = Counter(row[GROUP] for row in run.rows for cell in list(row.values())[4:] if cell)
    assert lacking(f"33 people wrote {answers.total()} answers to 2 open questions", run.of_survey) == []
    for label, group in [*zip(GROUPS, GROUPS, strict=True), ("No group given", "")]:
        line = rf"{label}\W+(People )?{people(run.rows, group=group)}\W+(Answers )?{answers[group]}\b"
        assert lacking(line, run.of_survey) == [], line


def test_what_they_ticked(run, open_page):
    (table,) = run.result["tables"]
    assert dict(zip(table["answers"][:2], table["counts"], strict=False)) == {"No": 20, "Yes": 12}
    documents = {name: text for name, text in run.of_question.items() if name != "report.html"}
    shown = open_page(run.first / "report.html").locator(".turnout li").all_inner_texts()
    for number, group in enumerate([*GROUPS, "All"]):
        among = {"group": group} if group in GROUPS else {}
        size, counts = people(run.rows, **among), [people(run.rows, ticked=each, **among) for each in table["answers"]]
        row = table["groups"][number] if among else table
        assert (row["people"], list(row["counts"])) == (size, counts)
        assert list(map(int, re.findall(r"\d+", shown[number]))) == [size, *counts]
        line = rf"{group}\D+{size}" + "".join(rf"\D+{n} \({n / size:.0%}\)" for n in counts)
        assert lacking(line, documents) == [], line
        for book in (run.out / "numbers.xlsx", run.first / "first.xlsx"):
            assert [cells[2 + number] for cells in sheets(book)["Closed questions"][1:]] == [*counts, size]
    assert lacking("“No” 20; “Yes” 12;", run.of_survey) == ["terminal", "numbers.xlsx"]


def test_who_makes_each_point(run, open_page):
    page, points = open_page(run.first / "report.html"), run.result["points"]
    tables = {name: text for name, text in (run.of_survey | run.of_question).items() if name.endswith(("docx", "md"))}
    tables["front page"] = run.of_survey["report.html"]
    header, *respondents = sheets(run.first / "first.xlsx")["Respondents"]
    made = {point["text"]: [row for row in run.rows if row["Response ID"] in point["made_by"]] for point in points}
    assert len(points) > 2 and any({"C0", "C5", "A1", "RS205"} <= {*point["made_by"]} for point in points)
    bases = " | ".join(f"{group} ({voices(run.rows, group=group)})" for group in GROUPS)
    assert lacking(re.escape(f"Point | All (27) | {bases}"), tables) == []
    for number, point in enumerate(points, start=1):
        rows, text = made[point["text"]], f"“?{re.escape(point['text'])}”?" + r"( \(rare\))?"
        size, by_group = voices(rows), [voices(rows, group=group) for group in GROUPS]
        assert (point["people"], [each["makes"] for each in point["groups"]]) == (size, by_group)
        assert re.search(rf"{number}\. {text} \({size} pe", run.terminal)
        assert lacking(text + r"\**" + "".join(rf" \| {n}\b" for n in (size, *by_group)), tables) == []
        for book, start in ((run.first / "first.xlsx", 0), (run.out / "numbers.xlsx", 1)):
            cells = next(row[start:] for row in sheets(book)["Points"] if row[start] == number)
            assert point["deniers"] == 0  # No model counts any, so the workbook leaves that column blank.
            assert cells[1:8] == (point["text"], size, pytest.approx(size / 27), None, *by_group)
        assert sum(filter(None, (cells[header.index(point["text"])] for cells in respondents))) == people(rows)

        page.goto((run.first / "report.html").as_uri() + "#points")
        card = page.inner_text(f"#point-{number}")
        for group, makes in zip(GROUPS, by_group, strict=True):
            assert (f"{group} {makes} of {voices(run.rows, group=group)}" in card) == bool(makes)
        page.locator(f"#point-{number} .size").get_by_text(re.compile(f"^{size} pe")).click()
        assert sorted(page.locator("#answers .text").all_inner_texts()) == sorted(row[WHY] for row in rows)
    empty = {each["id"] for each in run.result["arguments"] if each["empty"]}
    read = [row for row in run.rows if row[WHY] != FOREIGN and row["Response ID"] not in empty]
    covered, answers = (
        len({LETTER if row[WHY] == LETTER else row["Response ID"] for row in rows})
        for rows in ([row for rows in made.values() for row in rows], read)
    )
    assert lacking(f"The points cover {covered} of {answers} answers", run.of_question | run.of_survey) == []


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions.")
def test_only_what_is_published_can_be_read_by_others(run):
    modes = {path.relative_to(run.out).as_posix(): stat.S_IMODE(path.stat().st_mode) for path in run.out.rglob("*")}
    assert len(modes) == 17
    assert {name: mode for name, mode in modes.items() if mode & 0o077} == {
        "public": 0o755,
        "public/report.html": 0o644,
        "public/numbers.docx": 0o644,
    }
