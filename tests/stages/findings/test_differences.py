"""Who raises what, and what people ticked."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import fisher_exact

from benchmarks.null_debates import KINDS, found_in, made_up
from psvgraph.domain import Concept
from psvgraph.pipeline.counting import count
from psvgraph.report.briefing import differ
from psvgraph.report.english import differences
from psvgraph.report.publication import published
from psvgraph.report.result import to_dict
from psvgraph.report.summarizing import summary_of
from psvgraph.stages.findings.separators import find_separators
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.groups import by_column
from psvgraph.support.shares import chance_of_gap
from tests.made_up import analysis, issue, vectors, with_cells

pytestmark = pytest.mark.slow

UNEVEN = [("Red", "+")] * 21 + [("Red", ".")] * 75 + [("Blue", "+")] * 6 + [("Blue", ".")] * 103


def changed(made, change, **fields):
    return count(with_cells(made, change, **fields))


@pytest.mark.parametrize(("a", "m", "b", "n"), [(21, 96, 6, 109), (0, 5, 5, 5), (3, 7, 3, 7), (400, 900, 500, 1000)])
def test_a_gap_has_fishers_chance(a, m, b, n):
    assert chance_of_gap((a, m), (b, n)) == pytest.approx(fisher_exact([[a, m - a], [b, n - b]]).pvalue)


def test_what_one_group_raises_more_is_a_difference_and_qualifies_the_common_ground():
    result = analysis(UNEVEN)
    (found,), (ground,) = to_dict(result)["differences"], to_dict(result)["common_ground"]
    assert (found["kind"], found["about"], found["p_value"] < 0.01) == ("concept", "concept 0", True)
    assert found["groups"] == [{"name": "Blue", "people": 109, "count": 6}, {"name": "Red", "people": 96, "count": 21}]
    assert ground["caveats"] == [
        "But it is raised unevenly: 21 of 96 in “Red” (22%) speak of “concept 0”, and 6 of 109 in “Blue” (6%)."
    ]
    assert [pair.differences for pair in result.pairs if pair.a != pair.b] == [("concept 0",)]


def test_a_group_that_only_writes_more_does_not_differ():
    """Half of the long answers raise it, and none of the short ones, in either group."""
    long = [n < 80 for n in range(100)] + [n < 20 for n in range(100)]
    rows = [("ab"[n // 100], "+" if long[n] and n % 2 else ".") for n in range(200)]
    assert analysis(rows).differences
    assert not changed(issue(rows), lambda row, _: {"text": f"w{row} " * (60 if long[row] else 8)}).differences


def test_one_author_of_many_rows_makes_no_difference():
    rows = [("a", "+", "loud")] * 40 + [(group, ".", f"{group}{n}") for group in "ab" for n in range(40)]
    assert not analysis(rows).differences


def test_groups_formed_from_the_texts_are_not_tested_on_them():
    made = vectors(UNEVEN)
    result = analyze_groups(made, replace(by_column(made.arguments, "group"), source="opinion"))
    assert not result.differences
    assert "not tested" in differences.untested(summary_of(result))


def study(sizes, counts, under=None, seed=0):
    """`counts` has, for some points, how many of each group make them. The others are made alike in every group.

    Those are topics, made by a third of the people down to 2%, and claims under them, up to 14 and 18 in all.
    """
    random, groups = np.random.default_rng(seed), np.repeat(list("RDI")[: len(sizes)], sizes)
    made = {
        text: np.concatenate(
            [np.isin(np.arange(n), k if isinstance(k, range) else range(k)) for n, k in zip(sizes, some, strict=True)]
        )
        for text, some in counts.items()
    }
    topics = dict(under or {})
    for n in range(14 - len(topics)):
        made[f"Topic {n}"], topics[f"Topic {n}"] = random.random(len(groups)) < 0.33 / (n + 1), []
    for n in range(32 - len(made)):
        made[f"Claim {n}"] = made[f"Topic {n // 2}"] & (random.random(len(groups)) < 0.4)
        topics[f"Topic {n // 2}"].append(f"Claim {n}")
    rows = [(group, "".join(random.choice(["+", "."], 30, p=(0.06, 0.94)))) for group in groups.tolist()]
    return analysis(rows, points={text: np.where(each, "+", ".") for text, each in made.items()}, topics=topics)


@pytest.mark.parametrize("groups", [2, 3])
@pytest.mark.parametrize("is_topic", [True, False])
def test_23_of_96_against_7_of_109_is_found_even_with_a_third_group_between_them(groups, is_topic):
    result = study((96, 109, 105)[:groups], {"Safety": (23, 7, 15)[:groups]}, {"Safety": []} if is_topic else {})
    does = "write about Safety" if is_topic else "make the claim “Safety”"
    assert list(map(str, differ(summary_of(result)))) == [f"23 of 96 in “R” (24%) {does}, and 7 of 109 in “D” (6%)."]


@pytest.mark.parametrize(
    ("topic", "claim", "expected"),
    [
        ((60, 30), (40, 10), [("It is unsafe", ("Safety",))]),
        ((90, 30), (45, 15), [("Safety", ("It is unsafe",))]),
        ((150, 60), (100, 6), [("It is unsafe", ("Safety",))]),
        ((190, 60), (100, 6), [("Safety", ()), ("It is unsafe", ())]),
    ],
)
def test_a_topic_and_its_claim_are_two_findings_only_if_they_are_two_gaps(topic, claim, expected):
    result = study((200, 200), {"Safety": topic, "It is unsafe": claim}, {"Safety": ["It is unsafe"]})
    assert [(each.about, each.same_gap) for each in result.differences] == expected
    assert not [point.text for point in result.points if point.shared_by and "safe" in point.text.lower()]


def test_opposite_claims_are_found_under_a_topic_that_shows_no_gap():
    counts = {"Safety": (30, 30), "It is unsafe": (25, 4), "It is safe": (range(25, 30), range(4, 30))}
    result = study((100, 100), counts, {"Safety": ["It is unsafe", "It is safe"]})
    more = {
        each.about: each.stands_out if each.higher else {"R": "D", "D": "R"}[each.stands_out]
        for each in result.differences
    }
    assert more == {"It is unsafe": "R", "It is safe": "D"}


def test_the_order_of_the_file_changes_no_chance():
    shuffled = [UNEVEN[row] for row in np.random.default_rng(0).permutation(len(UNEVEN))]
    assert analysis(shuffled).differences == analysis(UNEVEN).differences


def test_a_small_study_says_what_gap_it_could_have_shown_and_then_shows_it():
    summary = summary_of(study((50, 50), {"Safety": (9, 5)}))
    too_small = "This study is too small to tell whether the groups differ in what they raise by less than about 40% "
    for each in (summary, published(summary)):
        assert str(differ(each)[0]).startswith(f"{too_small}against 10%. So wide a gap")
    assert differences.across([summary, summary]) == [f"{too_small}against 10%."]
    assert [each.about for each in study((50, 50), {"Safety": (20, 5)}).differences] == ["Safety"]
    assert differ(summary_of(study((4, 4), {}))) == [too_small.partition(" by less")[0] + "."]


def test_a_table_without_a_difference_says_what_gap_it_could_have_shown():
    made = issue([(party, ".") for party in "ab" for _ in range(60)])
    (table,) = changed(made, lambda row, _: {"side": "pro" if row % 2 else "con"}).tables
    assert differences.on_table(table).endswith("whether the groups differ in this by less than about 40% against 10%.")


def test_a_surveys_front_page_allows_for_the_number_of_questions():
    gap, none = (summary_of(study((96, 109), {"Safety": (n, 7)})) for n in (23, 7))
    assert str(differences.across([none, gap])[0]).startswith("Question 2: 23 of 96")
    assert differences.across([none] * 9 + [gap]) == [
        "The groups differ under question 10, but in no point surely enough to single out here."
    ]


def test_a_closed_question_is_tabled_and_outweighs_texts_that_agree():
    """A third of one party said No, and a tenth of the other, though all who speak of the plan like it."""
    made = issue([(party, "+") for party in "ab" for _ in range(120)], [Concept("plan", "shared", True, 0.5)])
    no = [n < 40 for n in range(120)] + [n < 12 for n in range(120)]
    result = changed(
        made, lambda row, each: {"columns": {**each.columns, "Agree?": "No" if no[row] else "Yes"}}, follows="Agree?"
    )
    (table,) = to_dict(result)["tables"]
    assert (list(table["answers"]), [row["counts"] for row in table["groups"]]) == (
        ["Yes", "No"],
        [[80, 40], [108, 12]],
    )
    said = "“Agree?”: 40 of 120 in “a” (33%) answered “No”, and 12 of 120 in “b” (10%)."
    summary = summary_of(result)
    assert str(differ(summary)[0]) == said
    assert str(differences.caveats(summary, summary.verdicts[0])[-1]).endswith(said)


def test_a_difference_in_side_counts_the_pro_side():
    made = issue([(party, ".") for party in "ab" for _ in range(60)])
    (found,) = changed(made, lambda row, _: {"side": "pro" if row < 55 or row >= 100 else "con"}).differences
    assert (found.kind, [(each.name, each.count, each.people) for each in found.groups]) == (
        "side",
        [("a", 55, 60), ("b", 20, 60)],
    )


def test_the_column_that_separates_is_found_among_many_that_do_not():
    random = np.random.default_rng(0)
    made = issue([("a", "+")] * 50 + [("b", "-")] * 50)
    noise = [{f"q{n}": str(random.integers(3)) for n in range(20)} for _ in range(100)]
    result = changed(made, lambda row, each: {"columns": {**noise[row], **each.columns}})
    assert [each.column for each in find_separators(result)] == ["group"]


def test_the_simulation_finds_what_is_planted_and_little_else():
    planted = {("common_ground", "0"), ("divide", "1"), ("point", "16"), ("concept", "2"), ("side", "side")}
    assert planted | {("column", "q1"), ("accepted", "0"), ("divides", "1")} <= found_in(made_up(1000, 0, True))
    assert sum(kind in KINDS for seed in range(10) for kind, _ in found_in(made_up(100, seed, False))) <= 3
