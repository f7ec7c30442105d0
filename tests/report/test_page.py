"""The report in a real browser. `test_answers.py` has its list of answers."""

import re
from dataclasses import replace

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe

from psvgraph import write_report
from psvgraph.domain import Grouping, Roster
from psvgraph.pipeline.counting import count
from psvgraph.report import briefing, points, relations
from psvgraph.report.pictures import agreement_graph, charts
from psvgraph.report.pictures.drawing import Dots
from psvgraph.report.summarizing import summary_of
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.groups import by_column
from psvgraph.stages.stakeholders.opinion import opinion_groups
from psvgraph.support import note
from tests.made_up import analysis, issue, issue_of, vectors

NASTY = "</script></title><img src=x onerror=alert(1)><!--{{7*7}}$\\frac$🙂"
PHONE = {"width": 360, "height": 740}


def test_the_first_screen_is_the_briefing(open_page, report, demo):
    page = open_page(report, viewport={"width": 1280, "height": 900})
    assert page.locator("#report > section").evaluate_all("all => all.map(each => each.id)") == [
        *("briefing", "groups", "points", "map", "differences", "findings", "concepts", "charts", "outcome", "method")
    ]
    summary, front = summary_of(demo), page.inner_text("#briefing")
    main = [point.text for _, some in points.main_points(summary) for point in some]
    said = [
        briefing.who(summary).text,
        *briefing.differ(summary),
        *briefing.share(summary),
        briefing.trust(summary).blocks[0].text,
    ]
    assert [each for each in (*main, *map(str, said), *summary.notes) if each not in front] == []
    assert not re.search("likely to win|Too close to call", front)
    assert re.search("likely to win|Too close to call", page.inner_text("#outcome"))
    assert page.locator("#briefing").evaluate("part => part.getBoundingClientRect().bottom") <= 900
    for finding in (demo.common_ground[0], demo.divides[0]):
        assert all(quote.text in page.inner_text("#findings") for quote in finding.quotes)
    assert "wrong way round" in page.inner_text("#method")


def test_jargon_flags_and_long_ids_wait_for_the_back(open_page, report, tmp_path):
    debate, long = issue([("a", "+")] * 12 + [("b", "+")] * 12).debate, "e5bc0e7f-3207-4eac-94f1"
    notes = (
        note("sides", "No sides were read.", advice="Use {side_column}."),
        note("cut", "Two may be cut short.", "reader", detail="The first has the id {id}.", id=long),
    )
    debate = replace(
        debate, notes=notes, arguments=tuple(replace(each, id=long + each.id) for each in debate.arguments)
    )
    page = open_page(write_report(count(issue_of(debate, {"tax": "+" * 24, "art": "-" * 12 + "+" * 12})), tmp_path))
    assert "Two may be cut short." in page.inner_text("#briefing")
    assert all(each.for_analyst() in page.inner_text("#method") for each in notes)
    for each in (page, open_page(report)):
        front = " ".join(each.locator("#report > section:not(#charts, #method)").all_inner_texts())
        assert not re.search(r"--\w|`|e5bc0e7f|\b(P0|PSV|vector|orthogonal|signature|p-value|Cypher)", front, re.I)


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
    assert page.locator(".pairs details[open] li > a").all_inner_texts() == [*pair.shared, *pair.disputed]
    named = [*relations.both_make(demo, pair), *relations.differ_on(demo, pair)]
    assert all(point.text in page.inner_text(".pairs details[open]") for point in named)


def test_edges_name_points(open_page, report, demo):
    assert re.search("Both say “.+”", " ".join(open_page(report).locator(".graph title").all_text_contents()))
    alternating = [replace(argument, side=("pro", "con")[n % 2]) for n, argument in enumerate(demo.arguments)]
    halves = analyze_groups(demo, by_column(alternating, "side"))
    labels = [getattr(shape, "text", "") for shape in agreement_graph.draw(halves, linked=True)]
    shared = relations.both_make(halves, relations.edges(halves)[0][1])[0]
    assert shared.text in " ".join(labels).replace("\n", " ")


def test_the_map_joins_a_point_to_its_rebuttal_in_full_on_a_phone(open_page, demo, tmp_path):
    first, second, *rest = (replace(point, rebuts=()) for point in demo.points if point.kind == "claim")
    topics = [point for point in demo.points if point.kind == "topic"]
    joined = (replace(first, rebuts=(second.text,)), replace(second, rebuts=(first.text,)), *rest)
    page = open_page(write_report(replace(demo, points=(*joined, *topics)), tmp_path), viewport=PHONE)
    assert sorted(page.locator(".clash [dir]").all_inner_texts()) == sorted([first.text, second.text])
    assert sorted(page.locator(".alone [dir]").all_inner_texts()) == sorted(point.text for point in rest)
    assert page.locator(".box").evaluate_all(
        "all => all.every(box => box.scrollWidth <= box.clientWidth && parseFloat(getComputedStyle(box).fontSize) > 14)"
    )


def test_the_scatter_plots_leave_out_stances_that_do_not_count():
    made = vectors([("a", "++")] * 6 + [("b", "--")] * 6)
    first, second = made.table.columns
    made = replace(made, table=replace(made.table, columns=(first, replace(second, counted=np.zeros(12, dtype=bool)))))
    result = analyze_groups(made, by_column(made.arguments, "group"))
    dots = [shape.places for shape in charts.concept_scatter(result) if isinstance(shape, Dots)][-2:]
    assert np.array(sorted(dots)) == pytest.approx(np.array([[0, 0], [280, -260]]) / 1.25**0.5)
    silent = charts.sample_pairs(analysis([("a", "+.")] * 6 + [("b", "-.")] * 6))
    assert charts.sample_pairs(result).agreement == pytest.approx(silent.agreement)


@pytest.mark.parametrize("view", ["#method", "#answers?point=1&concept=1&stance=silent"])
def test_it_fits_a_phone_and_its_navigation_stays_in_reach(open_page, report, view):
    page = open_page(report, viewport=PHONE)
    page.goto(report.as_uri() + view)
    page.evaluate("scrollTo(0, 1e6)")
    assert page.evaluate("[document.documentElement.scrollWidth, scrollY > 0]") == [360, True]
    assert page.locator("nav").bounding_box()["y"] == 0


def test_it_reads_without_scripts(open_page, report, demo):
    page = open_page(report, java_script_enabled=False)
    assert page.locator(".graph svg").is_visible()
    assert demo.points[0].text in page.inner_text("#briefing")
    assert demo.divides[0].quotes[0].text in page.inner_text("#findings")
    assert page.locator("#answers").is_hidden()


def test_print_unfolds_the_pairs_with_their_counts_and_has_solid_bars(open_page, report):
    page = open_page(report)
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator("details:not([open])").count() == 0
    assert re.search(r"Hunters: \d+ against, \d+ for", page.inner_text(".pairs"))
    fills = page.locator(".bar > span").evaluate_all("all => all.map(bar => getComputedStyle(bar).backgroundImage)")
    assert set(fills) == {"none"}
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert page.locator("details[open]").count() == 0


@pytest.mark.parametrize("view", ["", "#answers?point=1&q=a"])
def test_axe_finds_no_fault(open_page, report, view):
    page = open_page(report, bypass_csp=True)
    page.goto(report.as_uri() + view)
    violations = Axe().run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []


def test_users_text_stays_text(open_page, tmp_path):
    rows = [(NASTY, "+-", f"secret author {i}") for i in range(12)] + [("b" * 200, "--")] * 12
    made = issue(rows, [NASTY, "x"], text=NASTY)
    page = open_page(write_report(count(replace(made, roster=Roster.of(made.debate))), tmp_path), viewport=PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator("#concept-0 .tally").first.click()
    assert page.locator("#answers mark").all_inner_texts() == [NASTY] * 12
    page.fill("[name=q]", NASTY)
    assert page.inner_text("[role=status]") == "12 of 24 answers"
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert "secret author" not in page.content()


def test_inferred_groups_are_marked_wherever_they_appear(open_page, tmp_path):
    made = vectors([("", "++-")] * 12 + [("", "---")] * 12)
    page = open_page(write_report(analyze_groups(made, opinion_groups(made.table)), tmp_path))
    for place in (
        ".turnout li > a",
        ".voices strong",
        ".pairs strong",
        ".tally .name",
        "table:not(.stands) th[scope=row]",
        ".stands th[scope=col]",
    ):
        assert {text.endswith("(inferred)") for text in page.locator(place).all_inner_texts()} == {True}, place
    assert page.text_content(".graph svg").count("(inferred)") == 2


@pytest.mark.parametrize("groups", [0, 1, 20])
def test_any_number_of_groups_gives_a_page(open_page, tmp_path, groups):
    rows = [(f"group {i % max(groups, 1)}", "+.") for i in range(20)]
    result = analysis(rows) if groups else analyze_groups(vectors(rows), Grouping("inferred", "inferred", ()))
    page = open_page(write_report(result, tmp_path))
    assert page.locator(".tally").count() == 2 * groups
    assert ("too small to tell" if groups > 1 else "no groups to compare") in page.inner_text("#briefing")
