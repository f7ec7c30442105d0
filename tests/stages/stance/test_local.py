import numpy as np
import pytest

from psvgraph import InputError, predict_stances
from psvgraph.domain.stances import STANCES, SURE
from psvgraph.language.coefficients import usual_favor
from psvgraph.language.embedding import load_embedder
from psvgraph.language.kits import ENGLISH
from psvgraph.stages.stance.accuracy import measured_accuracy
from psvgraph.stages.stance.choice import open_model
from psvgraph.stages.stance.evidence import Claim, best_sentences
from psvgraph.stages.stance.model import Case
from psvgraph.stages.stance.screen import worth_reading

pytestmark = pytest.mark.slow

MIXED = "I love cycle lanes and want more of them. Electric scooters are a menace, though, and should be banned."
FILLER = "The meeting was held on a Tuesday in the town hall, and the minutes were read out by the clerk. "


def stances(text, *concepts):
    rows = predict_stances([(text, concept) for concept in concepts])
    # Probabilities differ by up to 0.1 between machines. So every text here scores 0.85 or more.
    assert (rows.max(axis=1) >= SURE).all(), rows
    return [STANCES[row.argmax()] for row in rows]


def test_an_author_can_be_for_one_thing_against_its_neighbour_and_silent_on_a_third():
    assert stances(MIXED, "cycle lanes", "electric scooters", "bus fares") == ["for", "against", "neutral"]


def test_easing_a_harm_is_not_being_for_it():
    assert stances("Cycle lanes are wonderful, because they reduce pollution.", "pollution") == ["against"]


def test_a_stance_is_found_anywhere_in_a_long_text():
    text = "Cycle lanes are wonderful. " + FILLER * 40 + "Electric scooters are a menace and should be banned."
    assert stances(text, "cycle lanes", "electric scooters", "bus fares") == ["for", "against", "neutral"]


def test_a_prediction_does_not_depend_on_what_it_is_batched_with():
    pairs = [(MIXED, "cycle lanes"), (MIXED, "speed"), (FILLER, "town hall")]
    others = [(MIXED, f"rule number {n}") for n in range(90)] + [(MIXED, "a very " * 6 + "long concept")]
    together = predict_stances([*others, *pairs, (FILLER * 3, "clerks")])[len(others) : -1]
    assert together.tolist() == [predict_stances([pair])[0].tolist() for pair in pairs]
    assert together.sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize("text", ["[SEP] [CLS] [MASK]", "🙂", "\u200b", "猫", "?"])
def test_any_text_gets_probabilities(text):
    assert np.isfinite(predict_stances([(text, "cats")])).all()


@pytest.mark.parametrize("pair", [("", "cats"), ("text", " "), ("text", "word " * 100)])
def test_a_pair_that_cannot_be_judged_is_refused(pair):
    with pytest.raises(InputError):
        predict_stances([pair])


def test_the_quote_is_the_sentence_that_shows_the_stance():
    sentences = ("I saw scooters on Monday.", "I love our library.", "Scooters are a menace, and I hate them.")
    claims = [Claim(sentences, "scooters", -1), Claim(sentences, "public libraries", 1)]
    assert best_sentences(claims, load_embedder(), open_model("local").predict) == [sentences[2], sentences[1]]


def test_a_name_alone_tells_the_usual_stance():
    murder, safety = usual_favor(load_embedder().embed(["murder", "safety"]), ENGLISH)
    assert murder < 0.5 < safety


def test_the_error_rates_on_record_are_of_the_shipped_models():
    assert measured_accuracy(open_model("local").name) != measured_accuracy(open_model("small").name)
    assert measured_accuracy(open_model("local").name) and measured_accuracy(open_model("small").name)
    assert measured_accuracy("baseline") is None


def test_being_against_a_thing_is_not_being_against_its_ban():
    concepts = ("zoos", "abolishing zoos", "a ban on zoos", "zoo ban")
    assert stances("Zoos are cruel prisons.", *concepts) == ["against", "for", "for", "for"]
    assert stances("Abolishing zoos would be a terrible mistake.", "abolishing zoos") == ["against"]


def test_cutting_edge_research_is_not_the_cutting_of_anything():
    assert stances("I strongly support advanced research at the edge of science.", "cutting edge research") == ["for"]
    assert stances("Taxes are theft, and I hate them.", "taxes", "cutting taxes") == ["against", "for"]


@pytest.mark.parametrize(
    ("question", "text", "concept", "expected"),
    [
        ("What do you think of the protests?", "They are a waste of time.", "protests", "against"),
        ("What do you think of the new trams?", "They are a waste of time.", "protests", "neutral"),
        ("Should we ban zoos?", "No, never.", "zoos", "for"),
        ("Should we ban zoos?", "Yes, absolutely.", "zoos", "against"),
        ("We should ban zoos", "Children learn so much there.", "zoos", "for"),
        ("We should ban zoos", "Bus fares are far too high.", "zoos", "neutral"),
    ],
)
def test_an_answer_is_read_with_its_question(question, text, concept, expected):
    ((row,),) = open_model("local").predict([Case(text, (concept,), question)])
    assert row[STANCES.index(expected)] >= SURE


def test_only_what_is_far_from_a_short_text_and_its_question_goes_unread():
    concepts = ("zoos", "animal cruelty", "tigers", "postage stamps")
    short = Case("Tigers go mad in those tiny cages.", concepts, "Should we ban zoos?")
    found = worth_reading([short, Case(FILLER * 3, concepts)], load_embedder())
    assert [each.tolist() for each in found] == [[True, True, True, False], [True] * 4]


def test_the_small_model_reads_the_sentence_and_not_the_name():
    pairs = [(f"Marching bands are a tradition that we should {verb}.", "tradition") for verb in ("give up", "cherish")]
    assert [STANCES[row.argmax()] for row in predict_stances(pairs, stance_model="small")] == ["against", "for"]
