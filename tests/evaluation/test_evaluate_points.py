"""All texts and labels here are model-written."""

import json

import numpy as np
import pytest

from psvgraph.evaluation import evaluate_points
from psvgraph.evaluation.matches import read_matches
from psvgraph.evaluation.points import Matched, overlaps, scores
from psvgraph.stages.read.table import read_table
from psvgraph.support import InputError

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
    (issue,), _ = read_matches(read_table(write("side,text,statement,match\n" + "\n".join(rows))), ())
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
        ("question,text,codes\nWhy?,a,", "has no codes for 'Why\\?'"),
        ("text,statement,match,side\na,A,1,left", "Row 2 .* side"),
    ],
)
def test_a_bad_file_is_refused(write, text, message):
    with pytest.raises(InputError, match=message):
        evaluate_points(write(text))


@pytest.mark.slow
def test_the_command_scores_the_issues_asked_for(cli, write):
    result = json.loads(cli("evaluate", "points", write(LABELLED), "--issue", "trams", "--format", "json").stdout)
    assert (result["texts"], result["statements"], result["makers"]["f1"]) == (4, 2, 1)
    assert result["classes"]["denies"]["recall"] == 0
    assert [(issue["issue"], issue["found"]) for issue in result["issues"]] == [("Trams", [])]


@pytest.mark.slow
def test_a_file_of_statements_needs_no_command(cli, write):
    printed = cli("evaluate", write(LABELLED), "--no-find").stdout
    assert "All issues" in printed
    assert "Macro F1" in printed


CODED = """question,text,codes
What should change?,Bus tickets cost far too much.,fares|dear
What should change?,"Cheaper fares, and cleaner seats",fares|dear|cleanliness
What should change?,The buses are filthy.,cleanliness
What should change?,The drivers are rude.,
What should change?,More routes to the hospital,cleanliness
"""


@pytest.mark.slow
def test_a_coded_survey_is_scored_by_the_kind_of_its_codes(cli, write, tmp_path):
    (codes := tmp_path / "codes.csv").write_text(
        "code,wording,kind\nfares,ticket_prices,topic\ncleanliness,,topic\nwifi,The buses need wifi,narrow\n"
    )
    result = json.loads(cli("evaluate", write(CODED), "--codes", codes, "--no-find", "--format", "json").stdout)
    assert result["kinds"] == {
        "topic": {"codes": 2, "mean_f1": 0.9, "f1": pytest.approx(8 / 9), "close": 1, "ratio": 0.8},
        "narrow": {"codes": 1, "mean_f1": None, "f1": None, "close": 1, "ratio": None},
    }


def test_a_table_of_codes_needs_a_coded_survey(write):
    with pytest.raises(InputError, match="has no 'codes' column"):
        evaluate_points(write(LABELLED), codes="codes.csv")
