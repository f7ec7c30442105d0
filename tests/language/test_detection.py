from collections import Counter
from pathlib import Path

import pytest

from psvgraph.api.reading import read_debates
from psvgraph.domain import Argument, Debate, language_code
from psvgraph.language.detection import languages_of, languages_of_labels, with_languages, without_unknown
from psvgraph.support import InputError

ENGLISH = "I think that the café on the square should stay open all night."
GERMAN = "Die Jagd ist grausam und sollte deshalb im ganzen Land verboten werden."
WELSH = "Mae hela yn greulon a dylid ei wahardd ledled y wlad cyn gynted â phosibl."


def marked(*texts):
    debate = Debate("talk", None, tuple(Argument(str(i), text) for i, text in enumerate(texts)))
    return without_unknown(with_languages(debate))


def test_each_answer_has_its_language_and_only_an_unknown_one_is_left_unread():
    debate = marked(ENGLISH, "狩猎是残忍的，应该禁止", GERMAN, GERMAN, WELSH, "الصيد قاس ويجب حظره في كل البلاد")  # noqa: RUF001
    assert [each.language for each in debate.arguments] == ["en", "zh", "de", "de", "und", "ar"]
    assert (debate.not_english, debate.language) == (("4",), "de")


def test_a_file_in_a_language_that_no_model_reads_is_refused():
    with pytest.raises(InputError, match=r"2 of the 3 answers .* Translate them"):
        marked(WELSH, WELSH, ENGLISH)


def test_languages_that_share_small_words_with_english_are_told_from_it():
    (debate,) = read_debates(Path(__file__).parent.parent / "stages/read/samples/dutch-and-portuguese.csv")
    others = [each for each in with_languages(debate).arguments if each.language != "en"]
    assert [int(each.id) for each in others] == list(range(2, 15, 2))
    assert {each.language for each in others} == {"nl", "pt"}


def test_a_terse_answer_is_in_the_language_of_its_file():
    terse = [
        "Nope",
        "im not sure",
        "Con",
        "N/A",
        "… … …",
        "",
        "BAN IT NOW",
        "peaceful, non violent",
        "create/run unit test",
        "🙂",
    ]
    assert set(languages_of([ENGLISH, *terse])) == set(languages_of(terse)) == {"en"}
    assert set(languages_of([GERMAN, "Parkplätze", "Ja", "Bus", "Hotel", "🙂"])) == {"de"}


@pytest.mark.slow
def test_labels_are_told_together_and_by_the_answers():
    labels = ["Due dates / Fines", "Git / GitHub / Diffs", "show wait time", "β blockers", "is_trusted"]
    assert {languages_of_labels([each])[0] for each in labels[::2]} == set(languages_of_labels(labels)) == {"en"}
    assert languages_of_labels(["Radverkehr", "Lärm", "Parkplätze"]) == ["de"] * 3
    assert languages_of_labels(["общественный транспорт"]) == ["ru"]
    assert languages_of_labels(["Zu teuer"], Counter(en=50)) == ["de"]
    assert languages_of_labels(["cycling", "parking", "public transport"], Counter(de=50)) == ["en"] * 3


def test_a_language_is_given_by_name_or_code():
    assert language_code("German") == language_code(" DE") == "de"
    with pytest.raises(InputError, match="such as German or de"):
        language_code("Klingon")
