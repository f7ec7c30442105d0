"""The subject and the `balanced` selector tell concepts apart as `identity` does."""

import numpy as np
import pytest

from psvgraph.domain.debate import Debate
from psvgraph.language.embedding import DIMENSIONS, Embedder
from psvgraph.stages.signature.balanced import select_balanced
from psvgraph.stages.signature.candidates import Candidate
from psvgraph.stages.signature.subject import find_subject


class TwoNames(Embedder):
    """Two names lie at this cosine, and every other text is unrelated to both."""

    def __init__(self, first, second, cosine):
        self._known = {first: [1, 0, 0], second: [cosine, (1 - cosine**2) ** 0.5, 0]}

    def embed(self, texts):
        vectors = np.array([self._known.get(text, [0, 0, 1]) for text in texts], dtype=np.float32)
        return vectors @ np.eye(3, DIMENSIONS, dtype=np.float32)


def candidate(name):
    counts = {
        "whole": 3,
        "part": 0,
        "predicate": 0,
        "written_in": [0, 1, 2],
        "reached_in": [],
    }
    return Candidate(name=name, lemma=name, pro=0.5, con=0.5, contrast=0, similarity=0.5, **counts)


def subject_of(question):
    return find_subject(Debate("test", question, ()), [])


def test_the_subject_is_named_by_inflections_of_the_questions_words_alone():
    subject = subject_of("Should hospitals be run for profit?")
    assert all(map(subject.is_named_by, ["hospital", "for profit", "for-profit hospitals"]))
    assert not any(map(subject.is_named_by, ["hospitality", "not for profit", "against profit"]))


def test_a_derivation_of_the_subject_can_be_chosen_beside_it():
    names = ["hospitals", "hospitality"]
    subject = subject_of("Should hospitals be free?")
    chosen = select_balanced([*map(candidate, names)], 5, False, subject, [], TwoNames(*names, 0.5), 6)
    assert [each.name for each, _, _ in chosen] == names


@pytest.mark.parametrize(
    ("own", "other", "cosine", "is_chosen"),
    [
        ("hospitals", "hospitality", 0.5, True),
        ("for profit", "not for profit", 0.95, True),
        ("not for profit", "for profit", 0.95, True),
        ("jail", "prison", 0.95, False),
    ],
)
def test_only_a_name_of_the_same_meaning_is_a_twin(own, other, cosine, is_chosen):
    chosen = select_balanced([candidate(other)], 5, False, subject_of(None), [own], TwoNames(own, other, cosine), 6)
    assert bool(chosen) == is_chosen
