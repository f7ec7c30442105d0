import psvgraph
from tests.faults.command import Command
from tests.faults.issue import analyze, from_home, stored, written


def test_a_second_command_on_an_issue_waits_for_the_first(expected):
    first = analyze(hold_at="Predicting stances").held()
    second = analyze(hold_at="Waiting for another command").held().release()
    first.release().succeeds()
    assert "is up to date" in second.succeeds()
    assert stored() == expected


def test_the_clean_up_of_one_issue_takes_no_concept_from_another(expected, backup, graph):
    psvgraph.restore(backup)
    other = analyze("--name", "ferries again", hold_at="pipeline/align/add_evocations").held()
    deleting = Command("delete", "ferries")
    _until_blocked_or_ended(deleting, graph)
    other.release().succeeds()
    deleting.succeeds()
    result, _, phrases = stored("ferries again")
    assert (result["arguments"], phrases) == (expected[0]["arguments"], expected[2])


def test_two_homes_on_one_server_cannot_lose_an_issue(expected, tmp_path):
    elsewhere = from_home(tmp_path)
    first = analyze(hold_at="Storing the findings", environment=elsewhere).held()
    analyze().succeeds()
    assert "Another command changed 'ferries'" in first.release().fails()
    assert stored() == expected


def _until_blocked_or_ended(command, graph):
    while command.process.is_alive() and not graph.query("SHOW TRANSACTIONS WHERE status STARTS WITH 'Blocked'"):
        command.process.join(0.05)


def test_reading_neither_waits_for_a_run_nor_sees_half_of_it(expected, backup):
    psvgraph.restore(backup)
    run = analyze("--choose-again", hold_at="Storing the findings").held()
    Command("agreement", "ferries").succeeds()
    reader = Command("compare", "ferries", "1", "4", hold_at="pipeline/records/read").held()
    run.release().succeeds()  # The issue that it began to read is gone now.
    assert "Over all concepts" in reader.release().succeeds()


def test_the_files_show_both_of_two_corrections_at_once(backup):
    psvgraph.restore(backup)
    first = Command("correct", "ferries", "--rename", "ferries", "boats", hold_at="Writing the report").held()
    second = Command("correct", "ferries", "--group", "1", "con", hold_at="Waiting for another").held().release()
    first.release().succeeds()
    second.succeeds()
    assert written() == stored()[0]
    assert len(written()["corrections"]["history"]) == 2
