"""Who raises what, and what people ticked."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import fisher_exact

from benchmarks.null_debates import KINDS, found_in, made_up
from psvgraph.domain import Concept
from psvgraph.pipeline.counting import count
from psvgraph.report import differences
from psvgraph.report.briefing import differ
from psvgraph.report.result import to_dict
from psvgraph.report.summarizing import summary_of
from psvgraph.stages.findings.separators import find_separators
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.groups import by_column
from psvgraph.support.shares import chance_of_gap
from tests.made_up import analysis, issue, vectors, with_cells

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
    planted = {("common_ground", "0"), ("divide", "1"), ("point", "0"), ("concept", "2"), ("side", "side")}
    assert planted | {("column", "q1"), ("accepted", "0"), ("divides", "1")} <= found_in(made_up(1000, 0, True))
    assert sum(kind in KINDS for seed in range(10) for kind, _ in found_in(made_up(100, seed, False))) <= 3
