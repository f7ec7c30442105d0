"""STANCE edges, in and out."""

import json
from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from psvgraph.domain.stances import STANCES, SURE, Stance, stance_values
from psvgraph.graph.connection import Graph


def known_stances(graph: Graph, name: str, model: str, question: str | None = None) -> dict[str, dict[str, Stance]]:
    """By text and concept, what this model has already given for the issue of this name.

    For a model that reads the question, give it: stances under another wording are then left out.
    """
    known: dict[str, dict[str, Stance]] = defaultdict(dict)
    for row in graph.read("pipeline/stances/known", name=name, model=model, question=question):
        for concept, against, neutral, favor, quote, bare in row["stances"]:
            known[row["text"]][concept] = Stance((against, neutral, favor), quote, bool(bare))
        for concept, edge in (item for answers in row["overruled"] for item in json.loads(answers).items()):
            if edge["model"] == model:
                chances = edge["against"], edge["neutral"], edge["for"]
                known[row["text"]][concept] = Stance(chances, edge.get("quote"), edge.get("bare_label", False))
    return known


def add_stances(graph: Graph, uid: str, model: str, stances: Mapping[str, Mapping[str, Stance]]) -> None:
    """`stances` is by argument id and concept."""
    rows = []
    for id, by_concept in stances.items():
        values = stance_values(np.reshape([stance.probabilities for stance in by_concept.values()], (-1, 3)))
        edges = {
            concept: {
                **dict(zip(STANCES, stance.probabilities, strict=True)),
                "value": value,
                "quote": stance.quote,
                "model": model,
                "bare_label": stance.bare_label or None,
            }
            for (concept, stance), value in zip(by_concept.items(), values.tolist(), strict=True)
        }
        rows.append({"id": id, "stances": edges})
    with graph.transaction() as transaction:
        transaction.run("pipeline/stances/add", uid=uid, arguments=rows)
        transaction.run("pipeline/stances/mark_counted", uid=uid, ids=list(stances), sure=SURE)
