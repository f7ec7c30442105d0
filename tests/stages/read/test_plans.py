"""Whatever the guess takes a column for, a plan can say otherwise."""

import pytest

from psvgraph import InputError, read_debates
from psvgraph.api.reading import check_file

A, B = "Cars make the square unsafe for children.", "Shops will lose trade without parking."
C, D = "The trial worked well last summer.", "Buses are too rare out here."


@pytest.fixture
def by_plan(save):
    return lambda rows, plan, **options: read_debates(save(rows), plan=save(plan, "plan.toml"), **options)


def test_a_plan_words_questions_joins_boxes_and_names_blanks(by_plan):
    rows = [
        ["v1", "v2", "v3", "bus", "car"],
        ["Parks", "Pools", "Later", "Bus", "Car"],
        ["zilch", "Ponds", "Sooner", "", "Car"],
    ]
    plan = """
        blank = ["Zilch"]
        [columns]
        v1 = { use = "text", question = "What is missing?" }
        v2 = { use = "text", question = "What is missing?" }
        v3 = "text"
        bus = { use = "group", question = "Travel" }
        car = { use = "group", question = "Travel" }
    """
    missing, when = by_plan(rows, plan)
    assert (missing.question, when.question) == ("What is missing?", "v3")
    assert [(a.text, a.author, a.columns["Travel"]) for a in missing.arguments] == [
        ("Parks", "row 2", "Bus; Car"),
        ("Pools", "row 2", "Bus; Car"),
        ("Ponds", "row 3", "Car"),
    ]
    assert [a.author for a in when.arguments] == ["row 2", "row 3"]


def test_a_plan_gives_the_header_the_sides_and_what_only_looks_blank(by_plan):
    rows = [["Export", "of May"], ["Dafür?", "Grund"], ["Ja", A], ["Nein", "N/A"], ["Egal", B]]
    plan = 'header = [2]\nanswers = ["n/a"]\n[columns]\nGrund = "text"\n'
    plan += '"Dafür?" = { use = "side", pro = ["Ja"], con = ["Nein"] }'
    assert [(a.text, a.side) for a in by_plan(rows, plan)[0].arguments] == [(A, "pro"), ("N/A", "con"), (B, None)]


def test_an_option_overrules_the_plan_and_the_text_may_be_named_twice(by_plan, cli, save):
    rows = [["a", "b", "c"], [A, B, "x"], [C, D, "y"]]
    (debate,) = by_plan(rows, '[columns]\na = "text"\nc = "ignore"', columns={"text": "b"})
    assert [each.text for each in debate.arguments] == [B, D] and "c" not in debate.arguments[0].columns
    assert cli("check", save(rows), "--text-column", "a", "--text-column", "b").stdout.count("(2 arguments)") == 2


def test_a_doubt_stops_the_run_and_the_plan_that_check_writes_settles_it(save, tmp_path):
    path, plan = save([["comment", "reply"], [A, B], [C, D]]), tmp_path / "plan.toml"
    with pytest.raises(InputError, match=r"'comment', 'reply'.*`text_column`.*`write_plan`"):
        check_file(path, write_plan=plan)
    plan.write_text(plan.read_text().replace('"reply" = "text"', '"reply" = "ignore"'))
    assert [each.text for each in read_debates(path, plan=plan)[0].arguments] == [A, C]
    with pytest.raises(InputError, match="is there already"):
        check_file(path, write_plan=plan)


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ("[columns\n", "cannot be read"),
        ('[columns]\ncomment = "txet"', "txet.*'comment'"),
        ('blanks = ["x"]', "blanks"),
        ('columns = ["comment"]', "cannot be read"),
        ('[columns]\ncomment = "text"\nage = "group"', "no column 'age'"),
        ('[columns]\nx = "text"\ny = "group"', "for another file"),
        ("header = [9]", r"rows \[9\]"),
        ('[sheets.Old.columns]\ncomment = "text"', "sheet 'Old'"),
    ],
)
def test_a_wrong_plan_is_refused_with_its_fault(by_plan, plan, message):
    with pytest.raises(InputError, match=message):
        by_plan([["comment"], [A], [B]], plan)


def test_any_header_survives_the_plan(save, tmp_path):
    rows = [['Say "why" \\ # [x] = \x7f é?', "ward"], [A, "a"], [B, "b"]]
    check_file(save(rows), write_plan=tmp_path / "plan.toml")
    assert read_debates(save(rows), plan=tmp_path / "plan.toml")[0].question == rows[0][0]


@pytest.mark.parametrize(
    ("header", "refuses", "allows"),
    [
        ("May we quote your comments in our report?", "No", "Yes"),
        ("Do you want your response to be treated as confidential?", "Yes", "No"),
        ("Q17", "Please do not publish my response", "Publish my response without my name"),
        ("Darf Ihre Stellungnahme veröffentlicht werden?", "Nicht veröffentlichen", "Anonym veröffentlichen"),
    ],
)
def test_consent_is_found_and_holds_for_all_that_a_person_wrote(save, header, refuses, allows):
    rows = [["author", header, "comment"], ["Al", refuses, A], ["Bo", allows, B], ["al", "", C], ["Cy", allows, D]]
    assert [each.confidential for each in read_debates(save(rows))[0].arguments] == [True, False, True, False]


@pytest.mark.parametrize("header", ["May we contact you again?", "Do you agree to take part in this survey?"])
def test_other_consents_withhold_nothing(save, header):
    (debate,) = read_debates(save([[header, "comment"], ["No", A], ["Yes", B]]))
    assert not any(each.confidential for each in debate.arguments)


def test_consent_that_cannot_be_understood_stops_the_run_until_a_plan_says(save, by_plan):
    rows = [["May we publish your response?", "comment"], ["Option A", A], ["Option B", B]]
    with pytest.raises(InputError, match=r"not clear if 'Option A'.*withhold"):
        read_debates(save(rows))
    (debate,) = by_plan(
        rows, '[columns]\n"May we publish your response?" = { use = "consent", withhold = ["Option B"] }'
    )
    assert [each.confidential for each in debate.arguments] == [False, True]


@pytest.mark.parametrize("bad", ["", "0", "-1.5", "heavy", "nan", "inf"])
def test_a_bad_weight_is_refused_with_its_row(save, bad):
    with pytest.raises(InputError, match=r"Row 3 .* weight"):
        read_debates(save([["w", "text"], ["0.5", A], [bad, B]]), columns={"weight": "w"})


def test_a_person_has_one_weight_and_a_decimal_comma_is_read(save):
    rows = [["author", "w", "text"], ["Al", "0,5", A], ["Bo", "1.5", B], ["Al", "0.5", C]]
    (debate,) = read_debates(save(rows), columns={"weight": "w"})
    assert [each.weight for each in debate.arguments] == [0.5, 1.5, 0.5] and not debate.arguments[0].columns
    with pytest.raises(InputError, match=r"Rows 2 and 5 .* different weights"):
        read_debates(save([*rows, ["Al", "2", D]]), columns={"weight": "w"})


def test_a_yes_under_a_code_means_nothing_until_a_plan_says(save, by_plan):
    rows = [["Q9", "comment"], ["Yes", A], ["No", B]]
    with pytest.raises(InputError, match="not clear"):
        read_debates(save(rows), columns={"consent": "Q9"})
    with pytest.raises(InputError, match="not clear"):
        by_plan(rows, '[columns]\nQ9 = { use = "consent", withhold = "Nein" }')
    (debate,) = by_plan(rows, 'blank = -99\n[columns]\nQ9 = { use = "consent", withhold = ["no."] }')
    assert [each.confidential for each in debate.arguments] == [False, True] and "withhold" in debate.plan


def test_a_refusal_holds_on_other_sheets_and_under_other_questions(save):
    ask = "May we publish your response?"
    sheets = {
        "Park": [["name", ask, "comment"], ["Al", "No", A], ["Bo", "Yes", B]],
        "Bus": [["name", "comment"], ["Bo", C], ["Al", D]],
    }
    assert [each.confidential for each in read_debates(save(sheets, "a.xlsx"))[1].arguments] == [False, True]
    rows = [
        ["respondent", "question", "answer"],
        ["Al", "Why?", A],
        ["Bo", "Why?", B],
        ["Al", ask, "No"],
        ["Bo", ask, "Yes"],
    ]
    assert [each.confidential for each in read_debates(save(rows))[0].arguments] == [True, False]


def test_sides_that_the_file_lacks_and_weights_in_thousands_are_refused(save, by_plan):
    with pytest.raises(InputError, match="None of the plan's sides"):
        by_plan([["q", "text"], ["Yes", A], ["No", B]], '[columns]\nq = { use = "side", pro = "Ja", con = "Nein" }')
    with pytest.raises(InputError, match="'1,250' can be read in two ways"):
        read_debates(save([["w", "text"], ["1,250", A], ["980", B]]), columns={"weight": "w"})


def test_numbered_subjects_are_not_the_boxes_of_one_question(save):
    assert len(read_debates(save([[f"Any comments on the proposal - Site {n}" for n in (1, 2)], [A, B], [C, D]]))) == 2


def test_a_refusal_that_a_plan_does_not_know_still_holds_and_one_that_it_allows_does_not(by_plan):
    rows = [["Q9", "comment"], ["Do not publish my response", A], ["No", B], ["Keep it confidential", C]]
    plan = '[columns]\nQ9 = { use = "consent", withhold = "No", publish = "Keep it confidential" }'
    assert [each.confidential for each in by_plan(rows, plan)[0].arguments] == [True, True, False]
