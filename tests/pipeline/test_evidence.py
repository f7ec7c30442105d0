"""Ticks and votes, from model-written files to the graph and the report."""

import csv
import json
from dataclasses import replace

import pytest

import psvgraph
from tests.trams import ARGUMENTS

pytestmark = pytest.mark.usefixtures("core_graph")
SMALL = ("--concepts", "0", "--concept", "trams", "--max-points", "0")


def write(path, rows):
    path.parent.mkdir(exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path


@pytest.fixture
def analyzed(cli, tmp_path):
    def run(file, *flags):
        result = cli("analyze", file, "--name", "evidence", "--out", tmp_path / "out", *SMALL, *flags)
        assert result.exit_code == 0, result.output
        files = [(tmp_path / "out" / name).read_text(encoding="utf-8") for name in ("result.json", "report.html")]
        return " ".join(result.output.split()), json.loads(files[0]), files[1]

    yield run
    psvgraph.delete("evidence")


def test_polis_votes_reach_the_result_the_graph_and_a_backup(analyzed, cli, tmp_path):
    comments = [[n, n, 1, each.text] for n, each in enumerate(ARGUMENTS[:3])]
    write(tmp_path / "town/comments.csv", [["comment-id", "author-id", "moderated", "comment-body"], *comments])
    voters = [[n, n % 2, 3, 1, 1 if n % 2 else -1, 0 if n < 4 else ""] for n in range(40)]
    write(tmp_path / "town/participants-votes.csv", [["participant", "group-id", "n-votes", 0, 1, 2], *voters])
    printed, result, page = analyzed(tmp_path / "town")
    found = {
        each["argument"]: (each["finding"], sorted(map(list, map(dict.values, each["groups"]))))
        for each in result["votes"]
    }
    assert found == {
        "0": ("accepted", [["0", 20, 0, 0], ["1", 20, 0, 0]]),
        "1": ("divides", [["0", 0, 20, 0], ["1", 20, 0, 0]]),
        "2": (None, [["0", 0, 0, 2], ["1", 0, 0, 2]]),
    }
    assert all("Accepted by every group" in text and "Dividing the groups" in text for text in (printed, page))
    rows = json.loads(cli("query", "votes", "--param", "issue=evidence", "--format", "json").stdout)
    assert [(row["argument"], row["group"], row["agree"]) for row in rows[:2]] == [("0", "0", 20), ("0", "1", 20)]
    stored = psvgraph.load("evidence").votes
    assert cli("backup", tmp_path / "all.backup").exit_code == 0
    psvgraph.delete("evidence")
    cli("restore", tmp_path / "all.backup")
    assert psvgraph.load("evidence").votes == stored


def test_a_survey_is_grouped_by_the_question_that_it_follows_up_and_names_no_winner(analyzed, cli, tmp_path):
    header = ["Which party do you support?", "Should the town build trams?", "Why?"]
    views = [
        ("Green", "Yes", "Trams are great"),
        ("Blue", "No", "Trams are awful"),
        ("Blue", "Hard to say", "Hard to say"),
    ]
    rows = [[party, tick, f"{why} and I told {n + 2} neighbours so."] for n in range(12) for party, tick, why in views]
    file = write(tmp_path / "survey.csv", [header, *rows])
    printed, result, page = analyzed(file, "--count-copies", "--group-by", "party")
    assert (result["survey"], result["grouped_by"]) == (True, header[0])
    assert [each["kind"] in ("side", "column") for each in result["differences"]][:1] == [True]
    assert not any("likely to win" in text.lower() or "Too close to call" in text for text in (printed, page))
    rows = json.loads(cli("query", "differences", "--param", "issue=evidence", "--format", "json").stdout)
    assert {row["group"]: row["people"] for row in rows} == {"Green": 12, "Blue": 24}
    assert analyzed(file, "--count-copies", "--choose-again")[1]["grouped_by"] == header[1]


@pytest.mark.parametrize("swapped", [False, True])
def test_sides_that_are_the_wrong_way_round_are_pointed_out(swapped):
    texts = {"pro": "I love trams, and so do {} of my friends.", "con": "I hate trams, and so do {} of my friends."}
    rows = [psvgraph.Argument(f"{side}{n}", text.format(n), side) for side, text in texts.items() for n in range(2, 14)]
    rows = [replace(each, side={"pro": "con", "con": "pro"}[each.side]) if swapped else each for each in rows]
    debate = psvgraph.Debate("evidence", "Should we build trams?", tuple(rows))
    notes = psvgraph.analyze(debate, concepts=4, max_points=0, count_copies=True).notes
    psvgraph.delete("evidence")
    assert any("wrong way round" in note.for_readers() for note in notes) == swapped


@pytest.mark.usefixtures("demo")
@pytest.mark.parametrize("asked", ["Hunting", "huntng"])
def test_a_query_for_an_unknown_concept_names_the_nearest(cli, asked):
    assert "'hunting'" in cli("query", "tally", "--param", "issue=demo", "--param", f"concept={asked}").output
