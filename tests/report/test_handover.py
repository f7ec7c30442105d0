"""The files to hand over, on made-up counts."""

import re
import zipfile
from dataclasses import replace

import docx
import openpyxl
import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect

import psvgraph
from psvgraph import Argument, Debate, InputError
from psvgraph.pipeline.counting import count
from psvgraph.report import briefing, relations
from psvgraph.report.summarizing import summary_of
from psvgraph.stages.findings.survey import count_survey
from tests.made_up import issue_of
from tests.report.reading import sheets

pytestmark = pytest.mark.slow

HOSTILE = '=HYPERLINK("http://a.example") <b>*bold*</b> [x](y) | $x$ \x0b # www.a.example'
SIZES = {"Residents": 40, "Traders": 30, "Councillors": 6, "The vicar": 1, "Police": 2}
POINTS = "The air would be cleaner", "Shops will close", "Buses are too rare"


def street(name="street", points=POINTS, groups=SIZES, sure=0.95):
    """Residents make the first point, traders the second, and every third person the last."""
    names = [group for group, size in groups.items() for _ in range(size)]
    arguments = tuple(
        Argument(f"id-{n}", f"Secret words of answer {n}.", None, f"author-{n}", columns)
        for n, group in enumerate(names)
        for columns in [{"group": group, "Do you drive?": "No" if n < 35 else "Yes"}]
    )
    makes = zip(*([n < 25, 40 <= n < 60, n % 3 == 0] for n in range(len(names))), strict=True)
    marks = {text: [".+"[each] for each in column] for text, column in zip(points, makes, strict=True)}
    debate = Debate(name, f"Close the {name}?", arguments, skipped=(("7", "no text"),))
    issue = issue_of(debate, {"street": "." * len(names)}, marks)
    for column in (each.column for each in issue.readings.points):
        column.psv[column.counted] = [0, 1 - sure, sure]
        column.quotes.update({row: f"I speak my mind here, as number {row}." for row in column.quotes})
    return count(issue)


@pytest.fixture
def survey():
    return count_survey("town", (street(), street("square")), {"street": [(POINTS[0], "square", POINTS[0])]})


def differ(analysis):
    return list(map(str, briefing.differ(summary_of(analysis))))


def share(analysis):
    return list(map(str, briefing.share(summary_of(analysis))))


def everything_in(file):
    if not zipfile.is_zipfile(file):
        return file.read_text(encoding="utf-8")
    with zipfile.ZipFile(file) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist() if name.endswith(".xml"))


def test_the_briefing_says_who_differs_and_what_is_shared():
    assert differ(street())[:2] == [
        "“Do you drive?”: 35 of 40 in “Residents” (88%) answered “No”, and 0 of 30 in “Traders” (0%).",
        "20 of 30 in “Traders” (67%) make the claim “Shops will close”, and 0 of 40 in “Residents” (0%).",
    ]
    assert share(street()) == [
        "“Buses are too rare” is said in each of the larger groups (Residents 14 of 40; Traders 10 of 30)."
    ]


def test_two_points_that_rebut_each_other_are_named_once():
    rows = [Argument(str(n), f"Answer {n}.", "pro" if n < 6 else "con") for n in range(11)]
    marks = {"It is good": "+" * 6 + "." * 5, "It is bad": "." * 6 + "+" * 5}
    analysis = count(issue_of(Debate("it", None, tuple(rows)), {"it": "." * 11}, marks, "side"))
    good, bad = analysis.points
    analysis = replace(analysis, points=(replace(good, rebuts=(bad.text,)), replace(bad, rebuts=(good.text,))))
    assert differ(analysis) == ["“It is good” (6) stands against “It is bad” (5)."]


def test_doubtful_guesses_in_every_group_are_not_called_shared():
    assert "Buses" not in share(street(sure=0.6))[0]
    for sure, expected in ((0.95, [POINTS[2]]), (0.6, [])):
        analysis = street(sure=sure)
        pair = next(each for each in analysis.pairs if {each.a, each.b} == {"Residents", "Traders"})
        assert [point.text for point in relations.both_make(analysis, pair)] == expected


def test_word_has_real_headings_tables_a_chart_and_quotes(tmp_path):
    document = docx.Document(psvgraph.export(street(), tmp_path / "a.docx"))
    styled = {(each.style.name, each.text) for each in document.paragraphs}
    assert {("Title", "Close the street?"), ("Heading 1", "Where the groups differ")} <= styled
    assert {("List Bullet", sentence) for sentence in differ(street())} <= styled
    assert any(style == "Quote" and text.endswith("Residents") for style, text in styled)
    rows = [[cell.text for cell in row.cells] for table in document.tables for row in table.rows]
    assert ["Shops will close", "20", "0", "20", "0", "0", "0"] in rows
    assert len(document.inline_shapes) == 1


def test_a_quote_is_not_credited_to_a_group_of_a_few(tmp_path):
    text = psvgraph.export(street(groups={"The vicar": 1, "Residents": 70}), tmp_path / "a.md").read_text("utf-8")
    credits = re.findall(r"^> .*number (\d+)\.”(.*)", text, re.MULTILINE)
    assert {(number == "0", credit) for number, credit in credits} == {(True, ""), (False, " (Residents)")}


@pytest.mark.parametrize(
    ("question", "title"),
    [
        ("Please explain why you chose this answer", "Do you drive? Please explain why you chose this answer"),
        ("What would make the street safer?",) * 2,
    ],
)
def test_a_follow_up_is_titled_with_the_question_before_it(question, title):
    made = street()
    debate = replace(made.debate, question=question, asked_after="Do you drive?")
    assert summary_of(replace(made, debate=debate)).title == title


def test_the_workbook_has_a_one_under_each_point_that_a_respondent_makes(tmp_path):
    book = sheets(psvgraph.export(street(), tmp_path / "a.xlsx"))
    header, first, *rest = book["Respondents"]
    assert header == ("Respondent", "Group", "Close the street?", POINTS[2], *POINTS[:2])
    assert first == ("id-0", "Residents", "Secret words of answer 0.", 1, 1, None)
    assert [sum(row[c] or 0 for row in (first, *rest)) for c in (3, 4, 5)] == [row[2] for row in book["Points"][2:]]
    assert book["Points"][4][:7] == (3, "Shops will close", 20, pytest.approx(20 / 79), None, 0, 20)
    assert len(book["Quotes"]) == 1 + 25 + 20 + 27
    assert {row[1] for row in book["Differences"][1:]} == {"Do you drive?", *POINTS[:2]}
    assert book["Skipped rows"][1:] == [("7", "no text")]


def test_users_text_stays_text(tmp_path):
    hostile = street(HOSTILE, (HOSTILE, *POINTS[1:]), {HOSTILE.replace("|", ""): 40, "Traders": 30})
    shown = " ".join(HOSTILE.split())
    cells = [
        c for sheet in openpyxl.load_workbook(psvgraph.export(hostile, tmp_path / "a.xlsx")) for r in sheet for c in r
    ]
    assert {cell.data_type for cell in cells if "HYPERLINK" in str(cell.value)} == {"s"}
    assert shown in docx.Document(psvgraph.export(hostile, tmp_path / "a.docx")).paragraphs[0].text
    page = (
        MarkdownIt("commonmark").enable("table").render(psvgraph.export(hostile, tmp_path / "a.md").read_text("utf-8"))
    )
    assert not re.search(r"<(a|b|code)\b|<em>bold", page)
    assert (
        "<td>=HYPERLINK(&quot;http://a.example&quot;) &lt;b&gt;*bold*&lt;/b&gt; [x](y) | $x$ # www.a.example</td>"
        in page
    )
    assert "<b>*bold" not in psvgraph.write_report(hostile, tmp_path, publish=True).read_text("utf-8")
    assert "$x$" in psvgraph.export(hostile, tmp_path / "a.svg", "points-svg").read_text("utf-8")


def test_the_bar_chart_has_its_title_sentences_and_counts(tmp_path):
    picture = psvgraph.export(street(), tmp_path / "a.svg", "points-svg").read_text(encoding="utf-8")
    assert all(f">{text}<" in picture for text in ("Close the street?", *POINTS, "25", "20", "27"))
    assert psvgraph.export(street(), tmp_path / "a.png", "points-png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("kind", ["docx", "xlsx", "md", "html"])
@pytest.mark.parametrize("whole", [False, True])
def test_a_file_for_publication_has_no_answer_id_author_or_small_group(tmp_path, survey, kind, whole):
    subject = survey if whole else street()
    if kind == "html":
        file = psvgraph.write_report(subject, tmp_path, publish=True)
    else:
        file = psvgraph.export(subject, tmp_path / f"a.{kind}", publish=True)
    text = everything_in(file)
    assert list(tmp_path.iterdir()) == [file]
    assert "Shops will close" in text and "Councillors and others" in text
    # The vicar and the police are only three, so the councillors join them.
    assert not re.search(r"Secret words|author-\d|\bid-\d|vicar|Police", text)
    assert len(set(re.findall(r"as number (\d+)", text))) <= 2 * len(POINTS)


def test_a_format_with_every_answer_is_not_published(tmp_path):
    with pytest.raises(InputError, match="not for publication"):
        psvgraph.export(street(), tmp_path / "a.csv", publish=True)


def test_a_surveys_pages_lead_to_each_other_and_its_numbers_to_their_answers(tmp_path, survey, chromium):
    """A page that is left saves its place in the history, so a click can return before the next page is there."""
    front, page = psvgraph.write_report(survey, tmp_path).as_uri(), chromium.new_page()
    page.goto(front)
    numbers = page.locator(":is(.bar, td) a")
    for at in (0, numbers.count() - 1):
        stated = numbers.nth(at).inner_text()
        numbers.nth(at).click()
        expect(page.locator("[role=status]")).to_have_text(re.compile(rf"^{stated}\s"))
        page.get_by_role("link", name="All questions").click()
        page.wait_for_url(front)
    page.get_by_role("link", name="Search and read all answers").first.click()
    page.get_by_role("link", name="Next question").click()
    expect(page.locator("h1")).to_have_text("Close the square?")
    expect(page.get_by_text("Next question")).to_have_count(0)
    page.close()


def test_a_survey_has_one_front_page_and_one_row_for_each_respondent(tmp_path, survey):
    page = psvgraph.write_report(survey, tmp_path).read_text(encoding="utf-8")
    assert "79 people wrote 158 answers to 2 open questions" in page
    assert "The air would be cleaner (questions 1, 2)" in page
    links = re.findall(r'href="\./([^"#]+)"', page)
    assert [(tmp_path / link).exists() for link in links] == [True, True]
    header, *rows = sheets(psvgraph.export(survey, tmp_path / "a.xlsx"))["Respondents"]
    assert (len(rows), header[2::4]) == (79, ("1. Close the street?", "2. Close the square?"))
    assert sorted(file.name for file in psvgraph.export(survey, tmp_path / "a.csv").iterdir()) == [
        "square.csv",
        "street.csv",
    ]
