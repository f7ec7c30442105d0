"""The paper's formulas and features, against figures worked out by hand."""

from dataclasses import fields

import numpy as np
import pytest
from sklearn.svm import SVC

from psvgraph import Argument, InputError
from psvgraph.language.english.parser import load_parser
from psvgraph.stages.outcome.exchange import no_exchange, stored_exchange
from psvgraph.stages.outcome.features import NAMES, ten_features
from psvgraph.stages.outcome.inputs import Inputs
from psvgraph.stages.outcome.methods import fit
from psvgraph.stages.outcome.reading import DebateFeatures
from psvgraph.stages.outcome.stage import on_one_point
from psvgraph.stages.read.votes import vote_score, winner_by_votes
from tests.made_up import vectors, with_points


def inputs(sides, strengths, **arrays):
    blank = dict.fromkeys(field.name for field in fields(DebateFeatures))
    return Inputs(
        DebateFeatures(**{**blank, "sides": np.array(sides), **arrays}), np.array(strengths, dtype=float), None
    )


def test_the_side_that_gains_wins_even_from_behind():
    before = vote_score({"SF": 5, "MF": 10, "DK": 15, "MA": 20, "SA": 50}, "")
    after = vote_score({"strongly for": 20, "Mildly_For": 10, "don't know": 10, "MA": 20, "SA": 40}, "")
    assert (before, after) == (-1.0, -0.5)
    assert winner_by_votes(before, after) == "pro"
    assert winner_by_votes(vote_score({"pro": 0.4, "con": 0.3, "undecided": 0.3}, ""), 0.55 - 0.45) == "tie"


@pytest.mark.parametrize(
    ("votes", "message"),
    [
        ({"pro": 70, "con": 60}, "come to 130"),
        ({"pro": 110, "con": -10}, "-10"),
        ({"maybe": 100}, "maybe"),
        ([1], "set"),
    ],
)
def test_votes_that_make_no_sense_are_refused(votes, message):
    with pytest.raises(InputError, match=message):
        vote_score(votes, "The poll")


def test_the_vector_is_sorted_and_padded_and_keeps_the_top_eight():
    debate = inputs([1, -1, 1, *[-1] * 8], [2, 1, 5, *[3] * 7, 6])
    assert debate.slots(debate.levels).tolist() == [5, 2, 0, 0, 0, 0, 0, 0, 6, *[3] * 7]


def test_only_a_similar_and_more_persuasive_opponent_weakens_an_argument():
    alike, unlike = [1.0, 0.0], [0.0, 1.0]
    debate = inputs([1, -1, -1, 1], [2, 5, 6, 6], justification=np.array([alike, alike, unlike, alike]))
    assert debate.weakened("similarity", 0.55, 1, 0.01).tolist() == pytest.approx([2 * 0.98, 5, 6, 6])  # its example
    assert debate.weakened("similarity", 0.55, 0.9, 0).tolist() == pytest.approx([1.8, 4.5, 6, 6])


def test_every_stronger_opponent_counts_in_a_debate_of_several_blocks():
    debate = inputs([1, -1, -1] * 600, [2, 5, 3] * 600, justification=np.ones((1800, 1)))
    assert debate.weakened("similarity", 0.55, 0.999, 0.001) == pytest.approx([2 * (0.997 * 0.999) ** 600, 5, 3] * 600)


def test_the_plain_classifier_scores_as_the_svm_does():
    random = np.random.default_rng(0)
    vectors, wins, new = random.random((40, 16)), random.random(40) > 0.5, random.random((5, 16))
    assert fit("basic", {}, vectors, wins).scores(new) == pytest.approx(SVC().fit(vectors, wins).decision_function(new))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Salt and pepper are cheap, but nobody buys them because they are dull.", ["comparison", "contingency"]),
        ("We stayed since it rained and they left when it stopped.", ["contingency", "expansion", "temporal"]),
        ("For example, the river is low.", ["expansion"]),
        ("Since May it has rained.", []),
        ("Instead of cars, use bikes.", []),
        ("However big it is, we try.", []),
    ],
)
@pytest.mark.slow
def test_a_word_is_a_connective_only_where_it_joins_clauses(text, found):
    (sentence,) = load_parser().parse([text])[0].sentences
    assert [connective.sense for connective in sentence.style.connectives] == found


@pytest.mark.slow
def test_the_ten_features_with_the_first_sentence_as_the_assertion():
    argument = Argument(
        "1", "The trams beat cars. The trams help our city. However, the trams cost money. I think we dont mind [1]."
    )
    assert dict(zip(NAMES, ten_features(argument, load_parser().parse([argument.text])[0]), strict=True)) == {
        "grammar_errors": 1,
        "subjectivity_indicators": 1,
        "first_plural_pronouns": 2,
        "citations": 1,
        "lemmas_only_in_justification": 6,
        "assertion_length": 4,
        "lemmas_only_in_assertion": 2,
        "justification_length": 17,
        "subject_matches": 1,
        "transitional_phrases": 1,
    }


def test_stance_vectors_show_what_is_unanswered_taken_up_and_rebutted():
    # Pro raises concepts 0 and 1, and is for 0. Con then speaks against 0, and of nothing else.
    raised, stances = np.array([[1, 1], [1, 0]], dtype=bool), np.array([[1, 0], [-1, 0]])
    debate = inputs(
        [1, -1], [4, 3], raised=raised, stances=stances, words=np.array([10, 10]), **no_exchange(2)._asdict()
    )
    debate.counter_links = []
    expected = {"unanswered": 0.5, "taken_up": 1, "rebutted": 1, "persuasiveness": 1, "last_word": -1, "words": 0}
    assert expected.items() <= debate.margins.items()


def test_arguments_that_make_unrelated_points_do_not_rebut_each_other():
    made = vectors([("a", ".")] * 4, points={"It deters": "+...", "It does not": ".+..", "Costly": "..+."})
    made = with_points(made, {}, {"rebuts": ("It deters",)}, {})
    assert [on_one_point(made, 0, other) for other in (1, 2, 3)] == [True, False, True]


def test_a_point_is_taken_up_rebutted_or_left_alone():
    made = vectors([("A", ".")] * 3, points={"a": "+++", "b": "+..", "c": "+..", "not b": "..+"})
    exchange = stored_exchange(with_points(made, {}, {}, {}, {"rebuts": ("b",)}))
    debate = inputs([1, 1, -1], [3] * 3, **exchange._asdict())
    assert list(debate._fate_of_points(*debate.sides).values()) == pytest.approx([1 / 3] * 3)
    assert list(debate._fate_of_points(*debate.sides[::-1]).values()) == [0, 0, 1]
