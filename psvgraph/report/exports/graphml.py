"""An issue as a network for Gephi, with the node kinds and edge types that it has in Neo4j."""

import io
import itertools
from typing import Any

import networkx

from psvgraph.domain import Analysis, lean_edges, pair_edges, point_edges
from psvgraph.support import xml_text


def to_graphml(analysis: Analysis) -> bytes:
    """Neutral stances are left out: with them, every argument would be tied to every concept."""
    network = networkx.MultiDiGraph()
    ids: dict[tuple[str, str], str] = {}

    def add_node(kind: str, name: str, **properties: Any) -> None:
        ids[kind, name] = f"n{len(ids)}"
        network.add_node(ids[kind, name], **_plain({"kind": kind, "label": name, **properties}))

    def add_edge(start: tuple[str, str], kind: str, end: tuple[str, str], **properties: Any) -> None:
        key = f"e{next(numbers)}"
        network.add_edge(ids[start], ids[end], key, **_plain({"label": kind, **properties}))

    numbers = itertools.count()
    for finding in analysis.findings:
        add_node("Concept", finding.concept, finding=finding.kind)
    for argument in analysis.arguments:
        add_node("Argument", argument.id, text=argument.text, side=argument.side)
    for group in analysis.grouping.groups:
        add_node("Stakeholder", group.name, inferred=analysis.grouping.inferred, arguments=len(group.members))
        for row in group.members:
            add_edge(("Stakeholder", group.name), "VOICES", ("Argument", analysis.arguments[row].id))
    for (row, c), quote in sorted(analysis.quotes.items()):
        ends = ("Argument", analysis.arguments[row].id), ("Concept", analysis.concepts[c].name)
        stance = {"value": int(analysis.values[row, c]), "counted": bool(analysis.counted[row, c]), "quote": quote}
        add_edge(ends[0], "STANCE", ends[1], **stance)
    for point in analysis.points:
        counts = {"people": point.people, "finding": point.finding}
        add_node("Point", point.text, point_id=point.id, point_kind=point.kind, source=point.source, **counts)
    for theme in analysis.themes:
        for text in theme.points:
            add_edge(("Point", text), "UNDER", ("Point", theme.concept))
    for point in analysis.points:
        here = "Point", point.text
        for said in point.quotes:
            add_edge(("Argument", said.argument), said.stance.upper(), here, quote=said.text)
        for concept in point.concepts:
            add_edge(here, "ABOUT", ("Concept", concept))
        for other in point.rebuts:
            add_edge(here, "REBUTS", ("Point", other))
    for kind, edges in (
        ("Point", point_edges(analysis.points)),
        ("Stakeholder", pair_edges(analysis.pairs)),
        ("Concept", lean_edges(analysis.findings)),
    ):
        for edge in edges:
            add_edge(("Stakeholder", edge.start), edge.type, (kind, edge.end), **edge.properties)
    file = io.BytesIO()
    networkx.write_graphml(network, file, named_key_ids=True)
    return file.getvalue()


def _plain(properties: dict[str, Any]) -> dict[str, Any]:
    """GraphML has no lists, no nulls, and no room for control characters."""
    joined = {key: "; ".join(value) if isinstance(value, list) else value for key, value in properties.items()}
    return {
        key: xml_text(value) if isinstance(value, str) else value for key, value in joined.items() if value is not None
    }
