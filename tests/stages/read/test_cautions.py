from pathlib import Path

import pytest

from psvgraph.api.reading import read_debates
from psvgraph.domain.debate import Argument, Debate
from psvgraph.stages.read.cautions import cautions, seems_foreign


def notes(*texts):
    return cautions(Debate("talk", None, tuple(Argument(str(i), text) for i, text in enumerate(texts))))


def test_plain_english_needs_no_caution():
    assert notes("No.", "🙂", "I think that the café on the square should stay open all night.") == []


def test_other_languages_are_pointed_out():
    (foreign,) = notes(
        "Yes", "Yes", "狩猎是残忍的", "Die Jagd ist grausam und sollte deshalb im ganzen Land verboten werden."
    )
    assert foreign.startswith("2 of the arguments may not be in English (the first has the id 2)")


def test_languages_that_share_small_words_with_english_are_told_from_it():
    (debate,) = read_debates(Path(__file__).with_name("samples") / "dutch-and-portuguese.csv")
    assert [int(each.id) for each in debate.arguments if seems_foreign(each.text)] == list(range(2, 15, 2))


@pytest.mark.parametrize(
    "text",
    ["Nope", "Con", "N/A", "It\u2019s bad", "… … …", "", "BAN IT NOW", "Autonomous systems controlling\nweapons"],
)
def test_short_and_terse_answers_are_not_foreign(text):
    assert not seems_foreign(text)
