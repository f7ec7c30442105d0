"""The report's list of answers, in a real browser."""

import re

import pytest

from psvgraph import Argument, Debate, write_report
from psvgraph.pipeline.counting import count
from tests.made_up import issue_of

TEXTS = ("Taxes are too high.", "The syntax isn\N{RIGHT SINGLE QUOTATION MARK}t high art.", "A high TAX (10%) is fair.")


@pytest.fixture(scope="module")
def survey(tmp_path_factory):
    def answer(row):
        columns = {"group": "north" if row < 60 else "south", "Do you drive?": "Yes" if row < 50 else "No"}
        return Argument(f"r{row}", TEXTS[row % 3], columns={**columns, "email": f"private{row}"})

    debate = Debate(
        "made up", None, tuple(map(answer, range(120))), follows="Do you drive?", not_english=("r3", "r110")
    )
    marks = "+++." + "+" * 56 + "-" * 50 + "." + "-" * 9
    return write_report(count(issue_of(debate, {"tax": marks})), tmp_path_factory.mktemp("survey"))


def found(page):
    return int(page.inner_text("[role=status]").split()[0])


def texts(page):
    return page.locator("#answers .text").all_inner_texts()


def test_what_one_group_said_about_a_word(open_page, report, demo):
    page, group = open_page(report), demo.grouping.groups[1]
    page.locator(".turnout").get_by_text(group.name).click()
    page.fill("[name=q]", "Hunt")
    said = [demo.arguments[row].text for row in group.members]
    assert texts(page) == [text for text in said if "hunt" in text.lower()] != []
    assert {hit.lower() for hit in page.locator("mark.hit").all_inner_texts()} == {"hunt"}


@pytest.mark.parametrize(
    ("query", "kept"),
    [
        ("tax", [0, 2]),
        ("arts", [1]),
        ("fair?", [2]),
        ("high tax", [0, 2]),
        ('"high tax"', [2]),
        ("isn't", [1]),
        ("(10%)", [2]),
        (".* [", []),
    ],
)
def test_search(open_page, survey, query, kept):
    page = open_page(survey)
    page.click("nav .search")
    page.keyboard.type(query)
    assert (found(page), set(texts(page))) == (40 * len(kept), {TEXTS[n] for n in kept})


def test_filters_by_point_and_side(open_page, report, demo):
    page, point = open_page(report), next(each for each in demo.points if each.kind == "claim")
    page.locator(".said").get_by_text(f"“{point.text}”").click()
    makers = [each for each in demo.arguments if each.id in point.made_by]
    assert sorted(texts(page)) == sorted(each.text for each in makers)
    assert set(page.locator("mark").all_inner_texts()) == {q.text for q in point.quotes if q.stance == "makes"}
    page.select_option("[name=side]", "con")
    assert found(page) == sum(each.side == "con" for each in makers)
    page.select_option("[name=side]", "")
    page.select_option("[name=says]", "denies")
    assert found(page) == len(point.denied_by)
    page.select_option("[name=point]", "none")
    assert texts(page) == [each.text for each in demo.without_points if each.id in demo.coverage.uncovered]


def test_every_count_opens_as_many_answers(open_page, report):
    counts = open_page(report).evaluate(
        r"""() => [...document.querySelectorAll('#report a[href^="#answers?"]:not(.tally)')].flatMap((link) => {
            const stated = link.textContent.match(/(\d+)(?: of \d+| people| pro| con| for| against| on the|$)/);
            if (!stated || link.closest("cite")) return [];
            link.click();
            return [[link.textContent, +stated[1], parseInt(document.querySelector("[role=status]").textContent)]];
        })"""
    )
    assert len(counts) > 50
    assert [each for each in counts if each[1] != each[2]] == []


def test_a_bar_opens_the_stances_behind_it(open_page, report, demo):
    page, column = open_page(report), demo.table.place["poaching"]
    against = [row for row in demo.grouping.groups[0].members if demo.table.counted_values[row, column] < 0]
    page.locator(f"#concept-{column} .tally").first.click()
    page.select_option("[name=stance]", "against")
    assert sorted(page.locator("mark").all_inner_texts()) == sorted(demo.quotes[row, column] for row in against)
    assert "Named: “" in page.inner_text("#answers ol")


def test_closed_questions_filter_and_open_columns_stay_out(open_page, survey):
    page = open_page(survey)
    page.locator(".cross").get_by_role("link", name="10", exact=True).click()
    assert found(page) == 10
    assert page.inner_text("#filters") == "Group: north · Do you drive?: No"
    page.select_option("[name=ticked]", label="Yes")
    assert found(page) == 50
    page.click("nav [href='#briefing']")
    page.get_by_role("link", name="south: 60 No").click()
    assert found(page) == 60
    assert "private" not in survey.read_text(encoding="utf-8")


def test_answers_in_an_unread_language_are_marked(open_page, survey):
    page = open_page(survey)
    page.get_by_role("link", name="In a language that was not read").click()
    assert re.findall(r"#(r\d+) · In a language that was not read", page.inner_text("#answers ol")) == ["r3", "r110"]
    page.select_option("[name=language]", "en")
    assert (found(page), page.locator(".unread").count()) == (118, 0)


def test_back_forward_and_reload(open_page, survey):
    page = open_page(survey)
    bar = page.locator(".tally").first
    bar.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    bar.click()
    page.locator("[name=q]").press_sequentially("syntax")
    page.reload()
    assert (found(page), page.input_value("[name=q]"), page.input_value("[name=group]")) == (20, "syntax", "1")
    page.go_back()
    assert (found(page), page.input_value("[name=q]")) == (59, "")
    page.go_back()
    assert page.locator("#answers").is_hidden()
    assert page.evaluate("[scrollY, document.activeElement.className]") == [top, "tally"]
    page.go_forward()
    assert found(page) == 59


def test_back_returns_to_the_same_place_within_a_section(open_page, report):
    page = open_page(report)
    page.click("nav [href='#points']")
    link = page.locator(".point .size a").last
    link.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    link.click()
    page.go_back()
    page.wait_for_timeout(200)  # The browser's own jump to the section comes a frame later.
    assert page.evaluate("scrollY") == top
    assert link.evaluate("link => link === document.activeElement")


@pytest.mark.parametrize("row", [".turnout li", ".point .size"])
def test_a_bar_opens_what_its_number_does(open_page, report, row):
    page = open_page(report)
    stated = int(re.search(r"\d+", page.locator(row).first.inner_text())[0])
    page.locator(f"{row} .meter").first.click()
    assert found(page) == stated


def test_those_who_speak_of_a_concept_have_their_word_marked(open_page, report, demo):
    page, column = open_page(report), demo.table.place["poaching"]
    page.goto(f"{report.as_uri()}#answers?concept={column + 1}&stance=raised")
    assert page.locator("#answers li:has(mark.hit)").count() == found(page) == demo.named[:, column].sum()


def test_an_address_that_names_nothing_finds_nothing(open_page, survey):
    page = open_page(survey)
    page.goto(f"{survey.as_uri()}#answers?group=99&point=x&concept=0&ticked=7&campaign=3&stance=%")
    assert found(page) == 0
    page.click("#clear")
    assert found(page) == 120


def test_by_keyboard_alone(open_page, survey):
    page = open_page(survey)
    for key in ("Tab", "Enter", *"high", "Enter", "Tab", "ArrowDown"):
        page.keyboard.press(key)
    assert page.url.endswith("#answers?q=high&group=1")
    page.get_by_role("button", name="Show more").press("Enter")
    assert len(texts(page)) == 60
    assert "#r50" in page.inner_text(":focus")


def test_print_has_every_answer_of_the_view(open_page, survey):
    page = open_page(survey)
    page.click("nav .search")
    assert page.inner_text("#shown") == "These are the first 50 of 120."
    page.evaluate("addEventListener('beforeprint', () => { window.printed = list.children.length })")
    page.pdf()
    assert (page.evaluate("printed"), len(texts(page))) == (120, 50)
