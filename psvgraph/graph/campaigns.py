"""Campaigns in the graph: COPY_OF edges, and a number for the arguments that count as one person."""

from collections.abc import Sequence

from psvgraph.domain.debate import Debate, has_several_senders
from psvgraph.graph.connection import Graph
from psvgraph.support.batches import batches

Campaigns = list[list[int]]


def store_campaigns(graph: Graph, uid: str, debate: Debate, campaigns: Campaigns, count_copies: bool) -> None:
    ids = [argument.id for argument in debate.arguments]
    for batch in batches([[ids[copy], ids[rows[0]]] for rows in campaigns for copy in rows[1:]]):
        graph.write("pipeline/issues/add_copies", uid=uid, copies=batch)
    if not count_copies:
        merged = [[ids[row] for row in rows] for rows in campaigns if has_several_senders(debate.arguments, rows)]
        graph.write("pipeline/issues/number_campaigns", uid=uid, campaigns=merged)


def split_campaigns(
    graph: Graph, uid: str, debate: Debate, campaigns: Campaigns, concepts: Sequence[str], count_copies: bool
) -> Campaigns:
    """Texts that take opposite stances are not one campaign, however few words they differ in."""
    held: dict[str, set[tuple[str, int]]] = {}
    for ids in batches([debate.arguments[row].id for rows in campaigns for row in rows]):
        for found in graph.read("pipeline/corrections/stances", uid=uid, ids=ids, concepts=list(concepts)):
            held[found["id"]] = {(name, edge["value"]) for name, edge in found["stances"] if edge["counted"]}
    result: Campaigns = []
    for rows in campaigns:
        parts: list[tuple[list[int], set[tuple[str, int]]]] = []
        for row in rows:
            own = held[debate.arguments[row].id]
            fitting = [part for part in parts if not any((name, -value) in part[1] for name, value in own)]
            if not fitting:
                parts.append(([], set()))
            members, stances = (fitting or parts[-1:])[0]
            members.append(row)
            stances |= own
        result += [members for members, _ in parts if len(members) > 1]
    if result != campaigns:
        graph.write("pipeline/issues/delete_campaigns", uid=uid)
        store_campaigns(graph, uid, debate, result, count_copies)
    return result
