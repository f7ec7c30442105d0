"""Points, in and out.

Only a stance that counts has an edge. The node keeps every argument's probabilities, in the order of the file, and
as JSON the model's own answers wherever a correction took their place.
"""

import json
from collections.abc import Sequence
from typing import Any

from psvgraph.domain import Argument, Point, Stance, Stances
from psvgraph.graph.database import Graph, Rows


def store_points(graph: Graph, uid: str, arguments: Sequence[Argument], points: Sequence[Point], said: Stances) -> None:
    load_points(graph, uid, [_row(arguments, point, rank, said[point.text]) for rank, point in enumerate(points, 1)])


def read_points(graph: Graph, uid: str) -> tuple[list[Point], Stances]:
    rows = dump_points(graph, uid)
    points = [
        Point(row["point"]["text"], row["edge"]["source"], row["edge"]["rare"], (*row["about"],), (*row["rebuts"],))
        for row in rows
    ]
    return points, {point.text: _stances(row) for point, row in zip(points, rows, strict=True)}


def dump_points(graph: Graph, uid: str) -> Rows:
    return graph.read("pipeline/points/read", uid=uid)


def load_points(graph: Graph, uid: str, rows: Rows) -> None:
    for row in rows:
        graph.write("pipeline/points/add", uid=uid, **row)
    if pairs := [[row["point"]["text"], other] for row in rows for other in row["rebuts"]]:
        graph.write("pipeline/points/add_rebuttals", uid=uid, pairs=pairs)


def _row(arguments: Sequence[Argument], point: Point, rank: int, column: list[Stance]) -> dict[str, Any]:
    def edges(value: int) -> list[Any]:
        return [
            [row, arguments[row].id, {"probability": each.probabilities[value + 1], "quote": each.quote, **mark(each)}]
            for row, each in enumerate(column)
            if each.counted and each.value == value
        ]

    def mark(stance: Stance) -> dict[str, bool]:
        return {} if stance.model_value is None else {"corrected": True}

    corrected = [[row, each.model_value, each.answers] for row, each in enumerate(column) if each.answers]
    node = {
        "text": point.text,
        "psv_denies": [each.probabilities[0] for each in column],
        "psv_makes": [each.probabilities[2] for each in column],
        "psv_corrected": json.dumps(corrected),
    }
    ties = {"about": list(point.concepts), "rebuts": list(point.rebuts), "makes": edges(1), "denies": edges(-1)}
    return {"point": node, "edge": {"rank": rank, "source": point.source, "rare": point.rare}, **ties}


def _stances(row: dict[str, Any]) -> list[Stance]:
    node, quotes = row["point"], {position: edge["quote"] for position, _, edge in row["makes"] + row["denies"]}
    column = [
        Stance((denies, abs(round(1 - denies - makes, 4)), makes), quotes.get(position), counted=position in quotes)
        for position, (denies, makes) in enumerate(zip(node["psv_denies"], node["psv_makes"], strict=True))
    ]
    for position, model_value, answers in json.loads(node["psv_corrected"]):
        said = {wording: Stance(tuple(chances), *rest) for wording, (chances, *rest) in answers.items()}
        column[position] = column[position]._replace(model_value=model_value, answers=said)
    return column
