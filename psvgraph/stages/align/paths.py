"""The cheapest paths through ConceptNet between the anchors of each argument."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from psvgraph.graph.alignment import Route, Triple, cheapest_routes, find_routes, in_words, store_triple_vectors
from psvgraph.graph.database import Graph
from psvgraph.language.embedding import Embedder
from psvgraph.stages.align.vectors import Vector
from psvgraph.support import batches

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
    routes = find_routes(graph, sorted({pair for some in pairs.values() for pair in some}), HUB_DEGREE, PATHS_PER_PAIR)
    _embed_new_triples(graph, [route for some in routes.values() for route in some], embedder)
    offered = {id: [routes[pair] for pair in some if pair in routes] for id, some in pairs.items()}
    chosen: dict[str, list[Path]] = {argument.id: [] for argument in arguments}
    for id, route, cost in cheapest_routes(graph, {each.id: each.vector.tolist() for each in arguments}, offered):
        chosen[id].append(Path(tuple(route["concepts"]), tuple(map(_in_words, route["triples"])), round(cost, 4)))
    return {id: sorted(paths, key=lambda path: (path.cost, path.concepts)) for id, paths in chosen.items()}


def _embed_new_triples(graph: Graph, paths: list[Route], embedder: Embedder) -> None:
    new = {t["id"]: _in_words(t) for path in paths for t in path["triples"] if not t["embedded"]}
    for ids in batches(sorted(new), 1000):
        vectors = embedder.embed([new[id] for id in ids])
        store_triple_vectors(graph, dict(zip(ids, vectors.tolist(), strict=True)))


def _in_words(triple: Triple) -> str:
    return in_words(triple["head"], triple["type"], triple["tail"])
