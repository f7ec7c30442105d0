import json
from pathlib import Path

import psvgraph
from psvgraph.support import paths, safe_name
from tests.faults.command import Command
from tests.faults.issue import analyze, published, stored, write_survey, written
from tests.files import contents

BEFORE_PUBLISHING = [
    "Loading the models",
    "Reading sentences",
    "pipeline/issues/add_arguments",
    "pipeline/align/add_evocations",
    "pipeline/signature/evoked",
    "pipeline/stances/set",
    "Finding common ground and divides",
    "pipeline/stakeholders/add_lean_edges",
]
REMOVE = ("remove", "ferries", "--author", "Ed")
SURVEY = ("analyze", "survey.csv", "--name", "ferries survey", "--concepts", 2)
UNFINISHED = """
MATCH (argument:PsvArgument&!Argument)-[:ON]->(issue WHERE issue.name STARTS WITH 'ferries')
RETURN argument.author AS author
"""
CORRECT = ("correct", "ferries", "--rename", "ferries", "boats")


def test_a_run_that_is_killed_at_every_stage_in_turn_ends_as_an_undisturbed_one(expected):
    for point in BEFORE_PUBLISHING:
        analyze(hold_at=point).held().kill()
        assert published() == [], point
    analyze(hold_at="pipeline/issues/delete_issue").held().kill()
    assert stored()[0] == expected[0]
    analyze().succeeds()
    assert stored() == expected
    assert written() == expected[0]


def test_a_killed_restore_changes_nothing_and_can_be_run_again(expected, backup):
    Command("restore", backup, hold_at="pipeline/records/write").held().kill()
    assert published() == []
    Command("restore", backup, hold_at="pipeline/issues/delete_arguments").held().kill()
    Command("restore", backup).succeeds()
    assert stored() == expected


def test_a_killed_removal_is_finished_by_the_same_command(expected, backup):
    psvgraph.restore(backup)
    for point in ("pipeline/issues/delete_arguments", "pipeline/issues/delete_unused_concepts"):
        Command(*REMOVE, hold_at=point).held().kill()
    Command(*REMOVE).succeeds()
    assert [argument["id"] for argument in written()["arguments"]] == ["1", "2", "3", "4"]
    assert psvgraph.query("MATCH (a:PsvArgument) WHERE a.text CONTAINS 'Vrelk trolleys' RETURN a") == []
    assert {"name": "vrelk trolleys"} in expected[2]
    assert "trolleys" not in str(stored())


def test_a_killed_correction_is_made_whole_or_not_at_all(expected, backup):
    psvgraph.restore(backup)
    Command(*CORRECT, hold_at="pipeline/signature/copy_evocations").held().kill()
    assert stored() == expected
    Command(*CORRECT, hold_at="Writing the report").held().kill()
    assert "boats" in [concept.name for concept in psvgraph.load("ferries").concepts]
    Command(*CORRECT).succeeds()
    assert written() == stored()[0]
    psvgraph.correct("ferries", undo=True)
    assert stored() == expected


def test_a_survey_that_was_killed_is_called_unfinished_and_reached_by_a_removal_and_a_deletion():
    def killed_in_the_second_question():
        Command(*SURVEY, hold_at=["Question 2", "Predicting stances"]).held().kill()
        assert "Ada" in {row["author"] for row in psvgraph.query(UNFINISHED)}
        assert len(kept_parses() - others) == 2

    write_survey()
    others = kept_parses()
    killed_in_the_second_question()
    page = Path(Command("report", "ferries survey").succeeds().splitlines()[-1])
    assert "unfinished" in page.read_text(encoding="utf-8")
    assert "db scrub" in Command("delete", "ferries survey").succeeds()
    assert (published(), psvgraph.query(UNFINISHED), kept_parses()) == ([], [], others)

    killed_in_the_second_question()
    assert "db scrub" in Command("remove", "ferries survey", "--author", "Ada").succeeds()
    assert (psvgraph.query(UNFINISHED), len(kept_parses() - others)) == ([], 1)

    # A removal during the run that resumes it waits, and comes last in the files as in the graph.
    run = Command(*SURVEY, hold_at="Question 2").held()
    removal = Command("remove", "ferries survey", "--author", "Ben", hold_at="Waiting for another").held().release()
    run.release().succeeds()
    removal.succeeds()
    assert "unfinished" not in page.read_text(encoding="utf-8")
    for question in psvgraph.load_survey("ferries survey").questions:
        in_file = json.loads((page.parent / safe_name(question.name) / "result.json").read_bytes())["arguments"]
        assert [each.id for each in question.arguments] == [each["id"] for each in in_file] == ["3", "4", "5", "6"]
    assert not any("barges are awful" in text for text in contents(page.parent).values())


def kept_parses():
    return set((paths.home() / "memory").glob("*.parses"))
