import pytest

from psvgraph.api.reading import read_debates
from psvgraph.domain.debate import Argument, check_debate
from psvgraph.support.errors import InputError
from tests.stages.read.told import told

A, B = "Cars make the square unsafe for children.", "Shops will lose trade without parking."
C, D = "The trial worked well last summer.", "Buses are too rare out here."


def said(debate, words):
    return any(words in note for note in told(debate))


def test_usual_names_give_every_role(save):
    rows = [
        ["Comment ID", "Topic", "User", "STANCE", "comment_text", "age"],
        ["007", "Cars", "Al", "For", "None", "30"],
    ]
    (debate,) = read_debates(save(rows))
    assert debate.question == "Cars"
    assert debate.arguments == (Argument("007", "None", "pro", "Al", {"STANCE": "For", "age": "30"}),)


def test_content_gives_text_and_side_and_a_note_says_so(save):
    (debate,) = read_debates(save([["Camp", "Wording"], ["Strongly agree", A], ["disagree", B], ["Not sure", C]]))
    assert [(a.text, a.side) for a in debate.arguments] == [(A, "pro"), (B, "con"), (C, None)]
    assert said(debate, "'Wording'. --text-column") and said(debate, "'Camp'. --side-column")
    assert said(debate, "on no side: 1 answer. Rows: 4.")


@pytest.mark.parametrize("header", ["Do you live here?", "resident", "Do you agree to the privacy terms?"])
def test_a_yes_or_no_to_something_else_is_no_side(save, header):
    (debate,) = read_debates(save([[header, "comment"], ["Yes", A], ["No", B]]))
    assert [a.side for a in debate.arguments] == [None, None] and said(debate, "--side-column")


def test_a_column_of_other_positions_is_no_side(save):
    (debate,) = read_debates(save([["position", "comment"], ["Teacher", A], ["for", B]]))
    assert [a.side for a in debate.arguments] == [None, None] and said(debate, "values that are not sides")


def test_a_yes_or_no_answer_is_not_taken_for_the_text(save):
    (debate,) = read_debates(save([["answer", "reason"], ["yes", A], ["no", B]]))
    assert [(a.text, a.side) for a in debate.arguments] == [(A, "pro"), (B, "con")]


@pytest.mark.parametrize("header", [["first", "second"], ["comment", "reply"]])
def test_two_columns_that_could_be_the_text_need_the_flag(save, header):
    path = save([header, [A, B], [C, D]])
    with pytest.raises(InputError, match="`text_column`"):
        read_debates(path)
    (debate,) = read_debates(path, columns={"text": header[1].upper()})
    assert [a.text for a in debate.arguments] == [B, D]


def test_a_file_with_a_text_column_keeps_its_ids_columns_and_single_issue(save):
    rows = [
        ["comment id", "user", "topic", "stance", "text"],
        ["a", "Al", "Cars", "pro", A],
        ["b", "Al", "Bus", "con", B],
    ]
    (debate,) = read_debates(path := save(rows))
    assert debate.arguments[0] == Argument("1", A, "pro", None, dict(zip(rows[0][:4], rows[1], strict=False)))
    assert debate.question is None and said(debate, "--issue-column 'topic'")
    assert [d.question for d in read_debates(path, columns={"issue": "topic"})] == ["Cars", "Bus"]
    assert [a.text for a in read_debates(path, issue="bus")[0].arguments] == [B]
    assert len(read_debates(path, issue="Close the square?")[0].arguments) == 2


def test_none_turns_a_role_off_and_keeps_the_column(save):
    path = save([["id", "side", "issue", "text"], [1, "left", "Cars", A], [1, "right", "Bus", B]])
    (debate,) = read_debates(path, columns=dict.fromkeys(("id", "side", "issue"), "none"))
    check_debate(debate)
    assert debate.arguments[1] == Argument("2", B, columns={"id_column": "1", "side_column": "right", "issue": "Bus"})


@pytest.mark.parametrize(
    ("columns", "message"), [({"side": "camp"}, "`side_column` one of these: age, text"), ({"mood": "age"}, "roles")]
)
def test_a_wrong_flag_lists_the_choices(save, columns, message):
    with pytest.raises(InputError, match=message):
        read_debates(save([["age", "text"], [3, A]]), columns=columns)


def test_a_file_with_no_header_loses_no_row(save):
    (debate,) = read_debates(save([[1, "pro", A], [2, "con", B]]))
    assert [(a.text, a.side) for a in debate.arguments] == [(A, "pro"), (B, "con")] and said(debate, "no header")


def test_a_value_that_looks_like_a_name_is_not_the_header(save):
    (debate,) = read_debates(save([["kind", "comment"], ["text", A], ["comment", B]]))
    assert [a.text for a in debate.arguments] == [A, B]


def test_an_issue_with_one_argument_does_not_fail_the_others(save):
    (debate,) = read_debates(save([["topic", "comment"], ["Cars", A], ["Bus", B], ["Cars", C]]))
    assert told(debate)[0] == "3 rows in the file: 2 read, 1 skipped (too few arguments on its issue: 1, at row 3)."


def test_notes_stay_short_and_quote_nobody(save):
    (debate,) = read_debates(save([["id", "comment"], *([n, "" if n % 2 else A] for n in range(5000))]))
    assert told(debate) == (
        "5,000 rows in the file: 2,500 read, 2,500 skipped (no text: 2,500, at rows 3, 5, 7, 9, 11 and 2,495 more).",
    )


def test_one_misspelt_stance_stops_with_its_row(save):
    with pytest.raises(InputError, match=r"Row 4 .* 'agianst'.*`side_column` none"):
        read_debates(save([["stance", "comment"], ["for", A], ["ＦＯＲ", B], ["agianst", C]]))  # noqa: RUF001


@pytest.mark.parametrize(
    "content",
    [
        f"Responses\nWho,Said\nAl,{A}\nBo,{B}\n",
        f"Topic,Cars\nparty,text\nGreen,{A}\nBlue,{B}\n",
        f"Topic,Cars\nName,Our survey\n\nWho,Said,Age\nAl,{A},3\nBo,{B},4\n",
    ],
)
def test_a_title_that_looks_like_a_name_is_not_the_header(save, content):
    assert [a.text for a in read_debates(save(content))[0].arguments] == [A, B]


@pytest.mark.parametrize(("name", "header"), [("a.csv", ""), ("a.csv", "What do you think?\n"), ("a.txt", "")])
def test_a_comma_in_every_sentence_is_no_separator(save, name, header):
    texts = ["I like it a lot, and so do others.", "Yes, comment", "Buses are rare, so keep the cars."]
    assert [a.text for a in read_debates(save(header + "\n".join(texts), name))[0].arguments] == texts


def test_anonymous_writers_are_not_one_person(save):
    (debate,) = read_debates(save([["name", "comment"], ["Anonymous", A], ["anonymous", B], ["Al", C]]))
    assert [a.author for a in debate.arguments] == [None, None, "Al"]


def test_a_translation_beside_the_comment_is_no_second_question(save):
    (debate,) = read_debates(save([["ward", "comment", "comment_translated"], ["x", A, B], ["y", C, D]]))
    assert [a.text for a in debate.arguments] == [A, C] and said(debate, "'comment_translated'")


def test_comments_after_a_grid_of_ratings_follow_up_none_of_them(save):
    header = ["The staff at the desk were kind.", "The website was easy to use.", "Comments"]
    (debate,) = read_debates(save([header, ["Agree", "Disagree", A], ["Disagree", "Agree", B]]))
    assert [a.side for a in debate.arguments] == [None, None]
