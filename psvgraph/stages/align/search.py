"""Finding ConceptNet's concepts for phrases, through Neo4j's indexes."""

from collections.abc import Iterable

from psvgraph.graph.connection import Graph
from psvgraph.language.words import FUNCTION_WORDS, words
from psvgraph.stages.align.vectors import NameVectors, cosine
from psvgraph.support.batches import batches

NEAR_ENOUGH = 0.8
_CANDIDATES = 2
_MOST_TERMS = 16


def known_names(graph: Graph, names: Iterable[str]) -> set[str]:
    """Those of the names that ConceptNet has."""
    return {
        row["name"]
        for batch in batches(sorted(set(names)), 10_000)
        for row in graph.read("pipeline/align/find_concepts", names=batch)
    }


def nearest_names(graph: Graph, phrases: Iterable[str], vectors: NameVectors) -> dict[str, str]:
    """For each phrase that has one, the concept that has all its words and means nearly the same."""
    searches = [{"phrase": p, "terms": terms} for p in sorted(set(phrases)) if (terms := search_terms(p))]
    nearest: dict[str, str] = {}
    for batch in batches(searches, 2000):
        rows = graph.read("pipeline/align/search_concepts", searches=batch, limit=_CANDIDATES)
        vectors.prepare(name for row in rows for name in row.values())
        found = [(cosine(vectors[r["phrase"]], vectors[r["name"]]), r["phrase"], r["name"]) for r in rows]
        nearest |= {phrase: name for similarity, phrase, name in sorted(found) if similarity >= NEAR_ENOUGH}
    return nearest


def search_terms(phrase: str) -> str:
    """A Lucene query for the phrase's words. Only letters and digits get through, and only inside quotes."""
    wanted = [word for word in words(phrase) if word not in FUNCTION_WORDS]
    return " ".join(f'+"{word}"' for word in wanted[:_MOST_TERMS])
