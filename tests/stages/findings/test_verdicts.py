from dataclasses import replace

import numpy as np
import pytest

from psvgraph.domain.perspectives import Concept
from psvgraph.report.briefing import share
from psvgraph.report.english.differences import caveats
from psvgraph.report.english.wording import headline, tally_share
from psvgraph.report.summarizing import summary_of
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.groups import by_column
from tests.made_up import analysis, vectors

pytestmark = pytest.mark.slow


def kind(**groups):
    """The verdict on one concept, with each group's people given as a string of stances."""
    (finding,) = analysis([(name, mark) for name, marks in groups.items() for mark in marks]).findings
    return finding.kind


@pytest.mark.parametrize(
    ("groups", "expected"),
    [
        ({"a": "-----...", "b": "----...."}, "common_ground"),
        ({"a": "-----", "b": "-----", "c": "....."}, "common_ground"),
        ({"a": "-----", "b": "-----", "c": "++..."}, "possible_divide"),
        ({"a": "+" * 30, "b": "+" * 30 + "-" * 10}, "common_ground"),
        ({"a": "+" * 9, "b": "-" * 9}, "divide"),
        ({"a": "+" * 40, "b": "+-" * 20}, "divide"),
        ({"a": "+" * 60, "b": "+" * 42 + "-" * 18, "c": "+-"}, "common_ground"),
        ({"a": "+" * 60, "b": "+" * 42 + "-" * 18, "c": "++--"}, "common_ground"),
        ({"a": "+" * 9, "b": "+" * 9, "c": "+++---"}, "possible_divide"),
        ({"a;b": "+" * 9, "a": "....", "b": "...."}, "too_little"),
        ({"a": "++++", "b": "----"}, "possible_divide"),
        ({"a": "+" * 40, "b": "." * 40}, "one_group"),
        ({"a": "+-" * 8, "b": "+-" * 8}, "split"),
        ({"a": "--..", "b": "--.."}, "too_little"),
        ({"a": "++..", "b": "--.."}, "too_little"),
        ({"a": "....", "b": "...."}, "too_little"),
    ],
)
def test_the_verdict_on_a_concept(groups, expected):
    assert kind(**groups) == expected


def test_a_divide_is_corrected_for_the_number_of_concepts():
    def verdict(others):
        rows = [(g, mark + "+-"[i % 2] * others) for g, mark in (("a", "+"), ("b", "-")) for i in range(6)]
        return next(f.kind for f in analysis(rows).findings if f.concept == "concept 0")

    assert (verdict(0), verdict(20)) == ("divide", "possible_divide")


@pytest.mark.parametrize("names", [["a", "b"], ["a", "b", "c", "d"], ["a;b", "a;b", "c", "b;c"]])
def test_groups_dealt_out_at_random_have_no_divides(names):
    random = np.random.default_rng(1)
    camps = random.choice([-1, 1], (200, 1)) * (random.random((200, 20)) < 0.4)
    stances = ["".join("-.+"[value + 1] for value in row) for row in camps]
    for _ in range(10):
        assert not analysis(list(zip(random.choice(names, 200), stances, strict=True))).divides


def test_a_person_counts_once():
    rows = [("a", "+", "loud")] * 30 + [("a", ".", "loud")] * 40 + [("b", "-", f"p{i}") for i in range(30)]
    (finding,) = analysis([*rows, ("a", "+", "torn"), ("a", "-", "torn")]).findings
    assert [(t.group, t.against, t.neutral, t.favor) for t in finding.tallies] == [("a", 0, 1, 1), ("b", 30, 0, 0)]
    assert finding.kind == "one_group"


def test_a_stance_that_is_only_implied_is_not_counted():
    made = vectors([("a", "+")] * 9 + [("b", "-")] * 9)
    made.table.columns[0].counted[9:] = False
    (finding,) = analyze_groups(made, by_column(made.arguments, "group")).findings
    assert (finding.kind, [quote.group for quote in finding.quotes]) == ("one_group", ["a"])


def test_each_group_is_quoted_for_the_way_that_it_leans():
    result = analysis([("a", "+")] * 20 + [("a", "-")] + [("b", "+")] * 6 + [("b", "-")] * 9 + [("c", ".")] * 3)
    (finding,) = result.divides
    assert [(quote.group, quote.stance) for quote in finding.quotes] == [("a", "for"), ("b", "for"), ("b", "against")]
    for quote in finding.quotes:
        assert result.values[int(quote.argument), 0] == (1 if quote.stance == "for" else -1)
    assert [tally.group for tally in finding.splits] == ["b"]


def test_the_surprising_comes_before_the_obvious_and_the_subject():
    concepts = [Concept("hunting", "shared", True, 0.5), Concept("murder", "shared", False, 0.02)]
    concepts += [Concept("prisons", "shared", False, 0.5)]
    rows = [(group, stances) for group in "ab" for stances in ["---"] * 5 + ["--."] * 5 + ["-.."] * 5]
    found = analysis(rows, concepts).common_ground
    assert [(f.concept, f.expected) for f in found] == [("prisons", False), ("murder", True), ("hunting", True)]


def test_a_concept_that_inferred_groups_were_formed_by_is_no_divide():
    made = vectors([("a", "++")] * 12 + [("b", "--")] * 12)
    grouping = replace(by_column(made.arguments, "group"), source="inferred", formed_by=("concept 0",))
    found = analyze_groups(made, grouping).findings
    assert {f.concept: f.kind for f in found} == {"concept 0": "defines_groups", "concept 1": "divide"}


def test_a_group_of_two_against_one_is_not_named_in_common_ground():
    result = analysis([("a", "+")] * 9 + [("b", "+")] * 8 + [("c", "+")] * 2 + [("c", "-")])
    assert headline(result.common_ground[0], result.grouping) == "a and b are for “concept 0”."
    assert [(pair.a, pair.b) for pair in result.pairs if pair.shared] == [("a", "b")]


def test_two_who_disagree_do_not_overturn_400_and_are_named():
    result = analysis([("a", "+")] * 200 + [("b", "+")] * 200 + [("c", "-")] * 2)
    (verdict,) = (summary := summary_of(result)).verdicts_of("common_ground")
    assert caveats(summary, verdict) == ["A few differ: in c, 0 are for it and 2 against."]


def test_common_ground_is_corrected_for_the_number_of_concepts():
    def verdict(others):
        rows = [(group, "+" + "+-"[i % 2] * others) for group in "ab" for i in range(4)]
        return next(f.kind for f in analysis(rows).findings if f.concept == "concept 0")

    assert (verdict(0), verdict(30)) == ("common_ground", "too_little")


def test_an_interval_says_that_it_is_of_those_who_speak():
    (finding,) = analysis([("a", "+")] * 120 + [("a", ".")] * 95 + [("b", "+")] * 9).findings
    assert "of the 120 who speak, likely 97\N{EN DASH}100% for" in tally_share(finding.tallies[0])


def test_a_truism_and_the_subject_stay_out_of_the_summary():
    concepts = [Concept("hunting", "shared", True, 0.5), Concept("murder", "shared", False, 0.02)]
    summary = share(summary_of(analysis([(group, "--") for group in "ab" for _ in range(20)], concepts)))
    assert summary == ["Beyond what one would expect, there is too little evidence of anything that the groups share."]
