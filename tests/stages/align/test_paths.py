"""The path search in Cypher, against networkx on a small graph of made-up concepts."""

import random
import re
from itertools import combinations, pairwise

import networkx as nx
import numpy as np
import pytest

from psvgraph.graph import queries
from psvgraph.graph.conceptnet.relations import RELATIONS
from psvgraph.language.embedding import load_embedder
from psvgraph.stages.align import paths
from psvgraph.stages.align.paths import Anchored, cheapest_paths

WORDS = "deer wolf rifle forest meat law fee park trap fox winter farm tick road herd duck lake bow".split()  # noqa: SIM905
NAMES = [f"zq {word}" for word in WORDS]
HUB = "zq hub"


@pytest.fixture
def small(graph, monkeypatch):
    """The graph without its hub, and without the edges that must not be followed."""
    chance = random.Random(1)
    edges = [(a, chance.choice(["IS_A", "CAUSES"]), b) for a, b in chance.sample(list(combinations(NAMES, 2)), 40)]
    ignored = [(HUB, "IS_A", name) for name in NAMES]
    ignored += [(a, kind, b) for a, b in combinations(NAMES, 2) for kind in ("RELATED_TO", "REFINES")]
    graph.query(
        "UNWIND $names AS name CREATE (:Concept:PsvConcept {name: name, source: 'conceptnet'})",
        {"names": [*NAMES, HUB]},
        write=True,
    )
    graph.query(
        "UNWIND $edges AS e MATCH (a:PsvConcept {name: e[0]}), (b:PsvConcept {name: e[2]}) CREATE (a)-[:$(e[1])]->(b)",
        {"edges": [list(edge) for edge in edges + ignored]},
        write=True,
    )
    monkeypatch.setattr(paths, "HUB_DEGREE", len(NAMES))
    monkeypatch.setattr(paths, "PATHS_PER_PAIR", 100)
    network = nx.Graph()
    network.add_nodes_from(NAMES)
    network.add_edges_from((a, b, {"words": RELATIONS[kind].format(a, b)}) for a, kind, b in edges)
    yield network
    graph.query("MATCH (c:PsvConcept) WHERE c.name IN $names DETACH DELETE c", {"names": [*NAMES, HUB]}, write=True)


def expected_paths(network, vector):
    for *_, edge in network.edges(data=True):
        edge["cost"] = (1 - load_embedder().embed([edge["words"]])[0] @ vector) / 2
    hops = dict(nx.all_pairs_shortest_path_length(network, cutoff=2))
    best = [
        min(nx.all_shortest_paths(network, a, b), key=lambda path: nx.path_weight(network, path, "cost"))
        for a, b in combinations(sorted(NAMES), 2)
        if hops[a].get(b) == 2
    ]
    return {tuple(path): nx.path_weight(network, path, "cost") for path in best}


def test_the_cheapest_paths_are_those_of_networkx(graph, small):
    vectors = load_embedder().embed(["Wolves and foxes hunt in the forest.", "The law sets a fee for rifles."])
    arguments = [Anchored(str(n), vector, tuple(NAMES)) for n, vector in enumerate(vectors)]
    found = cheapest_paths(graph, arguments, load_embedder())
    for argument in arguments:
        costs = {path.concepts: path.cost for path in found[argument.id]}
        assert costs == pytest.approx(expected_paths(small, argument.vector), abs=1e-3)
        for path in found[argument.id]:
            assert list(path.triples) == [small.edges[step]["words"] for step in pairwise(path.concepts)]
    assert {path.concepts for path in found["0"]} != {path.concepts for path in found["1"]}


def test_the_vectors_of_triples_are_kept_and_used_again(graph, small):
    vector = load_embedder().embed(["Deer"])[0]
    arguments = [Anchored("1", vector, tuple(NAMES))]
    cheapest_paths(graph, arguments, load_embedder())
    stored = "MATCH (a:PsvConcept)-[e]->(b) WHERE a.name IN $names AND e.vector IS NOT NULL "
    row = graph.query(stored + "RETURN a.name AS a, b.name AS b, e.vector AS v LIMIT 1", {"names": NAMES})[0]
    words = small.edges[row["a"], row["b"]]["words"]
    np.testing.assert_allclose(row["v"], load_embedder().embed([words])[0], atol=1e-5)

    graph.query(stored + "SET e.vector = $vector", {"names": NAMES, "vector": vector.tolist()}, write=True)
    assert {path.cost for path in cheapest_paths(graph, arguments, load_embedder())["1"]} == {0}


def test_degrees_count_the_kinds_of_edge_that_paths_follow_and_all_have_a_wording():
    followed, counted = re.findall(r"\[:([A-Z_|]+)", queries.load("pipeline/align/find_paths").text)
    assert followed == counted
    assert set(followed.split("|")) <= RELATIONS.keys()
