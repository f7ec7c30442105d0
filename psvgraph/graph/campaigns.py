"""Campaigns in the graph: COPY_OF edges, and a number for the arguments that count as one person."""

from psvgraph.domain import Debate, has_several_senders
from psvgraph.graph.database import Graph
from psvgraph.support import batches


def store_campaigns(graph: Graph, uid: str, debate: Debate, campaigns: list[list[int]], count_copies: bool) -> None:
    """In the place of any that the draft had."""
    graph.write("pipeline/issues/delete_campaigns", uid=uid)
    ids = [argument.id for argument in debate.arguments]
    for batch in batches([[ids[copy], ids[rows[0]]] for rows in campaigns for copy in rows[1:]]):
        graph.write("pipeline/issues/add_copies", uid=uid, copies=batch)
    if not count_copies:
        merged = [[ids[row] for row in rows] for rows in campaigns if has_several_senders(debate.arguments, rows)]
        graph.write("pipeline/issues/number_campaigns", uid=uid, campaigns=merged)
