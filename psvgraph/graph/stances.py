"""STANCE edges, in and out."""

import json
from collections.abc import Sequence
from typing import Any

from psvgraph.domain import STANCES, Argument, Known, Stance, Stances
from psvgraph.graph.database import Graph
from psvgraph.support import batches


def known_stances(graph: Graph, name: str, model: str, code: str, question: str | None) -> Known:
    """What this model and this code have already given for the issue of this name.

    For a model that reads the question, give it: stances under another wording are then left out.
    """
    known = {}
    for row in graph.read("pipeline/stances/known", name=name, model=model, code=code, question=question):
        for concept, against, neutral, favor, quote, bare in row["stances"]:
            known[row["text"], concept] = Stance((against, neutral, favor), quote, bool(bare))
        for concept, edge in (item for answers in row["overruled"] for item in json.loads(answers).items()):
            if edge["model"] == model:
                chances = edge["against"], edge["neutral"], edge["for"]
                known[row["text"], concept] = Stance(chances, edge.get("quote"), bool(edge.get("bare_label")))
    return known


def store_stances(graph: Graph, uid: str, arguments: Sequence[Argument], stances: Stances, model: str) -> None:
    for batch in batches(range(len(arguments)), 100):
        rows = [
            {"id": arguments[row].id, "stances": {name: _edge(column[row], model) for name, column in stances.items()}}
            for row in batch
        ]
        graph.write("pipeline/stances/add", uid=uid, arguments=rows)


def _edge(stance: Stance, model: str) -> dict[str, Any]:
    answers = stance.answers and json.dumps({name: _edge(each, model) for name, each in stance.answers.items()})
    return {
        **dict(zip(STANCES, stance.probabilities, strict=True)),
        "value": stance.value,
        "quote": stance.quote,
        "counted": stance.counted,
        "model": model if stance.model_value is None else "user",
        "bare_label": stance.bare_label or None,
        "model_value": stance.model_value,
        "psv_answers": answers,
    }
