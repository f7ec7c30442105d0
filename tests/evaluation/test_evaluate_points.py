"""All texts and labels here are model-written."""

import json

import numpy as np
import pytest

from psvgraph.evaluation import evaluate_points
from psvgraph.evaluation.matches import read_matches
from psvgraph.evaluation.points import Matched, overlaps, scores
from psvgraph.support import SILENT, InputError

LABELLED = """issue,text,statement,label
Trams,Building the tram costs far too much money.,The tram is too expensive,makes
Trams,Building the tram costs far too much money.,The tram will reduce air pollution,silent
Trams,The tram will do nothing to reduce air pollution.,The tram will reduce air pollution,denies
Trams,I would like green seats.,The tram is too expensive,silent
Trams,My aunt drove one.,The tram is too expensive,silent
Zoos,Cages are cruel.,Zoos are cruel,makes
"""


@pytest.fixture
def write(tmp_path):
    def write(text):
        (tmp_path / "points.csv").write_text(text)
        return tmp_path / "points.csv"

    return write


def issue_of(write, rows):
    (issue,), _ = read_matches(write("side,text,statement,match\n" + "\n".join(rows)), (), SILENT)
    return issue


def test_an_absent_pair_is_undecided_unless_it_is_across_sides(write):
    issue = issue_of(write, ["pro,a,A,1", "pro,b,B,0", "pro,c,A,1", "pro,d,A,0", "con,e,C,1"])
    makes = np.array([[0.9, 0, 0], [0.8, 0, 0], [0.1, 0, 0], [0, 0, 0.7], [0, 0, 0.6]])
    result = scores([Matched(issue, np.stack([0 * makes, 1 - makes, makes], axis=-1))], denials=False)
    # Of the pro side's surer half, a is right and b is undecided. The con side has no half.
    assert (result.map_strict, result.map_relaxed) == (0.5, 1)
    assert (result.makers.precision, result.makers.recall) == (2 / 3, 2 / 3)
    assert (result.other_side, result.macro_f1, result.recovery) == (1 / 4, None, None)


def test_a_found_point_stands_for_one_statement_that_five_texts_make(write):
    makers = {"A": range(6), "B": range(5, 10), "rare": range(4)}
    issue = issue_of(write, [f",text {t},{name},{int(t in rows)}" for name, rows in makers.items() for t in range(10)])
    assert overlaps(issue, np.ones((10, 1), dtype=bool)) == [0.75, 0]
    assert overlaps(issue, np.ones((10, 0), dtype=bool)) == [0, 0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("text,match\na,1", "statement"),
        ("text,statement\na,A", "has no labels"),
        ("text,statement,match\n", "only a header"),
        ("text,statement,match\na,,1", "Row 2 .* has no statement"),
        ("text,statement,label\na,A,for", "Row 2 .* denies, silent, makes"),
        ("text,statement,match\na,A,1\na,A,0", "Row 3 .* another label"),
        ("text,statement,match,side\na,A,1,left", "Row 2 .* side"),
    ],
)
def test_a_bad_file_is_refused(write, text, message):
    with pytest.raises(InputError, match=message):
        evaluate_points(write(text))


@pytest.mark.slow
def test_the_command_scores_the_issues_asked_for(cli, write):
    result = json.loads(cli("evaluate", "points", write(LABELLED), "--issue", "trams", "--format", "json").stdout)
    assert (result["texts"], result["statements"], result["macro_f1"]) == (4, 2, 1)
    assert [(issue["issue"], issue["found"]) for issue in result["issues"]] == [("Trams", [])]


@pytest.mark.slow
def test_a_file_of_statements_needs_no_command(cli, write):
    printed = cli("evaluate", write(LABELLED), "--no-find").stdout
    assert "All issues" in printed
    assert "Macro F1" in printed
