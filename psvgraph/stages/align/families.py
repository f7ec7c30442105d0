"""The noun for an adjective or a verb, so that "violent" counts towards "violence"."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from psvgraph.graph.alignment import known_names
from psvgraph.graph.database import Graph
from psvgraph.language.english.words import LIGHT_NOUNS, noun_guesses
from psvgraph.stages.align.vectors import NameVectors

SAME_FAMILY = 0.68
_ROOT_LETTERS = 4
_ENDING_LETTERS = 3


def find_nouns(
    graph: Graph, predicates: Mapping[str, bool], nouns: Sequence[str], vectors: NameVectors
) -> dict[str, str]:
    """For each predicate one of the debate's `nouns`, or else, if it is marked True, one of ConceptNet's."""
    by_root = defaultdict(list)
    for noun in nouns:
        if " " not in noun:
            by_root[noun[:_ROOT_LETTERS]].append(noun)
    related = [(w, noun) for w in predicates for noun in by_root[w[:_ROOT_LETTERS]] if _start_alike(w, noun)]
    found = vectors.nearest(related, SAME_FAMILY)

    lacking = [word for word, recurs in predicates.items() if recurs and word not in found]
    guesses = [(word, guess) for word in lacking for guess in noun_guesses(word)]
    known = known_names(graph, (guess for _, guess in guesses)) - LIGHT_NOUNS - predicates.keys()
    return found | vectors.nearest([(word, guess) for word, guess in guesses if guess in known], SAME_FAMILY)


def _start_alike(word: str, noun: str) -> bool:
    return noun.startswith(word[: max(0, min(len(word), len(noun)) - _ENDING_LETTERS)])
