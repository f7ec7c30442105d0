"""Applies the corrections to a run: to its arguments, and to its draft's concepts and stances."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from psvgraph.aggregate.methods import stance_values
from psvgraph.batches import batches
from psvgraph.corrections.record import Corrections, Finder, digest
from psvgraph.debate import STANCES, Debate
from psvgraph.graph.connection import Graph
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.output.wording import count
from psvgraph.stance.evidence import Claim, best_sentences
from psvgraph.stance.head import usual_favor
from psvgraph.stance.local import join_windows
from psvgraph.stance.model import rounded

USER = "user"
Edge = dict[str, Any]


def without_removed(debate: Debate, corrections: Corrections) -> Debate:
    if not (corrections.removed or corrections.removed_authors):
        return debate
    gone, authors = set(map(Finder(debate.arguments).find, corrections.removed)), set(corrections.removed_authors)
    kept = tuple(a for row, a in enumerate(debate.arguments) if row not in gone and digest(a.author) not in authors)
    if len(kept) == len(debate.arguments):
        return debate
    note = f"Removed on request, and so left out: {count(len(debate.arguments) - len(kept), 'argument')}."
    return replace(debate, arguments=kept, notes=(*debate.notes, note))


def rename_concepts(graph: Graph, uid: str, debate: Debate, corrections: Corrections, embedder: Embedder) -> None:
    """The model was asked about the original wordings. Put their stances under the names that the user gave."""
    for name in dict.fromkeys(corrections.names.values()):
        wordings = corrections.wordings(name)
        favor = float(usual_favor(embedder.embed([name]))[0])
        graph.write("pipeline/corrections/rename_perspective", uid=uid, wordings=wordings, name=name, favor=favor)
        for batch in batches([argument.id for argument in debate.arguments]):
            graph.write("pipeline/signature/copy_evocations", uid=uid, ids=batch, sources=wordings, name=name)
            rows = graph.read("pipeline/corrections/stances", uid=uid, ids=batch, concepts=wordings)
            edges = [{"id": row["id"], "concept": name, "stance": _joined(dict(row["stances"]))} for row in rows]
            graph.write("pipeline/corrections/replace_stances", uid=uid, edges=edges, replaced=wordings)


def correct_stances(
    graph: Graph, uid: str, debate: Debate, parsed: Sequence[ParsedText], corrections: Corrections, embedder: Embedder
) -> None:
    finder = Finder(debate.arguments)
    for concept in dict.fromkeys(each.concept for each in corrections.stances):
        found = ((finder.find(each.target), each.value) for each in corrections.stances if each.concept == concept)
        values = {row: value for row, value in found if row is not None}
        ids = [debate.arguments[row].id for row in values]
        stored = graph.read("pipeline/corrections/stances", uid=uid, ids=ids, concepts=[concept])
        models = {row["id"]: row["stances"][0][1] for row in stored}
        edges = []
        for id, (row, value) in zip(ids, values.items(), strict=True):
            sentences = tuple(sentence.text for sentence in parsed[row].sentences) or (debate.arguments[row].text,)
            quote = models[id].get("quote") or best_sentences([Claim(sentences, concept, value)], embedder, None)[0]
            stance = {
                **{name: float(n == value + 1) for n, name in enumerate(STANCES)},
                "value": value,
                "quote": quote if value else None,
                "counted": bool(value),
                "model": USER,
                "model_value": models[id]["value"],
                "psv_answers": models[id].get("psv_answers") or json.dumps({concept: models[id]}),
            }
            edges.append({"id": id, "concept": concept, "stance": stance})
        graph.write("pipeline/corrections/replace_stances", uid=uid, edges=edges, replaced=[concept])


def _joined(edges: dict[str, Edge]) -> Edge:
    """A stance on any part is one on the whole. Parts that count come first, and if they clash, nothing counts."""
    counted = [edge for edge in edges.values() if edge["counted"]]
    parts = counted or list(edges.values())
    rows = [np.array([[edge[name] for name in STANCES]]) for edge in parts]
    probabilities = rounded(join_windows(rows))
    value = int(stance_values(probabilities)[0])
    strongest = max(parts, key=lambda edge: edge[STANCES[value + 1]])
    return {
        **strongest,
        **dict(zip(STANCES, probabilities[0].tolist(), strict=True)),
        "value": value,
        "quote": next((edge["quote"] for edge in (strongest, *parts) if edge.get("quote")), None) if value else None,
        "counted": {edge["value"] for edge in counted} == {value},
        "psv_answers": json.dumps(edges),  # what the model said, so that it is never asked again
    }
