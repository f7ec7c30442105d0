"""One frame for a file in several languages. The answers are model-written."""

import pytest

import psvgraph
from psvgraph import Argument, Debate

SAID = {
    "cost": {
        "en": ["The tram is too expensive.", "The tram costs far too much.", "A tram is too expensive for the town."],
        "de": [
            "Die Straßenbahn ist zu teuer.",
            "Die Straßenbahn kostet viel zu viel Geld.",
            "Eine Straßenbahn ist für die Stadt zu teuer.",
            "Der Bau der Straßenbahn ist viel zu teuer.",
            "Die Kosten der Straßenbahn sind zu hoch.",
        ],
        "ja": ["路面電車は費用が高すぎます。"],
    },
    "air": {
        "en": ["The tram will make the air cleaner.", "With the tram, our air will be cleaner."],
        "de": [
            "Die Straßenbahn macht die Luft sauberer.",
            "Mit der Straßenbahn wird die Luft sauberer.",
            "Durch die Straßenbahn wird die Luft viel sauberer.",
            "Die Luft in der Stadt wird endlich sauberer.",
        ],
        "fr": ["Le tramway rendra l'air plus propre dans la ville."],
    },
    "noise": {
        "de": [
            "Der Lärm ist schrecklich für die Anwohner.",
            "Ich hasse den Lärm in unserer Straße.",
            "Der Lärm macht die Anwohner krank.",
            "Die Anwohner leiden unter dem Lärm.",
            "Der Lärm stört die Anwohner jede Nacht.",
        ],
        "en": ["I hate the noise, which keeps the residents awake."],
    },
}
ARGUMENTS = tuple(
    Argument(f"{reason} {language} {n}", text, columns={"reason": reason})
    for reason, by_language in SAID.items()
    for language, texts in by_language.items()
    for n, text in enumerate(texts)
)


def ids(reason):
    return {each.id for each in ARGUMENTS if each.id.startswith(reason)}


def claim_on(analysis, reason):
    return next(each for each in analysis.points if each.kind == "claim" and {*each.made_by} <= ids(reason))


@pytest.fixture(scope="module")
def mixed(core_graph):
    yield psvgraph.analyze(Debate("mixed", "Soll die Stadt eine Straßenbahn bauen?", ARGUMENTS), group_by="language")
    psvgraph.delete("mixed")


def test_answers_in_any_language_count_for_one_point_in_the_main_language(mixed):
    assert [each.language for each in psvgraph.load("mixed").arguments] == [each.id.split()[1] for each in ARGUMENTS]
    assert (mixed.debate.not_english, mixed.grouping.groups[0].name) == ((), "German")
    for reason in ("cost", "air"):
        claim = claim_on(mixed, reason)
        assert any(claim.text in text for text in SAID[reason]["de"])
        assert {id.split()[1] for id in claim.made_by} == set(SAID[reason])


def test_concepts_are_in_the_main_language_and_have_stances_in_any(mixed):
    column = [each.name for each in mixed.concepts].index("straßenbahn")
    stances = dict(zip(mixed.debate.rows, mixed.table.counted_values[:, column].tolist(), strict=True))
    assert [stances[id] for id in ("cost de 0", "cost en 0", "cost ja 0")] == [-1] * 3
    assert [stances[id] for id in ("air de 0", "air en 0", "air fr 0", "noise de 1")] == [1, 1, 1, 0]


def test_a_question_in_one_language_counts_answers_in_the_others(mixed):
    assert {*psvgraph.ask("mixed", "The tram is too expensive").made_by} == ids("cost")
    asked = psvgraph.ask("mixed", "Le bruit")
    assert (asked.kind, {*asked.made_by}) == ("topic", ids("noise"))


def test_checks_in_one_language_teach_the_others(mixed):
    point, row = claim_on(mixed, "cost"), mixed.debate.rows["noise en 0"]
    taught = psvgraph.teach("mixed", point.id, makes=ids("noise de"))
    psvgraph.correct("mixed", undo=True)
    assert taught.checking[point.id].scores[row] > 2 * mixed.checking[point.id].scores[row]


def test_points_are_worded_in_the_language_that_is_asked_for(mixed):
    claim = claim_on(psvgraph.analyze(mixed.debate, points_in="English"), "cost")
    assert any(claim.text in text for text in SAID["cost"]["en"])
    assert ids("cost de") <= {*claim.made_by}


def test_english_answers_are_read_as_in_an_english_file(core_graph):
    english = tuple(each for each in ARGUMENTS if " en " in each.id)
    settings, scores = {"points": ["The tram is too expensive"], "concepts": 2}, []
    for arguments in (english, english + ARGUMENTS[3:5]):
        analysis = psvgraph.analyze(Debate("mostly", None, arguments), **settings)
        psvgraph.delete("mostly")
        scores.append(analysis.point_table.psv[: len(english)].tolist())
    assert scores[0] == scores[1]
    assert {"cost de 0", "cost de 1"} <= {*analysis.points[0].made_by}


def test_a_few_answers_in_another_language_name_the_concepts_of_an_english_file_with_joined_words(core_graph):
    english = ["The cost is too high.", "The cost worries me.", "Think of the cost.", "The price is too high."]
    texts = [*english, "The price of it is absurd.", "Die Kosten sind viel zu hoch für unsere kleine Stadt."]
    debate = Debate("joined", None, tuple(Argument(str(n), text) for n, text in enumerate(texts)))
    psvgraph.analyze(debate, concepts=2, max_points=0)
    rows = psvgraph.query("MATCH (:Issue {name: 'joined'})<-[:ON]-(a)-[:EVOKES]->({name: 'cost'}) RETURN a.id AS id")
    psvgraph.delete("joined")
    assert {row["id"] for row in rows} == set("012345")
