"""The cheapest paths through ConceptNet between the anchors of each argument."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from psvgraph.graph.conceptnet.relations import RELATIONS
from psvgraph.graph.connection import Graph
from psvgraph.language.embedding import Embedder
from psvgraph.stages.align.vectors import Vector
from psvgraph.support.batches import batches

HUB_DEGREE = 300
PATHS_PER_PAIR = 4


@dataclass(frozen=True)
class Anchored:
    """An argument's id, its vector, and the ConceptNet concepts to join."""

    id: str
    vector: Vector
    anchors: tuple[str, ...]


@dataclass(frozen=True)
class Path:
    concepts: tuple[str, ...]
    triples: tuple[str, ...]
    cost: float


def cheapest_paths(graph: Graph, arguments: Sequence[Anchored], embedder: Embedder) -> dict[str, list[Path]]:
    """By argument id, one path for each pair of anchors that are two hops apart, cheapest first."""
    pairs = {argument.id: list(combinations(sorted(argument.anchors), 2)) for argument in arguments}
    candidates = _candidates(graph, sorted({pair for some in pairs.values() for pair in some}))
    _embed_new_triples(graph, [path for paths in candidates.values() for path in paths], embedder)

    offered = {id: [candidates[pair] for pair in some if pair in candidates] for id, some in pairs.items()}
    rows = [
        {
            "id": argument.id,
            "vector": argument.vector.tolist(),
            "pairs": [[[t["id"] for t in p["triples"]] for p in paths] for paths in offered[argument.id]],
        }
        for argument in arguments
        if offered[argument.id]
    ]
    chosen: dict[str, list[Path]] = {argument.id: [] for argument in arguments}
    for row in graph.read("pipeline/align/choose_paths", arguments=rows):
        path = offered[row["argument"]][row["pair"]][row["path"]]
        triples = tuple(_in_words(triple) for triple in path["triples"])
        chosen[row["argument"]].append(Path(tuple(path["concepts"]), triples, round(row["cost"], 4)))
    return {id: sorted(paths, key=lambda path: (path.cost, path.concepts)) for id, paths in chosen.items()}


def _candidates(graph: Graph, pairs: list[tuple[str, str]]) -> dict[tuple[str, str], list[dict[str, Any]]]:
    found = defaultdict(list)
    for row in graph.read(
        "pipeline/align/find_paths",
        pairs=[list(pair) for pair in pairs],
        hub_degree=HUB_DEGREE,
        limit=PATHS_PER_PAIR,
    ):
        found[tuple(row["pair"])].append(row)
    return found


def _embed_new_triples(graph: Graph, paths: list[dict[str, Any]], embedder: Embedder) -> None:
    new = {t["id"]: _in_words(t) for path in paths for t in path["triples"] if not t["embedded"]}
    for ids in batches(sorted(new), 1000):
        vectors = embedder.embed([new[id] for id in ids])
        triples = [{"id": id, "vector": vector.tolist()} for id, vector in zip(ids, vectors, strict=True)]
        graph.write("pipeline/align/store_vectors", triples=triples)


def _in_words(triple: dict[str, Any]) -> str:
    return RELATIONS[triple["type"]].format(triple["head"], triple["tail"])
