"""The queries that count an issue's concepts, and that store its signature."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from psvgraph.domain import ChosenConcept, Debate, Evocation, Signature
from psvgraph.graph.database import Graph, Rows
from psvgraph.support import batches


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


def copy_evocations(graph: Graph, uid: str, debate: Debate, sources: Sequence[str], name: str) -> None:
    """Let the arguments that evoke any of the `sources` evoke this concept too."""
    for ids in batches([argument.id for argument in debate.arguments]):
        graph.write("pipeline/signature/copy_evocations", uid=uid, ids=ids, sources=sources, name=name)


def read_evocations(graph: Graph, uid: str, concepts: Sequence[str]) -> list[dict[str, Evocation]]:
    rows = graph.read("pipeline/signature/evoked", uid=uid, concepts=concepts)
    return [{name: Evocation(*how) for name, *how in row["evoked"]} for row in rows]


def store_signature(
    graph: Graph,
    uid: str,
    debate: Debate,
    signature: Signature,
    concepts: Mapping[str, Sequence[ChosenConcept]],
    favor: Sequence[float],
) -> None:
    """`concepts` has, by rank, each name with the wordings that go by it. It takes the reason of the first."""
    rows = []
    for rank, ((name, parts), usual) in enumerate(zip(concepts.items(), favor, strict=True), start=1):
        edge = {**asdict(parts[0]), "name": None, "subject": any(part.subject for part in parts)}
        if (wordings := [part.name for part in parts]) != [name]:
            edge["renamed_from"] = wordings
            copy_evocations(graph, uid, debate, wordings, name)
        rows.append([name, {**edge, "rank": rank, "usual_favor": usual, "also": signature.joined_to(wordings) or None}])
    graph.write("pipeline/signature/store_signature", uid=uid, perspectives=rows)


def texts_and_concepts(graph: Graph, uid: str) -> tuple[list[str], list[ChosenConcept]]:
    """Of a stored issue. The user's own concepts are left out."""
    (row,) = graph.read("pipeline/signature/earlier", uid=uid)
    return row["texts"], [ChosenConcept(**each) for each in row["perspectives"]]
