"""Edges into the graph, a batch at a time."""

from collections.abc import Iterable, Sequence

from psvgraph.graph.conceptnet.dump import Edge
from psvgraph.graph.database import Graph, Transaction

BATCH_EDGES = 20_000


def revision(graph: Graph) -> str:
    """A token that changes whenever a load adds edges."""
    return str(graph.read("pipeline/conceptnet/state")[0]["revision"])


def names(edges: Iterable[Edge]) -> set[str]:
    return {name for edge in edges for name in (edge.start, edge.end)}


def add(transaction: Transaction, concepts: set[str], edges: Sequence[Edge], known_new: bool = False) -> int:
    """Add what is missing of the concepts and of the (distinct) edges, and count the new edges."""
    transaction.run("pipeline/conceptnet/add_concepts", names=sorted(concepts))
    rows = [list(edge) for edge in edges]
    added = int(transaction.run("pipeline/conceptnet/add_edges", edges=rows, known_new=known_new)[0]["added"])
    transaction.run("pipeline/conceptnet/record", added=added)
    return added
