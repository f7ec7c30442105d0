from psvgraph.domain.debate import Argument, Debate
from psvgraph.stages.read.cautions import cautions


def notes(*texts):
    return cautions(Debate("talk", None, tuple(Argument(str(i), text) for i, text in enumerate(texts))))


def test_plain_english_needs_no_caution():
    assert notes("No.", "🙂", "I think that the café on the square should stay open all night.") == []


def test_other_languages_are_pointed_out():
    (foreign,) = notes(
        "Yes", "Yes", "狩猎是残忍的", "Die Jagd ist grausam und sollte deshalb im ganzen Land verboten werden."
    )
    assert foreign.startswith("2 of the arguments may not be in English (the first has the id 2)")
