import psvgraph
from tests.faults.command import Command
from tests.faults.issue import analyze, published, stored, written

BEFORE_PUBLISHING = [
    "Loading the models",
    "Reading sentences",
    "pipeline/issues/add_arguments",
    "pipeline/align/add_evocations",
    "pipeline/signature/evoked",
    "pipeline/stances/add",
    "Finding common ground and divides",
    "pipeline/stakeholders/set_findings",
]
REMOVE = ("remove", "ferries", "--author", "Ed")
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
    Command("restore", backup, hold_at="pipeline/backup/add_links").held().kill()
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
    assert stored()[0] == expected[0]
    Command(*CORRECT, hold_at="pipeline/issues/delete_arguments").held().kill()
    assert "There is no concept 'ferries'" in Command(*CORRECT).fails()
    assert "boats" in [concept.name for concept in psvgraph.load("ferries").concepts]
    assert psvgraph.query("MATCH (issue:PsvIssue {name: 'ferries'}) RETURN count(issue) AS n") == [{"n": 1}]
