from pathlib import Path

import pytest
from psvgraph.stages.read.foreign import seems_foreign, with_foreign_marked

from psvgraph.api.reading import read_debates
from psvgraph.domain.debate import Argument, Debate
from psvgraph.support import InputError

GERMAN = "Die Jagd ist grausam und sollte deshalb im ganzen Land verboten werden."


def foreign(*texts):
    debate = Debate("talk", None, tuple(Argument(str(i), text) for i, text in enumerate(texts)))
    return with_foreign_marked(debate).not_english


def test_plain_english_is_read():
    assert foreign("No.", "🙂", "I think that the café on the square should stay open all night.") == ()


def test_other_languages_are_marked():
    assert foreign("Yes", "Yes", "狩猎是残忍的", GERMAN) == ("2", "3")


def test_a_file_in_another_language_is_refused():
    with pytest.raises(InputError, match=r"2 of the 2 arguments .* translate them"):
        foreign(GERMAN, "狩猎是残忍的")


def test_languages_that_share_small_words_with_english_are_told_from_it():
    (debate,) = read_debates(Path(__file__).with_name("samples") / "dutch-and-portuguese.csv")
    assert [int(each.id) for each in debate.arguments if seems_foreign(each.text)] == list(range(2, 15, 2))


@pytest.mark.parametrize(
    "text",
    [
        "Nope",
        "im not sure",
        "Con",
        "N/A",
        "It\u2019s bad",
        "… … …",
        "",
        "BAN IT NOW",
        "Autonomous systems controlling\nweapons",
    ],
)
def test_short_and_terse_answers_are_not_foreign(text):
    assert not seems_foreign(text)
