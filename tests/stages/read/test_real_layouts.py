"""Model-written files in the layouts of real exports."""

import csv
from collections import Counter
from pathlib import Path

import pytest

from psvgraph import Argument, InputError
from psvgraph.stages.campaigns import find_campaigns
from psvgraph.stages.read.given import Given
from psvgraph.stages.read.non_answers import non_answer
from psvgraph.stages.read.reading import read_file
from tests.stages.read.told import told

SAMPLES = Path(__file__).parent / "samples"
BINS = "What do you think of collecting the bins every two weeks?"
LIBRARY = "What one thing should change at the library?"
TOWN = "Which part of town do you live in?"


def only(name, **options):
    (debate,) = read_file(SAMPLES / name, **options).debates
    return debate


def columns(debate):
    return {column for argument in debate.arguments for column in argument.columns}


@pytest.mark.parametrize(
    ("name", "issues", "skipped"),
    [
        ("surveymonkey-closed-question-as-text.csv", {LIBRARY: 10}, [13, 14, 15, 16]),
        ("surveymonkey-long-options.csv", {LIBRARY: 12}, [15, 16]),
        ("surveymonkey-second-header-row.csv", {LIBRARY: 12}, []),
        ("surveymonkey-blank-header-cells.csv", {LIBRARY: 12}, []),
        ("qualtrics-no-response-id.csv", {BINS: 12, LIBRARY: 9}, []),
        ("qualtrics-legacy.csv", {BINS: 11}, [3]),
        ("qualtrics-unrelated-likert.csv", {BINS: 12}, []),
        ("qualtrics-status-words.csv", {BINS: 9}, [4, 5, 6]),
        ("qualtrics-status-numbers.csv", {BINS: 9}, [4, 5, 6]),
        ("qualtrics-question-named-text.csv", {"Text": 10, LIBRARY: 8}, []),
        ("qualtrics-field-named-text.csv", {BINS: 10, LIBRARY: 8}, []),
        ("consultation-codes-above-wording.csv", {BINS: 10, LIBRARY: 8}, []),
        ("consultation-codes-below-wording.csv", {BINS: 10, LIBRARY: 8}, []),
        ("consultation-non-answers.csv", {BINS: 10}, [3, 6, 8, 11, 13, 15]),
        ("google-forms-name-columns.csv", {LIBRARY: 10}, []),
        ("microsoft-forms-name-columns.xlsx", {LIBRARY: 10}, []),
        ("google-forms-no-header.csv", {None: 10}, []),
        ("reddit-deleted.csv", {None: 10}, [4, 7, 10, 12]),
        ("regulations-gov-bulk.csv", {None: 10}, [4, 8, 11]),
        ("polis-newer-names", {None: 10}, []),
    ],
)
def test_the_issues_and_the_skipped_rows(name, issues, skipped):
    reading = read_file(SAMPLES / name)
    assert {debate.question: len(debate.arguments) for debate in reading.debates} == issues
    assert [each.row for each in reading.skipped] == skipped
    assert not any(each.side or "@" in str(each) for debate in reading.debates for each in debate.arguments)


def test_the_boxes_of_one_question_are_one_column():
    assert dict(only("surveymonkey-blank-header-cells.csv").arguments[0].columns) == {
        "How do you get to the library? Please select all that apply.": "By bicycle; By bus; By train; By taxi",
        "Age": "18-29",
    }


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("qualtrics-legacy.csv", {TOWN}),
        ("qualtrics-unrelated-likert.csv", {TOWN, "The council's website is easy to use."}),
        ("contact-columns.csv", {"area"}),
    ],
)
def test_what_is_kept_to_group_by(name, kept):
    assert columns(only(name)) == kept


def test_contact_details_are_named_and_a_flag_keeps_one():
    assert "Personal details were not kept: 'email', 'phone'" in told(only("contact-columns.csv"))[-1]
    assert columns(only("contact-columns.csv", given=Given(keep=["Phone"]))) == {"phone", "area"}
    debate = only("regulations-gov-bulk.csv")
    assert debate.arguments[0].id == "EXA-2025-0001-0002"
    assert not any(word in str(each.columns) for each in debate.arguments for word in ("Person", "Road", "00010"))


def test_an_address_as_the_author_is_one_person_and_is_not_stored(save):
    rows = [
        ["author", "text"],
        ["A@example.org", "Yes please."],
        ["a@example.org", "And soon."],
        ["b@example.org", "No."],
    ]
    first, second, third = (each.author for each in read_file(save(rows)).debates[0].arguments)
    assert first == second != third and "example" not in first


@pytest.mark.parametrize(
    ("name", "people", "nobody"),
    [
        ("authors-spellings.csv", [5, 2, 1, 1, 1], 0),
        ("authors-withheld.csv", [2, 1, 1, 1, 1], 6),
        ("reddit-deleted.csv", [1] * 7, 3),
        ("microsoft-forms-name-columns.xlsx", [1] * 10, 0),
    ],
)
def test_who_is_one_person(name, people, nobody):
    authors = Counter(each.author for each in only(name).arguments)
    assert (authors.pop(None, 0), sorted(authors.values(), reverse=True)) == (nobody, people)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("youtube-split-rows.csv", "Rows 4, 5, 10, 11 .* line break"),
        ("stray-quotes.csv", "Row 4 .* stray double quote"),
    ],
)
def test_damage_is_named_with_its_rows(name, message):
    with pytest.raises(InputError, match=message):
        read_file(SAMPLES / name)


def test_merged_cells_fill_their_range_and_zero_is_con():
    merged = only("merged-cells.xlsx").arguments
    assert Counter(each.side for each in merged) == {"pro": 6, "con": 6}
    assert Counter(each.columns["stakeholder"] for each in merged) == {"Residents": 6, "Visitors": 3, "Traders": 3}
    binary = only("side-one-zero.csv")
    assert [each.side for each in binary.arguments[:2]] == ["pro", "con"] and "0 as con" in told(binary)[-1]


def test_comments_on_several_things_are_pointed_out():
    assert "--issue-column 'commentable_id'" in " ".join(told(only("consul-comments.csv")))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Please refer to our attached position paper.", "only an attachment"),
        ("No further comments, thanks", "no answer"),
        ("[comment removed by moderator]", "deleted"),
        ("No", None),
        ("Nothing", None),
        ("We are attached to the library.", None),
        ("No comment on the cost, but it is too long.", None),
    ],
)
def test_what_is_no_answer(text, why):
    assert non_answer(text) == why


def test_open_questions_under_bare_codes_are_all_read(save):
    rows = [
        ["V1", "B2a"],
        *([f"The bins are full after {n} days.", f"We need {n} more buses here."] for n in range(2, 7)),
    ]
    assert [debate.question for debate in read_file(save(rows)).debates] == ["V1", "B2a"]


def test_a_block_that_was_pasted_again_counts_once(save):
    block = [["Too dear", "con"], ["Love it", "pro"], ["No way", "con"], ["Yes please", "pro"], ["Love it", "pro"]]
    (debate,) = read_file(save([["text", "side"], *block * 3, ["Love it", "pro"]])).debates
    assert "A block of answers is repeated" in told(debate)[-1]
    assert find_campaigns(debate.arguments) == [[n, n + 5, n + 10] for n in range(5)]
    by_others = [Argument(str(n), text, side, f"person {n}") for n, (text, side) in enumerate(block * 3)]
    assert find_campaigns(by_others) == []


ANSWERS = [f"The bins are full after {n} days at our house." for n in range(2, 8)]


@pytest.mark.parametrize("order", [1, -1])
def test_wording_needs_no_question_mark_to_be_a_header(save, order):
    header = [["resp_id", "q1_area", "q2_open"], ["Respondent", "Area of town", "Your views on the bins"]][::order]
    (debate,) = read_file(save([*header, *([n, "North", text] for n, text in enumerate(ANSWERS))])).debates
    assert (debate.question, len(debate.arguments)) == ("Your views on the bins", 6)


@pytest.mark.parametrize(
    "top",
    [[["id", "Q1"], ["a", "Why not do it sooner?"]], [["Where do you live?", LIBRARY], ["N1", "Open it later on."]]],
)
def test_a_first_answer_that_looks_like_a_header_is_read(save, top):
    (debate,) = read_file(save([*top, *([f"place {text[24]}x", text] for text in ANSWERS)])).debates
    assert len(debate.arguments) == 7


@pytest.mark.parametrize("header", ["Which best describes you?", "Which organisation do you represent?"])
def test_a_question_that_takes_a_name_or_an_option_is_not_open(save, header):
    rows = [[f"one of {n} friends of the park", text] for n, text in enumerate(ANSWERS)]
    assert [debate.question for debate in read_file(save([[header, LIBRARY], *rows])).debates] == [LIBRARY]


def test_a_rating_further_up_the_form_gives_no_sides(save):
    rows = [[("Agree", "Disagree")[n % 2], "North", text] for n, text in enumerate(ANSWERS)]
    (debate,) = read_file(save([["The website is easy to use.", "Area", "Any other comments?"], *rows])).debates
    assert {each.side for each in debate.arguments} == {None}


def test_a_first_row_whose_cells_recur_below_is_no_header(save):
    (debate,) = read_file(save([["North", text] for text in ANSWERS])).debates
    assert len(debate.arguments) == 6


@pytest.mark.parametrize(
    "name", ["qualtrics-legacy.csv", "surveymonkey-blank-header-cells.csv", "consultation-codes-below-wording.csv"]
)
def test_a_title_and_a_last_separator_change_nothing(save, name):
    rows = list(csv.reader((SAMPLES / name).read_text(encoding="utf-8-sig").splitlines()))
    title = ["Our survey", *[""] * len(rows[0])]
    found, expected = (
        read_file(file).debates for file in (save([title, *([*row, ""] for row in rows)]), SAMPLES / name)
    )
    assert [(each.question, each.arguments) for each in found] == [(each.question, each.arguments) for each in expected]


def test_addresses_and_spare_names_are_contact_details_whatever_the_header(save):
    rows = [[n, f"Person {n}", f"{n + 1} Mill Lane, Leeds", text] for n, text in enumerate(ANSWERS)]
    (debate,) = read_file(save([["Respondent ID", "Name", "Where can we send the results?", LIBRARY], *rows])).debates
    assert (debate.question, columns(debate)) == (LIBRARY, set())


def test_whole_sentences_are_answers_though_the_header_sounds_closed(save):
    header = ["What best describes your trip to town?", LIBRARY]
    assert [each.question for each in read_file(save([header, *zip(ANSWERS, ANSWERS, strict=True)])).debates] == header


def test_a_yes_to_opposing_is_pointed_out(save):
    rows = [["Do you oppose the closure?", "text"], *([("Yes", "No")[n % 2], text] for n, text in enumerate(ANSWERS))]
    (debate,) = read_file(save(rows), given=Given({"side": rows[0][:1]})).debates
    assert "wrong way round" in told(debate)[-1]
