"""The report in a real browser."""

import re

import pytest

from psvgraph import write_report
from psvgraph.domain.groups import Grouping
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.opinion import opinion_groups
from tests.made_up import analysis, vectors

NASTY = "</script></title><img src=x onerror=alert(1)><!--{{7*7}}$\\frac$🙂"


@pytest.fixture
def open_page(chromium):
    """Opens a file, and afterwards checks that it loaded nothing else and logged no error."""
    trouble, contexts = [], []

    def open_page(file, **options):
        contexts.append(chromium.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("request", lambda r: r.url.startswith((file.as_uri(), "data:")) or trouble.append(r.url))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.goto(file.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []


@pytest.fixture
def report(demo_run):
    return demo_run[1] / "report.html"


def test_it_opens_with_the_findings_in_plain_words(open_page, report, demo):
    page = open_page(report)
    assert page.locator("main > section").evaluate_all("all => all.map(each => each.id)") == [
        *("points", "differences", "findings", "groups", "outcome", "concepts", "charts", "method")
    ]
    opening = page.inner_text("header") + page.inner_text("#findings")
    assert not re.search(r"\b(P0|PSV|vector|orthogonal|signature|p-value|logit|Cypher)", opening, re.IGNORECASE)
    for finding in (demo.common_ground[0], demo.divides[0]):
        assert finding.concept in page.inner_text(".in-short")
        assert all(quote.text in opening for quote in finding.quotes)
    assert "wrong way round" in page.inner_text("#method")


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_an_edge_shows_what_its_pair_shares_and_disputes(open_page, report, demo, by_keyboard):
    page = open_page(report)
    index, pair = next((i, pair) for i, pair in enumerate(demo.pairs) if pair.shared and pair.disputed)
    edge = page.locator(f'.graph a[href="#pair-{index}"]').first
    if by_keyboard:
        edge.focus()
        page.keyboard.press("Enter")
    else:
        edge.scroll_into_view_if_needed()
        point = edge.locator("path").evaluate(
            "p => { const q = p.getPointAtLength(p.getTotalLength() * 0.3).matrixTransform(p.getScreenCTM());"
            " return [q.x, q.y] }"
        )
        page.mouse.click(*point)
    assert page.locator(".pairs details[open] a").all_inner_texts() == [*pair.shared, *pair.disputed]


def test_a_point_opens_to_its_makers_and_the_answers_without_one_can_be_read(open_page, report, demo):
    page, first = open_page(report), demo.points[0]
    assert first.text in page.inner_text("#point-1 h4")
    page.click("#point-1 .said")
    assert page.locator("#point-1 summary").first.inner_text() == f"Make it: {len(first.made_by)} arguments"
    assert set(page.locator("#point-1 mark").all_inner_texts()) <= {quote.text for quote in first.quotes}
    page.click("#points > p .said")
    assert demo.without_points[0].text in page.inner_text("#points > .evidence")


def test_a_bar_opens_the_arguments_behind_it(open_page, report, demo):
    page = open_page(report)
    column = [concept.name for concept in demo.concepts].index("poaching")
    against = [row for row in demo.grouping.groups[0].members if demo.counted_values[row, column] < 0]
    bar = page.locator(f"#concept-{column} .tally").first
    assert f"{len(against)} against" in bar.inner_text()
    bar.press("Enter")
    shown = page.locator(".evidence details").first
    assert sorted(shown.locator("mark").all_inner_texts()) == sorted(demo.quotes[row, column] for row in against)
    assert "Named: “" in shown.inner_text()
    bar.click()
    assert page.locator(".evidence").count() == 0


def test_it_fits_a_phone_and_reads_without_scripts(open_page, report, demo):
    page = open_page(report, viewport={"width": 360, "height": 740})
    page.locator(".tally").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    plain = open_page(report, java_script_enabled=False)
    assert plain.locator(".graph svg").is_visible()
    assert demo.divides[0].quotes[0].text in plain.inner_text("#findings")


def test_users_text_stays_text(open_page, tmp_path):
    rows = [(NASTY, "+-", f"secret author {i}") for i in range(12)] + [("b" * 200, "--")] * 12
    page = open_page(
        write_report(analysis(rows, [NASTY, "x"], text=NASTY), tmp_path), viewport={"width": 360, "height": 740}
    )
    page.locator("#concept-0 .tally").first.click()
    assert page.locator(".evidence mark").all_inner_texts() == [NASTY] * 10
    page.get_by_text("Show more").first.click()
    assert page.locator(".evidence mark").count() == 12
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert "secret author" not in page.content()


def test_inferred_groups_are_marked_wherever_they_appear(open_page, tmp_path):
    made = vectors([("", "++-")] * 12 + [("", "---")] * 12)
    page = open_page(write_report(analyze_groups(made, opinion_groups(made.table)), tmp_path))
    for place in (".voices strong", ".pairs strong", ".tally .name", "th[scope=row]"):
        assert {text.endswith("(inferred)") for text in page.locator(place).all_inner_texts()} == {True}
    assert page.text_content(".graph svg").count("(inferred)") == 2


@pytest.mark.parametrize("groups", [0, 1, 20])
def test_any_number_of_groups_gives_a_page(open_page, tmp_path, groups):
    rows = [(f"group {i % max(groups, 1)}", "+.") for i in range(20)]
    result = analysis(rows) if groups else analyze_groups(vectors(rows), Grouping("inferred", "inferred", ()))
    page = open_page(write_report(result, tmp_path))
    assert page.locator(".tally").count() == 2 * groups
    assert ("too little evidence" if groups > 1 else "nothing to compare") in page.inner_text(".in-short")
