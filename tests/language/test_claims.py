"""All texts here are model-written."""

import msgspec
import pytest

from psvgraph.language.english.parser import load_parser
from psvgraph.language.sentences import ParsedText

pytestmark = pytest.mark.slow


def said(text):
    return [claim for sentence in load_parser().parse([text])[0].sentences for claim in sentence.claims]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I think that trams are quiet.", ["trams are quiet"]),
        ("However, buses are also cheaper.", ["buses are cheaper"]),
        ("We need trams because the roads are full.", ["We need trams", "the roads are full"]),
        ("A tram would clean the air and save us time.", ["A tram would clean the air", "A tram would save us time"]),
        ("Although buses are cheap, trams are more reliable.", ["trams are more reliable"]),
        ("Build more cycle lanes!", ["Build more cycle lanes"]),
        ("It is wrong to close the bridge.", ["It is wrong to close the bridge"]),
    ],
)
def test_a_clause_is_cut_out_whole_and_without_its_lead_in(text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "never"),
    [
        ("I don't think that trams are safe.", "trams are safe"),
        ("The council says that trams are safe.", "trams are safe"),
        ("No study shows that trams are safe.", "trams are safe"),
        ("If trams are safe, people will ride them.", "trams are safe"),
        ("Trams are fine as long as fares stay low.", "Trams are fine"),
        ("Trams are fine as long as fares stay low.", "fares stay low"),
        ("Trams do not cut traffic or attract shops.", "Trams attract shops"),
        ("No tram is silent, and so is too loud for the night.", "No tram is too loud for the night"),
    ],
)
def test_no_cut_says_what_its_author_did_not(text, never):
    assert never not in said(text)


@pytest.mark.parametrize("text", ["Are trams safe?", "Better lighting in the park.", "-"])
def test_a_question_a_noun_phrase_or_a_mark_is_no_claim(text):
    assert said(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Prisons should train people so that they can re-enter society.",
        "Voters will only choose parties that they know.",
    ],
)
def test_a_clause_does_not_break_off(text):
    assert all(claim.endswith(("people", "society", "know")) for claim in said(text))


def test_claims_survive_being_kept():
    (parsed,) = load_parser().parse(["They are quiet, and the fares are low."])
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(parsed), type=ParsedText) == parsed
