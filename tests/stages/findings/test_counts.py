"""Who is counted: respondents for what is ticked, and voices for what is written."""

from psvgraph import Argument, Debate
from psvgraph.pipeline.counting import count
from psvgraph.report import briefing
from psvgraph.report.summarizing import summary_of
from psvgraph.report.terminal import terminal_document, to_text
from psvgraph.stages.findings.survey import count_survey
from tests.made_up import analysis, issue, issue_of, with_cells

LETTER = "Dear council, I demand that you scrap the trams at once, as their rails are a danger to cyclists."


def ticked(rows, **fields):
    """Each row is a group, the answer to a closed question, and a text if it is not one of its own."""
    sides = {"Yes": "pro", "No": "con"} if fields.get("follows") else {}
    arguments = tuple(
        Argument(str(n), text or f"Answer {n}.", sides.get(tick), None, {"group": group, "Agree?": tick})
        for n, (group, tick, text) in enumerate(rows)
    )
    marks = "".join("+" if text else "." for *_, text in rows)
    return count(issue_of(Debate("q", "Why?", arguments, **fields), {"trams": marks}, {"Scrap the trams": marks}))


def turnouts(question):
    """That of the question, and that of a survey's front page."""
    return question.turnout, count_survey("survey", [question], {}).turnout


def printed(result):
    return " ".join(to_text(terminal_document(result, str), 200).split())


def test_a_campaign_in_one_group_makes_no_difference_in_what_is_ticked():
    rows = [(group, tick, None) for group in "ab" for tick in ("Yes", "No") for _ in range(15)]
    result = ticked(rows + [("b", "No", LETTER)] * 40)
    assert [turnout.differences for turnout in turnouts(result)] == [(), ()]
    assert result.differences == ()


def test_a_campaign_is_one_voice_in_the_texts_and_many_respondents_in_the_ticks():
    rows = [("ab"[n % 2], "Yes" if n < 25 else "No", LETTER if n < 20 else None) for n in range(40)]
    result = ticked(rows)
    for turnout in turnouts(result):
        (table,) = turnout.tables
        assert (turnout.people, table.answers, table.counts) == (40, ("Yes", "No"), (25, 15))
    assert (result.points[0].people, result.roster.voices.total) == (1, 21)
    assert (result.coverage.covered, result.coverage.with_view) == (1, 21)


def test_eight_who_write_the_same_short_sentence_are_eight():
    result = ticked([("a", "No", "It is too expensive for us")] * 8)
    assert (result.points[0].people, result.campaigns) == (8, ())


def test_someone_in_no_group_counts_in_the_total():
    rows = [(group, tick, None) for group in "ab" for tick in ("Yes", "No") for _ in range(6)]
    for turnout in turnouts(ticked([*rows, ("", "No", None)])):
        (table,) = turnout.tables
        assert (table.answers, table.counts, turnout.ungrouped) == (("No", "Yes"), (13, 12), 1)


def test_a_question_that_gives_the_sides_is_not_counted_again_without_those_who_are_not_sure():
    ticks = {"a": {"Yes": 40, "No": 25, "Not sure": 5}, "b": {"Yes": 10, "No": 55, "Not sure": 5}}
    rows = [(group, tick, None) for group, some in ticks.items() for tick, n in some.items() for _ in range(n)]
    result = ticked(rows, follows="Agree?")
    assert [table.about for table in result.tables] == [each.about for each in result.differences] == ["Agree?"]
    assert "57%" in printed(result) and "62%" not in printed(result)


def test_a_point_that_every_group_makes_has_one_verdict():
    result = analysis([(g, ".") for g in "ab" for _ in range(30)], points={"It is dear": ("+" * 10 + "." * 20) * 2})
    said = "“It is dear” is said in every group (a 10 of 30; b 10 of 30)."
    assert result.points[0].shared_by == ("a", "b")
    assert list(map(str, briefing.share(summary_of(result)))) == [said]
    assert said in printed(result) and "too little evidence" not in printed(result)


def test_an_author_who_makes_and_denies_a_point_does_neither_anywhere():
    result = analysis([("a", ".", "torn"), ("a", ".", "torn"), ("a", ".", "sure")], points={"It is dear": "+-+"})
    (point,) = result.points
    assert (point.people, point.plainly, point.groups[0].makes, point.deniers) == (1, 1, 1, 0)
    assert (point.made_by, [quote.argument for quote in point.quotes]) == (("2",), ["2"])
    assert result.roster.voices.total == 2


def test_answers_that_no_model_read_are_in_no_denominator_of_the_points():
    made = issue([("a", ".")] * 10, points={"It is dear": "++++......"})
    result = count(with_cells(made, lambda row, _: {}, not_english=("6", "7", "8", "9")))
    summary = summary_of(result)
    assert summary.points[0].makers.total == (6, (4,))
    assert str(summary.coverage.exact) == "The points cover 4 of 6 answers (67%). They miss 2."
    assert [each.id for each in result.without_points] == ["4", "5"]
    assert result.turnout.people == 10
