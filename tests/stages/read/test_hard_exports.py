"""Model-written files in the layouts of real exports, each with its right result."""

import re
from collections import Counter
from pathlib import Path

import pytest

from psvgraph import InputError, read_debates
from psvgraph.api.reading import check_file
from psvgraph.domain import Roster
from psvgraph.stages.stakeholders.groups import by_column
from tests.stages.read.told import told

pytestmark = pytest.mark.slow

FOLDER = Path(__file__).parent / "exports"
LIBRARY = ["What would make the library better for you?", "What do you value most about the library?"]
PARK = "What one thing should change in the park?"


def read(name, **options):
    return read_debates(FOLDER / name, **options)


def kept(debate):
    return {column for each in debate.arguments for column in each.columns}


def said(debate):
    return " ".join(told(debate))


@pytest.mark.parametrize(
    ("name", "sizes", "people"),
    [
        ("forms-ticked-boxes-with-other.csv", [36], 36),
        ("ticked-boxes-joined-by-bars.csv", [24], 24),
        ("one-question-several-boxes.csv", [24], 12),
        ("placeholders-as-answers.csv", [11], 11),
        ("pointers-to-documents.csv", [11], 11),
        ("name-in-second-header-row.csv", [12], 12),
        ("kobo-two-collectors.csv", [12], 12),
        ("side-not-answered.csv", [14], 14),
        ("decidim-comments.csv", [12, 8], None),
        ("long-table-question-key.csv", [12, 12], 12),
        ("numbered-other-box.csv", [12, 10], 12),
        ("citizen-space.csv", [14, 10], 14),
        ("sheets-tsv-opening-quote.tsv", [12], 12),
        ("same-follow-up-twice.csv", [12, 12], 12),
        ("workbook-with-guide-sheet.xlsx", [12], 12),
        ("decidim-proposals.csv", [12], 12),
        ("go-vocal-ideas.xlsx", [12], 9),
        ("do-not-publish.csv", [22], 22),
        ("qualtrics-unanswered-99.csv", [12, 12], None),
        ("qualtrics-mostly-99.csv", [12, 8], 12),
        ("same-question-in-two-branches.csv", [12], 12),
        ("polis-meta", [12], None),
        ("variable-names-as-headers.csv", [12, 12], 12),
        ("limesurvey-codes.csv", [12, 12], 12),
        ("limesurvey-code-and-text.csv", [12, 12], 12),
        ("dont-know-answers.csv", [36], 36),
        ("submissions", [4], 4),
        ("survey.sav", [12, 12], 12),
        ("survey.xls", [12, 12], 12),
        ("survey.ods", [12, 12], 12),
        ("tagged-dialogue.csv", [12, 12], 12),
        ("decidim-option-with-reason.csv", [8, 12], 12),
        ("markup-in-headers.csv", [12, 12], 12),
        ("meeting-transcript.txt", [12], 4),
        ("ids-to-texts.json", [12], 12),
        ("merged-banner-row.xlsx", [12, 12], 12),
        ("merged-banner-refused.xlsx", [12, 12], 12),
    ],
)
def test_the_issues_and_their_people_are_found_and_the_written_plan_gives_the_same(tmp_path, name, sizes, people):
    debates = read(name)
    assert [len(each.arguments) for each in debates] == sizes
    assert people in (None, len({key for each in debates for key in Roster.of(each).respondent}))
    check_file(FOLDER / name, write_plan=tmp_path / "plan.toml")
    again = read(name, plan=tmp_path / "plan.toml")
    assert [(d.question, d.follows, d.arguments) for d in again] == [
        (d.question, d.follows, d.arguments) for d in debates
    ]


@pytest.mark.parametrize(
    ("name", "questions"),
    [
        ("forms-ticked-boxes-with-other.csv", ["What would make the park or the trip there better?"]),
        ("one-question-several-boxes.csv", ["What does the park lack? Give up to three things."]),
        (
            "same-follow-up-twice.csv",
            [f"Would you use {it}? Why or why not?" for it in ("a night bus", "the park after dark")],
        ),
        ("same-question-in-two-branches.csv", LIBRARY[:1]),
        ("workbook-with-guide-sheet.xlsx", [PARK]),
        *((name, LIBRARY) for name in ("limesurvey-code-and-text.csv", "survey.sav", "markup-in-headers.csv")),
        ("tagged-dialogue.csv", LIBRARY),
        (
            "merged-banner-row.xlsx",
            ["Please explain your answer", "What would make you visit the town centre more often?"],
        ),
    ],
)
def test_questions_have_their_own_wording(name, questions):
    assert [each.question for each in read(name)] == questions


@pytest.mark.parametrize(
    ("name", "wanted", "unwanted", "words"),
    [
        ("forms-ticked-boxes-with-other.csv", "How do you get to the park?", "Timestamp", ""),
        ("ticked-boxes-joined-by-bars.csv", "Which problems affect your street?", "text", ""),
        ("name-in-second-header-row.csv", "Where do you live?", "Name|Email", "not kept: 'Name'"),
        ("kobo-two-collectors.csv", "Where do you live?", "location$|latitude|longitude", "'Record your location'"),
        ("decidim-comments.csv", "depth", "author/name", "root_commentable_url"),
        ("numbered-other-box.csv", "4. What is your age?", "Other", "1.3. Other"),
        ("citizen-space.csv", "Consultation State", "Browser|name|email", "Browser Identification"),
        ("workbook-with-guide-sheet.xlsx", "Area", "Step", "'Read me'"),
        ("go-vocal-ideas.xlsx", "Gender", "Author|Assignee", "Author name"),
        ("polis-meta", "agrees", "is-", "wrote 4 of the statements, as seeds"),
        ("limesurvey-codes.csv", "G1Q1", "ipaddr|token", "token"),
        ("limesurvey-code-and-text.csv", "Which ward do you live in?", "Access code|IP", "Access code"),
        ("survey.sav", "Weight", "library", "looks like weights"),
        ("decidim-option-with-reason.csv", "1. Which change matters most to you? (choice)", "IP hash", "IP hash"),
        ("merged-banner-refused.xlsx", "Age", "About you", "above the header were left out: 1."),
    ],
)
def test_what_groups_people_is_kept_and_a_note_names_what_is_not(name, wanted, unwanted, words):
    debate = read(name)[0]
    assert wanted in kept(debate) and not [column for column in kept(debate) if re.search(unwanted, column)]
    assert words in said(debate)


def test_placeholders_errors_and_pointers_are_skipped_each_with_its_reason():
    def rows(name, reason):
        return [int(row) for row, why in read(name)[0].skipped if reason in why]

    assert rows("placeholders-as-answers.csv", "no answer") == [5, 9, 13, 17]
    assert rows("placeholders-as-answers.csv", "spreadsheet's error") == [3, 7, 11, 15]
    assert rows("pointers-to-documents.csv", "only an attachment") == [3, 5, 7, 9, 11, 13]
    assert len(rows("polis-meta", "about the voter")) == 3


def test_a_code_for_a_blank_is_neither_an_answer_nor_a_group():
    arguments = [each for debate in read("qualtrics-unanswered-99.csv") for each in debate.arguments]
    assert "-99" not in {cell for each in arguments for cell in (each.text, *each.columns.values())}
    found = check_file(FOLDER / "qualtrics-mostly-99.csv")
    assert (found["rows"], found["read"]) == (42, 12)


@pytest.mark.parametrize(
    ("name", "sides"),
    [("side-not-answered.csv", {"pro": 6, "con": 6, None: 2}), ("decidim-comments.csv", {"pro": 6, "con": 6})],
)
def test_sides(name, sides):
    assert Counter(each.side for each in read(name)[0].arguments) == sides


def test_a_rating_gives_no_sides_to_a_question_that_does_not_follow_it_up(save):
    rows = [["How useful was it?", "What were the main benefits?"]]
    rows += [[("Agree", "Disagree")[n % 2], f"It saved me {n} hours of work each week."] for n in range(8)]
    (debate,) = read_debates(save(rows))
    assert {each.side for each in debate.arguments} == {None} and kept(debate) == {"How useful was it?"}


def test_texts_come_without_markup_and_with_their_own_quotation_marks():
    for name in ("decidim-proposals.csv", "tagged-dialogue.csv", "meeting-transcript.txt"):
        texts = [each.text for debate in read(name) for each in debate.arguments]
        assert not [text for text in texts if re.search(r"[<\[]|&#|Officers will|would make the library", text)]
    assert sum(each.text.startswith('"') for each in read("sheets-tsv-opening-quote.tsv")[0].arguments) == 2


def test_ids_come_from_a_coded_header_or_from_the_keys_of_an_object():
    assert check_file(FOLDER / "limesurvey-code-and-text.csv")["issues"][0]["columns"]["id"] == "Response ID"
    assert read("ids-to-texts.json")[0].arguments[0].id == "LIB-2026-0001"


def test_those_who_refuse_publication_are_marked():
    (debate,) = read("do-not-publish.csv")
    assert [each.id for each in debate.arguments if each.confidential] == ["R5", "R15", "R16", "R18"]
    assert "'May we publish your response?', the words of 4 answers" in said(debate)


def test_a_folder_has_a_respondent_for_each_document_and_none_of_their_headings():
    (debate,) = read("submissions")
    assert [each.author for each in debate.arguments] == [
        "access-group",
        "allotment-society",
        "cycling-club",
        "parents-forum",
    ]
    assert [each.text.count(".") for each in debate.arguments] == [3] * 4
    assert not any("Response to" in each.text for each in debate.arguments)


def test_spss_gives_labels_and_leaves_missing_values_empty():
    wards = Counter(each.columns.get("Ward") for each in read("survey.sav")[0].arguments)
    assert wards.keys() == {"North", "South", "Centre", None} and wards[None] == 1
    assert "Weight" not in check_file(FOLDER / "survey.sav")["issues"][0]["groups"]


@pytest.mark.parametrize(
    ("name", "words"),
    [("only-closed-questions.csv", "No open question was found"), ("survey-no-mimetype.ods", "save it again")],
)
def test_a_refusal_is_short_and_says_why(cli, name, words):
    with pytest.raises(InputError, match=words) as raised:
        read(name)
    assert len(str(raised.value)) < 1000


@pytest.mark.parametrize("name", ["group-in-two-unicode-forms.csv", "group-with-full-stop.csv"])
def test_one_group_in_two_spellings_is_one(name):
    arguments, column = read(name)[0].arguments, "Which best describes you?"
    assert len(by_column(arguments, column).groups) == len({each.columns[column] for each in arguments}) - 1


def test_numbers_as_a_spreadsheet_writes_them_are_banded_and_a_wrapped_cell_is_one_group(save):
    def groups(age, ward, column):
        rows = [
            ["age", "ward", "text"],
            *([age(20 + n), ward if n % 2 else "Old Town", f"Reason {n}."] for n in range(24)),
        ]
        return [(each.name, each.members) for each in by_column(read_debates(save(rows))[0].arguments, column).groups]

    for column in ("age", "ward"):
        assert groups("{:.1E}".format, "Old\nTown", column) == groups(str, "Old Town", column)


@pytest.mark.parametrize("label", ["Recoded-Open-Ended Response", "Example 1"])
def test_a_label_in_the_second_row_of_a_header_is_not_the_question(save, label):
    rows = [["Respondent ID", "Where do you live?", *LIBRARY], ["", "Response", label, label]]
    rows += [[9000 + n, "North", f"Open for {n} more hours.", f"The {n} quiet rooms upstairs."] for n in range(6)]
    assert [each.question for each in read_debates(save(rows))] == LIBRARY


def test_check_of_300_columns_fits_a_screen(cli, save):
    header = [f"How would you {'rate' if n % 10 else 'improve'} service number {n}?" for n in range(300)]
    rows = [
        [("Good", "Poor")[(row + n) % 2] if n % 10 else f"Open it on day {row} as well, please." for n in range(300)]
        for row in range(12)
    ]
    printed = cli("check", save([header, *rows])).stdout
    assert len(printed.splitlines()) <= 40 and "--write-plan lists all" in printed


@pytest.mark.parametrize("above", ["Library survey\n", "sep=,\n", "About,About,About,About,Views,Views,Views\n"])
def test_a_title_above_a_header_of_several_rows_changes_nothing(save, above):
    file = FOLDER / "qualtrics-unanswered-99.csv"
    titled = read_debates(save(above + file.read_text(encoding="utf-8-sig")))
    assert [(d.question, d.arguments) for d in titled] == [(d.question, d.arguments) for d in read(file.name)]
