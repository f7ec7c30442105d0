"""The points, and who makes and denies each. Only a stance that counts has an edge."""

from dataclasses import astuple
from typing import Any

import numpy as np

from psvgraph.domain import Analysis, Column, Vectors
from psvgraph.graph.database import Write


def show_points(write: Write, uid: str, analysis: Analysis, before: Vectors | None) -> None:
    themes = {text: theme.concept for theme in analysis.themes for text in theme.points}
    points = [
        {
            "node": {"id": point.id, "text": point.text, "kind": point.kind, "psv_parts": list(statement.parts)},
            "edge": {
                "rank": rank,
                "source": point.source,
                "rare": point.rare,
                "finding": point.finding,
                "shared_by": list(point.shared_by),
                "raised_by": list(point.raised_by),
                "share": point.share,
                "basis": point.basis,
                "estimate": point.estimate and list(astuple(point.estimate)),
                "note": point.note or None,
                "theme": themes.get(point.text),
            },
            "about": list(point.concepts),
        }
        for rank, (point, statement) in enumerate(zip(analysis.points, analysis.statements, strict=True), start=1)
    ]
    write("pipeline/points/add", uid=uid, points=points)
    ties = [[point.text, "REBUTS", other] for point in analysis.points for other in point.rebuts]
    if ties := ties + [[text, "UNDER", topic] for text, topic in themes.items()]:
        write("pipeline/points/add_ties", uid=uid, ties=ties)

    old = dict(zip((each.id for each in before.statements), before.point_table.columns, strict=True)) if before else {}
    for point, column in zip(analysis.points, analysis.point_table.columns, strict=True):
        if point.id not in old or column.rows_unlike(old[point.id]):
            write("pipeline/points/set_stances", uid=uid, id=point.id, stances=_edges(analysis, column))


def _edges(vectors: Vectors, column: Column) -> list[list[Any]]:
    edges = []
    for row in np.flatnonzero(column.counted_values).tolist():
        value = int(column.values[row])
        properties = {
            "probability": float(column.psv[row, value + 1]),
            "quote": column.quotes[row],
            "corrected": row in column.model_values or None,
        }
        edges.append([vectors.arguments[row].id, "MAKES" if value > 0 else "DENIES", properties])
    return edges
