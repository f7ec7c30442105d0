"""The queries that count an issue's concepts, and tie its arguments to those that are chosen."""

from collections.abc import Container, Mapping, Sequence
from typing import Any

from psvgraph.domain import Evocation
from psvgraph.graph.database import Graph, Rows


def count_concepts(
    graph: Graph, uid: str, count_copies: bool = False, unread: Container[int] = ()
) -> tuple[Rows, list[int]]:
    """Every evoked concept, the most frequent first, and the positions of the arguments that count.

    A candidate's own positions are among those alone.
    """
    counted = graph.read("pipeline/signature/counted_arguments", uid=uid, count_copies=count_copies)[0]["positions"]
    counted = [position for position in counted if position not in unread]
    place = {position: n for n, position in enumerate(counted)}
    rows = graph.read("pipeline/signature/count_concepts", uid=uid, count_copies=count_copies)
    for row in rows:
        row.update({key: [place[position] for position in row[key]] for key in ("written_in", "reached_in")})
    return rows, counted


def add_mentions(graph: Graph, uid: str, name: str, mentions: Sequence[Mapping[str, Any]]) -> None:
    graph.write("pipeline/signature/add_mentions", uid=uid, concept=name, mentions=mentions)


def copy_evocations(graph: Graph, uid: str, sources: Sequence[str], name: str) -> None:
    """Let the arguments that evoke any of the `sources` evoke this concept too."""
    graph.write("pipeline/signature/copy_evocations", uid=uid, sources=sources, name=name, renamed=None)


def read_evocations(graph: Graph, uid: str, concepts: Sequence[str]) -> list[dict[str, Evocation]]:
    rows = graph.read("pipeline/signature/evoked", uid=uid, concepts=concepts)
    return [{name: Evocation(*how) for name, *how in row["evoked"]} for row in rows]
