import pytest

from psvgraph.api.reading import read_debates
from psvgraph.domain.debate import Argument
from psvgraph.stages.read.reading import read_file
from psvgraph.support.errors import InputError
from tests.stages.read.told import told

A, B = "Cars make the square unsafe for children.", "Shops will lose trade without parking."
C, D = "The trial worked well last summer.", "Buses are too rare out here."


def test_polis_leaves_out_rejected_comments_and_its_folder_adds_groups(save):
    header = ["timestamp", "comment-id", "author-id", "moderated", "comment-body"]
    file = save([header, [9, 0, 5, 1, A], [9, 1, 5, -1, B], [9, 2, 6, 0, C]], "town/comments.csv")
    save([["topic", "The square"], ["voters", 2], ["commenters", 2]], "town/summary.csv")
    votes = save([["participant", "group-id", "n-votes", 0], [5, 1, 1, -1]], "town/participants-votes.csv")
    (debate,) = read_debates(file)
    assert (debate.question, debate.arguments) == (
        "The square",
        (Argument("0", A, None, "5"), Argument("2", C, None, "6")),
    )
    assert "rejected by the moderator: 1, at row 3" in told(debate)[0]
    (debate,) = read_debates(file.parent)
    assert (debate.name, [a.columns for a in debate.arguments]) == ("town", [{"polis_group": "1"}, {}])
    with pytest.raises(InputError, match=r"comments\.csv or its folder"):
        read_debates(votes)


@pytest.fixture
def comments(save):
    rows = [[0, 5, 1, "false", A], [1, 5, 1, "false", B], [2, 6, 1, "true", "I live in the city centre."]]
    return save([["comment-id", "author-id", "moderated", "is-meta", "comment-body"], *rows], "town/comments.csv")


def test_polis_votes_by_themselves_are_read_and_a_voters_last_one_counts(save, comments):
    rows = [[1000, 0, 5, -1], [999, 0, 5, 1], [7, 0, 6, 1], [8, 1, 6, 0], [9, 2, 6, 1]]
    votes = save([["timestamp", "comment-id", "voter-id", "vote"], *rows], "town/r7-votes.csv")
    assert any("Name its folder" in each for each in told(*read_debates(comments)))
    (debate,) = read_debates(comments.parent)
    assert {each.text: each.votes for each in debate.arguments} == {A: {"": {"": (1, 1, 0)}}, B: {"": {"": (0, 0, 1)}}}
    assert any("r7-votes.csv has no groups" in each for each in told(debate))
    with pytest.raises(InputError, match=r"comments\.csv or its folder"):
        read_debates(votes)
    save([["timestamp", "comment-id", "voter-id", "vote"], ["Monday", 0, 5, 1]], "town/r7-votes.csv")
    with pytest.raises(InputError, match=r"Row 2 .* 'Monday' for a timestamp"):
        read_debates(comments.parent)


def test_polis_votes_on_the_voter_and_by_the_ungrouped_are_accounted_for(save, comments):
    rows = [[5, 0, 3, 1, 1, 1], [6, 1, 3, 1, -1, 1], [7, "", 1, -1, "", ""]]
    save([["participant", "group-id", "n-votes", 0, 1, 2], *rows], "town/participant-votes.csv")
    save([["timestamp", "comment-id", "voter-id", "vote"], [1, 0, 5, 1]], "town/votes.csv")
    (debate,) = read_debates(comments.parent)
    said = " ".join(told(debate))
    assert "has 5 real votes" in said and "2 more" in said and "1 of the 3 participants in no group" in said
    assert [each.text for each in debate.arguments] == [A, B]


def test_another_folder_is_refused(save):
    with pytest.raises(InputError, match="Name the file"):
        read_debates(save("text\nOne\n").parent)


def test_a_kialo_claim_takes_its_side_from_its_chain_of_parents(save):
    lines = [
        "Discussion Title: The square",
        "",
        "1. Close the square.",
        r"1.1. Con: Shops \(all\) need [parking](https://example.org/a_\(b\)).",
        "1.1.1. Con:",
        "Most shoppers walk.",
        "1.1.1.1. Pro: A count showed it.",
        "1.1.2. Pro: -> See 1.1.1.",
        "1.1.2.1. Pro: Vans too.",
        "1.7.1. Pro: No parent.",
        "",
        "Sources:",
        "[1] A leaflet",
    ]
    reading = read_file(save("\r\n".join(lines), "square.txt"))
    assert reading.debates[0].question == "Close the square."
    assert [(a.id, a.side, a.text) for a in reading.debates[0].arguments] == [
        ("1.1", "con", "Shops (all) need parking."),
        ("1.1.1", "pro", "Most shoppers walk."),
        ("1.1.1.1", "pro", "A count showed it."),
        ("1.1.2.1", "con", "Vans too."),
        ("1.7.1", None, "No parent."),
    ]
    assert [each.row for each in reading.skipped] == [3, 8]


def test_each_kialo_thesis_is_an_issue(save):
    theses = "".join(
        f"1.{n}. Thesis: {t}\n1.{n}.1. Pro: {A}\n1.{n}.2. Con: {B}\n" for n, t in ((1, "Shut"), (2, "Open"))
    )
    debates = read_debates(save(f"Discussion Title: What now?\n\n1. What now?\n{theses}", "square.txt"))
    assert [(d.question, [a.side for a in d.arguments]) for d in debates] == [
        (t, ["pro", "con"]) for t in ("Shut", "Open")
    ]


def test_remesh_gives_an_issue_for_each_question_from_either_file_or_the_folder(save):
    titles = [["Name", "Square"], ["Title", "The square"], ["", ""]]
    header = ["", "Participant Id", "Sample Provider Id", "Travel? - Bus", "Travel? - Car"]
    header += ["Why?", "Sentiment", "All (%agree)", "What else?", "Sentiment"]
    people = [["", "p1", "", "Bus", "Car", A, "Neutral", "5%", C, ""], ["", "p2", "", "--", "Car", B, "", "", D, ""]]
    participants = save([*titles, header, *people], "town/x_participants.csv")
    thoughts = [["q", "Why?", "p1", "t1", A], ["q", "Why?", "p2", "t2", B]]
    header = ["Question ID", "Question Text", "Participant ID", "Thought ID", "Thought Text"]
    verbatim = save([*titles, header, *thoughts], "town/x_verbatim_map.csv")
    why, other = read_debates(participants)
    assert (why.question, other.arguments[1]) == ("Why?", Argument("2", D, None, "p2", {"Travel?": "Car"}))
    assert read_debates(verbatim)[0].arguments[0] == Argument("t1", A, None, "p1")
    (joined,) = read_debates(verbatim.parent)
    assert joined.arguments[0] == Argument("t1", A, None, "p1", {"Travel?": "Bus; Car"})
    assert any("answers to 'What else?'" in note for note in told(joined))


def test_talk_to_the_city_names_the_author_an_interview(save):
    (debate,) = read_debates(save([["id", "interview", "comment"], [1, "Al", A]]))
    assert debate.arguments == (Argument("1", A, None, "Al"),)


FORM = [
    ["Timestamp", "Email Address", "How can we reach you?", "Your area", "What about cars?", "And buses?", "Any more?"],
    ["2024/03/01 10:00", "a@example.org", "192.0.2.1", "North", A, C, "Thank you for asking us."],
    ["2024/03/01 10:05", "b@example.org", "b@example.org", "South", B, "", ""],
    ["2024/03/01 10:09", "c@example.org", "", "South", "", D, ""],
    ["2024/03/01 10:11", "d@example.org", "", "North", "", "", ""],
]


def test_each_open_question_of_a_form_is_an_issue_with_no_addresses(save):
    cars, buses = read_debates(save(FORM))
    assert (cars.question, buses.question) == ("What about cars?", "And buses?")
    assert buses.arguments == (
        Argument("1", C, columns={"Your area": "North"}),
        Argument("3", D, columns={"Your area": "South"}),
    )
    assert told(cars)[0] == told(buses)[0] == "4 rows in the file: 3 read, 1 skipped (no text: 1, at row 5)."
    assert "Left out, with fewer than 2 arguments: 'Any more?'." in told(cars)


def test_one_question_of_a_form_can_be_asked_for(save):
    reading = read_file(save(FORM), issue="and buses?")
    assert [(each.row, each.reason) for each in reading.skipped] == [(3, "not on the issue asked for"), (5, "no text")]
    assert read_debates(save(FORM), columns={"text": "And buses?"})[0].arguments == reading.debates[0].arguments


def test_a_form_that_asks_for_support_gives_sides(save):
    (debate,) = read_debates(save([["Timestamp", "Do you support it?", "Why?"], ["1", "Yes", A], ["2", "No", B]]))
    assert (debate.question, [a.side for a in debate.arguments]) == ("Do you support it? Why?", ["pro", "con"])


@pytest.mark.parametrize("third_header", [[['{"ImportId":"x"}'] * 7], []])
def test_qualtrics_has_its_questions_below_the_header(save, third_header):
    rows = [
        ["Status", "IPAddress", "ResponseId", "LocationLatitude", "Q1", "Q2", "Q3"],
        ["Response Type", "IP Address", "Response ID", "Location Latitude", "Your area", "Why?", "What else?"],
        *third_header,
        ["Survey Preview", "", "R_0", "", "North", "Only a test of the form.", ""],
        ["IP Address", "192.0.2.1", "R_1", "51.5", "North", A, C],
        ["IP Address", "192.0.2.2", "R_2", "51.6", "South", B, D],
    ]
    why, other = read_debates(save(rows))
    assert (why.question, why.arguments[0]) == ("Why?", Argument("R_1", A, columns={"Your area": "North"}))
    assert told(why)[0].startswith("3 rows in the file: 2 read, 1 skipped (a preview")
    assert read_debates(save(rows), issue="Q3")[0].arguments == other.arguments
    assert read_debates(save(rows), columns={"text": "q3"})[0].arguments == other.arguments


def test_a_vote_that_is_none_is_named_with_its_row(save):
    file = save([["comment-id", "author-id", "moderated", "comment-body"], [0, 5, 1, A]], "town/comments.csv")
    save([["participant", "group-id", "n-votes", 0], [5, 1, 1, -1], [6, 1, 1, 2]], "town/participants-votes.csv")
    with pytest.raises(InputError, match=r"Row 3 of .* has '2' for a vote"):
        read_debates(file.parent)


def test_why_follows_up_the_closed_question_before_it(save):
    header = ["How often do you park there?", "Why?"]
    (debate,) = read_debates(save([header, ["Daily", A], ["Never", B], ["Daily", C], ["Never", D]]))
    assert (debate.survey, debate.follows) == (True, header[0])
    assert any("follows up" in note for note in told(debate))
