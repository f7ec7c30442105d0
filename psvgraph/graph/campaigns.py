"""COPY_OF edges."""

from psvgraph.batches import batches
from psvgraph.campaigns import find_campaigns, has_several_senders
from psvgraph.debate import Debate
from psvgraph.graph.connection import Graph


def store_campaigns(graph: Graph, uid: str, debate: Debate, count_copies: bool) -> None:
    ids, campaigns = [argument.id for argument in debate.arguments], find_campaigns(debate.arguments)
    for batch in batches([[ids[copy], ids[rows[0]]] for rows in campaigns for copy in rows[1:]]):
        graph.write("pipeline/issues/add_copies", uid=uid, copies=batch)
    if not count_copies:
        merged = [[ids[row] for row in rows] for rows in campaigns if has_several_senders(debate.arguments, rows)]
        graph.write("pipeline/issues/number_campaigns", uid=uid, campaigns=merged)
