import pytest

from psvgraph.language.embedding import load_embedder
from psvgraph.stages.align.search import nearest_names
from psvgraph.stages.align.vectors import NameVectors


def nearest(graph, *phrases):
    return nearest_names(graph, phrases, NameVectors(load_embedder()))


def test_a_phrase_finds_the_concept_that_says_the_same_in_other_forms(core_graph):
    assert nearest(core_graph, "death penalties", "zq nothing") == {"death penalties": "death penalty"}


@pytest.mark.parametrize(
    "phrase",
    ["AND", "deer OR", "NOT", 'deer "', "deer \\", "name:* (a^2 ~ [/", "the", "", "deer wolf " * 2000],
    ids=lambda phrase: phrase[:12],
)
def test_the_syntax_of_full_text_search_is_only_text(core_graph, phrase):
    found = nearest(core_graph, phrase, "death penalties")
    assert found["death penalties"] == "death penalty"
    assert found.get(phrase) in (None, "deer")
