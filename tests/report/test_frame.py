"""Topics with claims under them, and what they cover, in each output."""

import csv
import json
import re
from dataclasses import replace

import docx
import networkx
import numpy as np
import pytest

import psvgraph
from psvgraph import Argument, Debate
from psvgraph.api.printing import points_text
from psvgraph.domain import pair_edges, point_id
from psvgraph.pipeline.counting import count
from psvgraph.pipeline.storing import store_whole
from psvgraph.report import briefing, points
from psvgraph.report.english.relations import edge_sizes
from psvgraph.report.handover.survey import opening
from psvgraph.report.publication import published
from psvgraph.report.review import read_review, review_sheet
from psvgraph.report.summarizing import summary_of, survey_summary
from psvgraph.report.terminal import to_text
from psvgraph.stages.aggregate.comparison import compare_arguments
from psvgraph.stages.corrections.edits import Request
from psvgraph.stages.findings.survey import count_survey
from tests.made_up import analysis, issue, issue_of
from tests.report.reading import sheets

UP, DOWN, NOISY, ALONE = "Trade will grow", "Shops will close", "Trams are noisy", "Nobody asked us"
TOPICS = {"Trade": [UP, DOWN], "Noise": [NOISY], "Parking": []}
# The even rows are on the pro side, and the odd ones on the con side.
MAKERS = {
    "Trade": range(36, 46),
    UP: range(0, 40, 2),
    DOWN: range(1, 31, 2),
    "Noise": range(59, 65, 2),
    NOISY: range(33, 61, 2),
    "Parking": range(50, 62),
    ALONE: range(60, 66),
}
EMPTY = {76: "courtesy", 77: "question", 78: "no_answer", 79: "no_answer"}
OUTLINE = ["Trade", UP, DOWN, "Noise", NOISY, "Parking", ALONE]


def trams(name="trams", group_by="side"):
    sides = [["pro", "con"][row % 2] for row in range(80)]
    arguments = tuple(Argument(str(n), f"Answer {n}.", side, None, {"camp": side}) for n, side in enumerate(sides))
    marks = {text: [".+"[row in rows] for row in range(80)] for text, rows in MAKERS.items()}
    made = issue_of(Debate(name, "Trams?", arguments, survey=True), {"trams": "." * 80}, marks, group_by, TOPICS)
    return replace(made, readings=replace(made.readings, empty=EMPTY))


@pytest.fixture(scope="module")
def result():
    return count(trams())


def test_the_first_screen_has_claims_under_topics_and_a_quote_for_a_topic_with_none(result):
    chart, covered = briefing.said(summary_of(result))
    assert [(bar.level, str(bar)) for bar in chart.bars] == [
        ("topic", "Trade: 43"),
        ("under", f"“{UP}”: 20"),
        ("under", f"“{DOWN}”: 15"),
        ("topic", f"Noise: 16. 14 of them say “{NOISY}” (mostly from the con side)"),
        ("topic", "Parking: 12. For example: “Answer 50.”"),
        ("", f"“{ALONE}”: 6"),
    ]
    assert str(covered.text) == (
        "The points cover 63 of 76 answers with a view (83%). They miss 13. Another 4 give no view: "
        "only a courtesy (1), the question said again (1) and “don't know” or the like (2)."
    )


def test_a_main_claim_is_shown_though_many_topics_are_larger_than_its_own():
    marks = {f"Topic {n}": "+" * (30 - n) + "." * n for n in range(9)} | {"Noise": "." * 30, NOISY: "+" * 9 + "." * 21}
    summary = summary_of(
        analysis([("a", ".")] * 30, points=marks, topics=dict.fromkeys(list(marks)[:9], ()) | {"Noise": [NOISY]})
    )
    main = points.main_points(summary)
    assert [point.text for point in main[0][1]] == [*list(marks)[:5], "Noise", NOISY]
    assert str(points.other_topics(summary, main)).startswith("Also written about: Topic 5 (25); Topic 6 (24); ")


def test_that_both_sides_write_about_a_topic_is_no_agreement(result):
    (pair,) = (each for each in result.pairs if each.a != each.b)
    assert (pair.shared_points, pair.raised_topics) == ((ALONE,), ("Trade", "Parking"))
    assert [edge.properties["points"] for edge in pair_edges([pair]) if edge.type == "AGREES_WITH"] == [[ALONE]]
    assert edge_sizes(pair)["shared"] == 1
    assert {(p.finding, p.shared_by, p.deniers) for p in result.points if p.kind == "topic"} == {(None, (), 0)}
    assert list(map(str, briefing.share(summary_of(result)))) == [
        f"“{ALONE}” is said in every group (Pro side 3 of 40; Con side 3 of 40).",
        "Raised in every group, which does not mean that they agree: Trade; Parking.",
    ]


def test_no_score_counts_a_topic(result):
    scored = count(trams(), compared="points", method="S0")
    (pair,) = (each for each in scored.pairs if each.a != each.b)
    assert (pair.shared, pair.scores.agreement.tolist()) == ((), [0, 0, 0, pytest.approx(9 / 1600)])
    both = compare_arguments(result, "0", "1", "S0")
    assert (both.topics, {each.relation for each in both.points}) == (("Trade",), {"orthogonal"})


def test_a_topic_and_its_claim_are_one_difference():
    summary = summary_of(count(trams(group_by="camp")))
    assert {gap.about for gap in summary.gaps if gap.kind == "point"} == {UP, DOWN, NOISY}


def test_a_survey_lists_no_topic_beside_its_only_claim_and_never_joins_a_topic_to_a_claim(result):
    links = [(text, "buses", text) for text in ("Noise", NOISY, "Parking")] + [("Trade", "buses", UP)]
    survey = count_survey("town", (result, count(trams("buses"))), {"trams": links})
    printed = " ".join(to_text(opening(survey_summary(survey)), 200).split())
    assert f"questions. “{NOISY}” (questions 1, 2): 14 people Parking (questions 1, 2): 12 people " in printed
    assert printed.count("(questions 1, 2)") == printed.count("The points cover 63 of 76") == 2


def test_coverage_counts_answers_and_not_their_authors():
    coverage = analysis([("a", ".", "ann")] * 4, points={ALONE: "+..."}).coverage
    assert (coverage.covered, coverage.with_view, coverage.uncovered) == (1, 4, ("1", "2", "3"))


def test_a_courtesy_is_no_stance_and_no_mention():
    made = issue(
        [(group, "+") for group in "ab" for _ in range(12)], ["the council"], text="We thank the council {row}."
    )
    assert [each.concept for each in count(made).common_ground] == ["the council"]
    thanks = count(replace(made, readings=replace(made.readings, empty=dict.fromkeys(range(24), "courtesy"))))
    assert (thanks.common_ground, thanks.named.any()) == ((), False)


def test_a_publication_gives_coverage_as_a_range(result):
    assert published(summary_of(result)).coverage.exact == (
        "The points cover 80% to 90% of the answers with a view. Of all answers, under 10% give none, such as thanks "
        "or “don't know”."
    )


def test_the_json(result, tmp_path):
    found = json.loads(psvgraph.export(result, tmp_path / "a.json").read_bytes())
    places = {each["text"]: (each["kind"], each["parent"]) for each in found["points"]}
    assert [places[text] for text in ("Trade", UP, ALONE)] == [
        ("topic", None),
        ("claim", point_id("Trade")),
        ("claim", None),
    ]
    assert found["themes"] == [
        {"concept": "Trade", "points": [UP, DOWN], "people": 43},
        {"concept": "Noise", "points": [NOISY], "people": 16},
        {"concept": "Parking", "points": [], "people": 12},
    ]
    assert found["coverage"] == {
        "with_view": 76,
        "covered": 63,
        "share": 63 / 76,
        "empty": {"courtesy": 1, "question": 1, "no_answer": 2},
        "uncovered": [str(row) for row in (31, 46, 48, *range(66, 76))],
        "without_view": ["76", "77", "78", "79"],
    }
    assert [each["empty"] for each in found["arguments"][75:78]] == [None, "courtesy", "question"]


def test_documents_have_the_two_levels(result, tmp_path):
    assert "    1. Trade (43 people)\n        2. “Trade will grow” (20 people)\n" in points_text(result, str, 100)
    markdown = psvgraph.export(result, tmp_path / "a.md").read_text(encoding="utf-8")
    assert f"| **Trade** | 43 | 23 | 20 |\n| ↳ “{UP}” | 20 | 20 | 0 |\n" in markdown
    assert re.findall("Answer (5[0-2])", markdown) == ["50", "51", "52"]  # Parking has no claim to speak for it.
    table = docx.Document(psvgraph.export(result, tmp_path / "a.docx")).tables[-1]
    firsts = [row.cells[0].paragraphs[0] for row in table.rows[1:3]]
    assert [(p.text, p.runs[0].bold, bool(p.paragraph_format.left_indent)) for p in firsts] == [
        ("Trade", True, False),
        (f"“{UP}”", False, True),
    ]
    book = sheets(psvgraph.export(result, tmp_path / "a.xlsx"))
    assert [row[1] for row in book["Points"][2:]] == list(book["Respondents"][0][-7:]) == OUTLINE
    assert [(row[4], *row[-7:-5]) for row in book["Points"][2:4]] == [
        (None, "topic", "Trade"),
        (None, "claim", "Trade"),
    ]
    assert [row[-1] for row in book["Not covered"][-5:-3]] == ["no point fits", "only a courtesy"]


def test_exports_for_programs(result, tmp_path):
    with psvgraph.export(result, tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["points_made"], row["topics"], row["empty"]) for row in csv.DictReader(file)]
    assert (rows[0], rows[76]) == ((f"Trade | {UP}", "Trade", ""), ("", "", "courtesy"))
    arrays = dict(np.load(psvgraph.export(result, tmp_path / "a.npz")))
    assert (arrays["point_kinds"][:2].tolist(), arrays["point_parents"][:2].tolist()) == (["topic", "claim"], [-1, 0])
    network = networkx.read_graphml(psvgraph.export(result, tmp_path / "a.graphml"))
    under = [(a, b) for a, b, label in network.edges(data="label") if label == "UNDER"]
    assert {(network.nodes[a]["label"], network.nodes[b]["label"]) for a, b in under} == {
        (UP, "Trade"),
        (DOWN, "Trade"),
        (NOISY, "Noise"),
    }


def test_the_review_sheet_shows_the_frame_and_takes_a_check_on_a_topic(result, tmp_path):
    file = tmp_path / "review.csv"
    rows = list(csv.DictReader(review_sheet(result, file, 20).decode("utf-8-sig").splitlines()))
    assert [(row["concept"], row["model"]) for row in rows[:2]] == [("Trade", "topic"), (UP, "claim under 1")]
    row = next(row for row in rows if (row["concept"], row["model"]) == ("Trade", "writes about"))
    with file.open("w", encoding="utf-8", newline="") as out:
        csv.writer(out).writerows([row, (row | {"your answer": "ok"}).values()])
    read_review(result, file, request := Request())
    assert [tuple(each)[:3] for each in request.points.stances] == [(row["id"], point_id("Trade"), "makes")]


def test_the_page_lists_who_writes_about_a_topic_and_what_no_point_covers(result, open_page, tmp_path):
    page = open_page(psvgraph.write_report(result, tmp_path))
    assert [text.split(". ")[1].strip("“”") for text in page.locator(".point :is(h3, h4)").all_inner_texts()] == OUTLINE
    assert page.locator("#point-6 blockquote").count() == 3
    for link, number, words in (
        ("They miss", 13, "Answer 31."),
        ("give no view", 4, "No view: only a courtesy"),
        ("Trade 43", 43, "Writes about it"),
    ):
        page.locator("#briefing").get_by_role("link", name=link).click()
        assert page.locator("#answers li").count() == number
        assert words in page.locator("#answers li").first.inner_text()
        assert not page.locator("#filter-says").is_visible()
        page.go_back()


def test_ask_gives_a_topic_with_its_claims_and_topics_alone_are_not_scored(graph, cli, request):
    store_whole(graph, trams("framed trams"), {"evokes": [[]] * 80, "refines": {}}, None)
    request.addfinalizer(lambda: psvgraph.delete("framed trams"))
    topic, claim = (" ".join(cli("ask", "framed trams", point_id(text)).stdout.split()) for text in ("Trade", UP))
    assert topic.startswith(f"Trade: a topic, written about by 43 people. Under it is “{UP}” (20 people).")
    assert claim.startswith(f"“{UP}”: made by 20 people. It is under Trade (43 people).")
    assert "den" not in topic.lower()
    psvgraph.correct("framed trams", drop_points=[UP, DOWN, NOISY, ALONE])
    with pytest.raises(psvgraph.InputError, match="only topics"):
        psvgraph.agreement("framed trams", on="points")
