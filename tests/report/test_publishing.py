"""What is published, and what is made to be sent, from model-written files whose points are laid down by keywords."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import psvgraph
from psvgraph import Argument, Debate
from psvgraph.domain import Corrections
from psvgraph.pipeline.counting import count
from psvgraph.report import briefing
from psvgraph.report.files import private_file, public_file
from psvgraph.report.publication import published
from psvgraph.report.summarizing import summary_of
from psvgraph.stages.findings.survey import count_survey
from psvgraph.support import note
from tests.made_up import issue_of
from tests.report.reading import sheets, words_in

pytestmark = pytest.mark.slow

SAMPLES, GROUP = Path(__file__).parent / "samples", "Which best describes you?"
KINDS = ("html", "docx", "md", "xlsx")
KEYWORDS = {"Shops will close": "shop|trade|business", "More trees and places to sit": "tree|green", "Buses": "bus"}


def counted(debate, group_by, keywords=KEYWORDS):
    def marks(pattern):
        return ["+" if re.search(pattern, each.text, re.I) else "." for each in debate.arguments]

    points = {text: marks(pattern) for text, pattern in keywords.items()}
    return count(issue_of(debate, {"street": marks("street")}, points, group_by))


def written(subject, folder, publish):
    """The words of each kind of file."""
    files = [psvgraph.export(subject, folder / f"a.{kind}", publish=publish) for kind in KINDS[1:]]
    return dict(
        zip(KINDS, map(words_in, [psvgraph.write_report(subject, folder, publish=publish), *files]), strict=True)
    )


def page(subject):
    return public_file(subject, "md").decode().replace("\\", "")


@pytest.fixture(scope="module")
def survey():
    return count_survey("survey", [counted(each, GROUP) for each in psvgraph.read_debates(SAMPLES / "survey.csv")], {})


@pytest.fixture(scope="module")
def awkward():
    return counted(*psvgraph.read_debates(SAMPLES / "awkward.csv"), "stakeholder")


def test_a_lone_voters_ballot_is_not_published():
    analysis = counted(*psvgraph.read_debates(SAMPLES / "polis-lone-voter"), "group-id")
    assert [sum(votes) for votes in summary_of(analysis).statements[0].votes.values()] == [10, 10, 1]
    public = published(summary_of(analysis))
    assert {(*each.votes, *map(sum, map(filter, [None] * 2, each.votes.values()))) for each in public.statements} == {
        ("0", "1", 10, 10)
    }
    assert "Group 0: 10 agree; Group 1: 10 disagree" in page(analysis) and "Group 2" not in page(analysis)


def test_votes_that_no_group_has_are_given_and_polis_s_letters_are_explained():
    (debate,) = psvgraph.read_debates(SAMPLES / "polis-lone-voter")
    votes = {"": {"": (12, 11, 0)}, "polis_group": {"0": (10, 0, 0), "1": (0, 10, 0)}}
    arguments = tuple(replace(each, votes={} if row else votes) for row, each in enumerate(debate.arguments))
    voting = summary_of(counted(replace(debate, arguments=arguments), "group-id")).voting
    assert "People cast 23 votes" in voting.exact and "leave out 3 votes by people in no group" in voting.exact
    assert "Group 0 “A”, Group 1 “B”" in voting.rough and "3 votes" not in voting.rough


def test_an_answer_that_one_person_ticked_is_not_named(survey, tmp_path):
    assert "ward councillor" in private_file(survey, "md").decode()
    for subject in (survey, survey.questions[0]):
        assert not any("councillor" in text for text in written(subject, tmp_path, True).values())


def test_the_one_person_in_no_group_does_not_follow_by_subtraction(survey):
    assert survey.turnout.groups == {"Resident": 13, "Trader": 6, "Visitor": 6}
    assert "| Resident | 13 |\n| Visitor | 6 |\n| Trader and others | 7 |\n| All | 26 |" in page(survey)
    assert "No group given" not in page(survey) and "Trader (" not in page(survey)
    assert "| No group given | 1 | 2 |" in private_file(survey, "md").decode()


def test_the_one_person_on_the_pro_side_does_not_follow_by_subtraction(awkward):
    assert "1 person is on the pro side, and 35 on the con side" in private_file(awkward, "md").decode()
    assert not re.search(r"\b35\b|on the pro side", page(awkward))
    assert {point.section for point in published(summary_of(awkward)).points} == {"any"}


@pytest.mark.parametrize("why", ["not in English", "a copy", "skipped"])
def test_one_person_without_a_voice_does_not_follow_from_the_bases(why, tmp_path):
    letter = "We the undersigned ask the council to keep every shop in the high street open"
    texts = [f"{'Shops' if n % 3 else 'Noise'} {n}." for n in range(53 + 31)]
    texts[:2] = [letter] * 2 if why == "a copy" else texts[:2]
    arguments = tuple(Argument(str(n), text, columns={"group": "ab"[n >= 53]}) for n, text in enumerate(texts))
    first = Debate("first", None, arguments[why == "skipped" :], not_english=("0",) * (why == "not in English"))
    subject = counted(first, "group", {"Shops will close": "shop"})
    if why == "skipped":
        subject = count_survey("both", [subject, counted(Debate("second", None, arguments), "group", {})], {})
    assert "| Point | All (83) | a (52) | b (31) |" in private_file(subject, "md").decode().replace("\\", "")
    assert "| Point | All | a | b |" in page(subject) and "| a | 53 |" in page(subject)
    for kind, text in written(subject, tmp_path, True).items():
        assert not re.search(r"\b(83|52)\b|None", text), kind


def test_topics_and_coverage_do_without_a_withheld_base(tmp_path):
    arguments = tuple(Argument(str(n), f"Answer {n}.", columns={"group": "ab"[n >= 54]}) for n in range(84))
    debate = Debate("first", None, arguments, not_english=("0",))
    points = {"Cost": ".++" * 28, "It is dear": "..+" * 28}
    subject = count(issue_of(debate, {"street": "." * 84}, points, topics={"Cost": ["It is dear"]}))
    assert "each “claim”, of 83." in private_file(subject, "md").decode().replace("\\", "")
    assert "each “claim”. An answer" in page(subject) and "| **Cost** | 56 | 36 | 20 |" in page(subject)
    for kind, text in written(subject, tmp_path, True).items():
        assert not re.search(r"\b(83|53)\b|None|of withheld", text), kind


def test_pooling_makes_no_finding(survey):
    """The one trader who answered does not say it."""
    question = survey.questions[1]
    assert [tally.makes for point in question.points if "trees" in point.text for tally in point.groups] == [4, 4, 0]
    private = summary_of(question)
    assert [re.sub(r" \(.*", ".", str(each)) for each in briefing.share(private)] == [
        *map(str, briefing.share(published(private)))
    ]
    assert "said in every group" not in page(question)


def test_dropped_and_old_wordings_are_not_published(survey, tmp_path):
    changes = Corrections(points=Corrections(dropped=["A rude point"], renamed={"An old wording": "Buses"}))
    corrected = replace(survey.questions[0], corrections=changes)
    assert all(old in private_file(corrected, "md").decode() for old in ("A rude point", "An old wording"))
    for text in written(corrected, tmp_path, True).values():
        assert "has corrected some of it" in text and not re.search("rude point|old wording", text)


@pytest.mark.parametrize("whole", [False, True])
def test_warnings_are_published(whole, tmp_path):
    rows = [f"{'Yes' if n % 2 else 'No'},My reason is number {n}." for n in range(12)] + ["No,Please see attached"]
    (tmp_path / "a.csv").write_text("\n".join(["Do you oppose the plan?,Why?", *rows]), encoding="utf-8")
    (debate,) = psvgraph.read_debates(tmp_path / "a.csv", columns={"side": "Do you oppose the plan?", "text": "Why?"})
    analysis = counted(replace(debate, notes=(*debate.notes, note("file", "For the analyst."))), "side")
    for text in written(count_survey("a", [analysis], {}) if whole else analysis, tmp_path, True).values():
        assert "may be the wrong way round" in text and "an attachment that was not read" in text
        assert "For the analyst" not in text


def test_statements_are_accepted_by_the_same_groups_as_in_private():
    votes = {"party": {"Left": (30, 0, 0), "Right": (18, 1, 0), "Other": (0, 0, 0)}}
    others = {"party": {"Left": (6, 6, 0), "Right": (6, 6, 0), "Other": (1, 0, 0)}}
    parties = ["Left"] * 26 + ["Right"] * 18 + ["Other"] * 6
    arguments = tuple(
        Argument(str(n), f"Statement {n}.", columns={"party": party}, votes={0: votes, 1: others}.get(n, {}))
        for n, party in enumerate(parties)
    )
    text = page(counted(Debate("votes", None, arguments), "party"))
    assert "Accepted by each of the larger groups: “Statement 0.” (real votes, Left: 30 agree; Right: 18 agree)" in text
    assert "| Left | 26 |\n| Right | 18 |\n| Other | 6 |" in text and "every group" not in text


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("publish", [False, True])
def test_awkward_text_is_masked_and_harmless_in_every_file(awkward, publish, tmp_path):
    for kind, text in written(awkward, tmp_path, publish).items():
        assert not re.search(r"example\.org|900123|[\x00-\x08\x0b-\x1f\u202e\ufffe]|\b1 people", text), kind
        assert "Anwohnerinnen_und_Anwohner_der_Hauptstrasse" in text and "… (9)" not in text.replace("e… (9)", ""), kind
        assert not re.search("Quillfeather|Marrowby", text), kind
    assert "yes: [e-mail]" in words_in(tmp_path / "a.xlsx")


def test_a_workbook_names_authors_only_if_asked(survey, tmp_path):
    assert "Quillfeather" not in words_in(psvgraph.export(survey, tmp_path / "a.xlsx"))
    named = sheets(psvgraph.export(survey, tmp_path / "b.xlsx", with_authors=True))["Respondents"]
    assert named[1][:3] == ("RS201", "Ada Quillfeather", "Resident")
    with pytest.raises(psvgraph.InputError, match="only to a private workbook"):
        psvgraph.export(survey, tmp_path / "c.xlsx", with_authors=True, publish=True)


def test_an_address_in_another_column_of_prose_is_masked(tmp_path):
    columns = {"group": "a", "Anything else?": "Write to kim@example.org or ring 07700 900123 about it."}
    arguments = tuple(Argument(str(n), f"Shops matter {n}.", columns=columns) for n in range(2))
    result = json.loads(
        psvgraph.export(counted(Debate("a", None, arguments), "group"), tmp_path / "a.json").read_text()
    )
    assert result["arguments"][0]["columns"]["Anything else?"] == "Write to [e-mail] or ring [phone] about it."


def test_only_the_back_of_the_page_and_the_json_name_a_likely_winner(demo, demo_run, tmp_path):
    winner = re.compile("likely to win|Too close to call|leans to")
    private, public = written(demo, tmp_path, False), written(demo, tmp_path / "public", True)
    assert winner.search(private.pop("html"))  # `test_page.py` holds where.
    assert [text for text in (demo_run[0].output, *private.values(), *public.values()) if winner.search(text)] == []
    assert json.loads((tmp_path / "result.json").read_text())["outcome"]["likely_winner"] in ("pro", "con")
