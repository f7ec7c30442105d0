"""Applies the corrections to a run: to its arguments, and to its draft's concepts and stances."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from psvgraph.domain.corrections import Corrections, Finder, Removal, digest
from psvgraph.domain.debate import Debate
from psvgraph.domain.stances import STANCES, join_windows, rounded, stance_values
from psvgraph.graph.connection import Graph
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.stages.stance.evidence import Claim, best_sentences
from psvgraph.stages.stance.head import usual_favor
from psvgraph.support.batches import batches
from psvgraph.support.prose import count

USER = "user"
Edge = dict[str, Any]


def without_removed(debate: Debate, removals: Sequence[Removal], authors: Sequence[str]) -> Debate:
    """Where ids have shifted among copies, it cannot be told which was removed. Then as many go as had gone."""
    if not (removals or authors):
        return debate
    finder, by_text = Finder(debate.arguments), defaultdict(list)
    gone = {row for row, argument in enumerate(debate.arguments) if digest(argument.author) in authors}
    for removal in removals:
        by_text[removal.target.text].append(removal)
    for text, some in by_text.items():
        found = [finder.find(removal.target) for removal in some]
        gone.update(row for row in found if row is not None)
        others = [row for row in finder.rows[text] if row not in gone]
        gone.update(others[min(removal.left for removal in some) :][: found.count(None)])
    kept = tuple(argument for row, argument in enumerate(debate.arguments) if row not in gone)
    if len(kept) == len(debate.arguments):
        return debate
    note = f"Removed on request, and so left out: {count(len(debate.arguments) - len(kept), 'argument')}."
    return replace(debate, arguments=kept, notes=(*debate.notes, note))


def correct_draft(
    graph: Graph,
    uid: str,
    debate: Debate,
    parsed: Sequence[ParsedText],
    corrections: Corrections,
    campaigns: Sequence[Sequence[int]],
    embedder: Embedder,
) -> None:
    """A stance that is set on one of the `campaigns` is set on all its members, since they count as one."""
    finder, members = Finder(debate.arguments), {row: rows for rows in campaigns for row in rows}
    values: dict[bool, dict[str, dict[int, int]]] = {True: defaultdict(dict), False: defaultdict(dict)}
    for each in corrections.stances:
        if (row := finder.find(each.target)) is not None:
            values[each.part][each.concept].update(dict.fromkeys(members.get(row, [row]), each.value))
    _set_stances(graph, uid, debate, parsed, values[True], embedder)
    _rename_concepts(graph, uid, debate, corrections, embedder)
    _set_stances(graph, uid, debate, parsed, values[False], embedder)


def _rename_concepts(graph: Graph, uid: str, debate: Debate, corrections: Corrections, embedder: Embedder) -> None:
    """The model was asked about the original wordings. Put their stances under the names that the user gave."""
    for name in dict.fromkeys(corrections.names.values()):
        wordings = corrections.wordings(name)
        if wordings == [name]:
            continue
        favor = float(usual_favor(embedder.embed([name]))[0])
        graph.write("pipeline/corrections/rename_perspective", uid=uid, wordings=wordings, name=name, favor=favor)
        for batch in batches([argument.id for argument in debate.arguments]):
            graph.write("pipeline/signature/copy_evocations", uid=uid, ids=batch, sources=wordings, name=name)
            rows = graph.read("pipeline/corrections/stances", uid=uid, ids=batch, concepts=wordings)
            edges = [{"id": row["id"], "concept": name, "stance": _joined(dict(row["stances"]))} for row in rows]
            graph.write("pipeline/corrections/replace_stances", uid=uid, edges=edges, replaced=wordings)


def _set_stances(
    graph: Graph,
    uid: str,
    debate: Debate,
    parsed: Sequence[ParsedText],
    by_concept: Mapping[str, Mapping[int, int]],
    embedder: Embedder,
) -> None:
    for concept, values in by_concept.items():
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
                "model_value": models[id].get("model_value", models[id]["value"]),
                "psv_answers": json.dumps(_answers(concept, models[id])),
            }
            edges.append({"id": id, "concept": concept, "stance": stance})
        graph.write("pipeline/corrections/replace_stances", uid=uid, edges=edges, replaced=[concept])


def _joined(edges: dict[str, Edge]) -> Edge:
    """A stance on any part is one on the whole. The user's come first, then counted ones. A clash does not count."""
    counted = [edge for edge in edges.values() if edge["counted"]]
    counted = [edge for edge in counted if edge["model"] == USER] or counted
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
        "psv_answers": json.dumps({key: edge for item in edges.items() for key, edge in _answers(*item).items()}),
    }


def _answers(concept: str, edge: Edge) -> dict[str, Edge]:
    """What the model said, by wording. It is kept on the edge, so that the model is never asked again."""
    return json.loads(edge["psv_answers"]) if "psv_answers" in edge else {concept: edge}
