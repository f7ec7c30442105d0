import numpy as np
import pytest
from scipy.special import expit

from psvgraph.domain import FoundPoint
from psvgraph.language.embedding import DIMENSIONS, Embedder
from psvgraph.stages.points.texts import Texts
from psvgraph.stages.points.usage import has_their_words, strictness


class Blind(Embedder):
    def embed(self, texts):
        return np.ones((len(texts), DIMENSIONS), dtype=np.float32)


ANSWERS = ["Die Parkstreifen sind zu schmal.", "Parkstreifen weg!", *["Es fehlen Parkplätze."] * 8, "Parking is dear."]
TEXTS = Texts([[each] for each in ANSWERS], ["de"] * 10 + ["en"], Blind())
GUESSES = np.linspace(0.99, 0.55, len(ANSWERS))


@pytest.mark.parametrize(("label", "counted"), [("Parkstreifen", 5), ("Parkplätze", 11), ("Stellflächen", 11)])
def test_a_label_is_counted_as_far_as_its_words_bear_it_out(label, counted):
    least = expit(strictness(FoundPoint(label, "", kind="topic", language="de"), GUESSES, TEXTS))
    assert (least < GUESSES).sum() == counted


def test_a_point_is_not_kept_if_few_of_its_makers_use_its_words():
    label, everyone = FoundPoint("Parkstreifen", "", kind="topic", language="de"), np.ones(len(ANSWERS), dtype=bool)
    assert not has_their_words(label, everyone, TEXTS)
    assert has_their_words(label, np.arange(len(ANSWERS)) < 5, TEXTS)
