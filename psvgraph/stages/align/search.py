"""Finding ConceptNet's concepts for phrases, through Neo4j's indexes."""

from collections.abc import Iterable

from psvgraph.graph.alignment import search_names
from psvgraph.graph.database import Graph
from psvgraph.language.english.words import FUNCTION_WORDS, words
from psvgraph.stages.align.vectors import NameVectors

NEAR_ENOUGH = 0.8
_CANDIDATES = 2
_MOST_TERMS = 16


def nearest_names(graph: Graph, phrases: Iterable[str], vectors: NameVectors) -> dict[str, str]:
    """For each phrase that has one, the concept that has all its words and means nearly the same."""
    pairs = search_names(graph, {p: terms for p in sorted(set(phrases)) if (terms := search_terms(p))}, _CANDIDATES)
    return vectors.nearest(pairs, NEAR_ENOUGH)


def search_terms(phrase: str) -> str:
    """A Lucene query for the phrase's words. Only letters and digits get through, and only inside quotes."""
    wanted = [word for word in words(phrase) if word not in FUNCTION_WORDS]
    return " ".join(f'+"{word}"' for word in wanted[:_MOST_TERMS])
