"""The queries that align arguments with ConceptNet."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from psvgraph.graph.conceptnet.relations import RELATIONS
from psvgraph.graph.database import Graph
from psvgraph.support import batches


class Triple(TypedDict):
    id: str
    head: str
    type: str
    tail: str
    embedded: bool


class Route(TypedDict):
    concepts: list[str]
    triples: list[Triple]


class Bond(NamedTuple):
    """A short path between two concepts. It is `alike` if it says that the one is a kind or a synonym of the other."""

    alike: bool
    concepts: list[str]
    triples: list[str]


def known_names(graph: Graph, names: Iterable[str]) -> set[str]:
    """Those of the names that ConceptNet has."""
    return {
        row["name"]
        for batch in batches(sorted(set(names)), 10_000)
        for row in graph.read("pipeline/align/find_concepts", names=batch)
    }


def search_names(graph: Graph, terms: Mapping[str, str], limit: int) -> list[tuple[str, str]]:
    """Pairs of a phrase and a concept that the full-text index finds for its `terms`."""
    return [
        (row["phrase"], row["name"])
        for batch in batches([{"phrase": phrase, "terms": some} for phrase, some in terms.items()], 2000)
        for row in graph.read("pipeline/align/search_concepts", searches=batch, limit=limit)
    ]


def find_routes(graph: Graph, pairs: Iterable[tuple[str, str]], hub_degree: int, limit: int) -> dict[Any, list[Route]]:
    """For each pair of concepts, some paths of two hops that pass no hub."""
    found, ends = defaultdict(list), list(map(list, pairs))
    for row in graph.read("pipeline/align/find_paths", pairs=ends, hub_degree=hub_degree, limit=limit):
        found[tuple(row["pair"])].append(Route(concepts=row["concepts"], triples=row["triples"]))
    return found


def find_bonds(graph: Graph, pairs: Iterable[tuple[str, str]], hub_degree: int) -> dict[Any, Bond]:
    return {
        tuple(row["pair"]): Bond(row["alike"], row["concepts"], [in_words(*triple) for triple in row["triples"]])
        for row in graph.read("pipeline/align/find_joins", pairs=list(map(list, pairs)), hub_degree=hub_degree)
    }


def in_words(head: str, kind: str, tail: str) -> str:
    return RELATIONS[kind].format(head, tail)


def store_triple_vectors(graph: Graph, vectors: Mapping[str, list[float]]) -> None:
    graph.write("pipeline/align/store_vectors", triples=[{"id": id, "vector": each} for id, each in vectors.items()])


def cheapest_routes(
    graph: Graph, vectors: Mapping[str, list[float]], offered: Mapping[str, list[list[Route]]]
) -> list[tuple[str, Route, float]]:
    """For each argument id and each of its pairs, the route that is nearest to its vector, with the cost."""
    rows = [
        {"id": id, "vector": vectors[id], "pairs": [[[t["id"] for t in r["triples"]] for r in some] for some in pairs]}
        for id, pairs in offered.items()
        if pairs
    ]
    return [
        (row["argument"], offered[row["argument"]][row["pair"]][row["path"]], row["cost"])
        for row in graph.read("pipeline/align/choose_paths", arguments=rows)
    ]


def store_evocations(
    graph: Graph, uid: str, evoked: Mapping[str, Mapping[str, Any]], phrases: Sequence[tuple[str, str | None]]
) -> None:
    """`evoked` is by argument id and concept. `phrases` are the new concepts, each with the one that it refines."""
    rows = [
        {"id": id, "evokes": [{"concept": name, "how": how} for name, how in concepts.items()]}
        for id, concepts in evoked.items()
    ]
    # Together, or another run's clean-up could delete the new concepts while nothing evokes them yet.
    with graph.transaction() as transaction:
        transaction.run("pipeline/align/add_text_concepts", concepts=[{"name": n, "refines": r} for n, r in phrases])
        transaction.run("pipeline/align/add_evocations", uid=uid, arguments=rows)
