"""The signature, and each argument's stance on each of its concepts."""

from collections import defaultdict
from typing import Any

from psvgraph.domain import STANCES, Analysis, Column, Vectors
from psvgraph.graph.database import Write
from psvgraph.support import batches

_STANCES_AT_ONCE = 3000


def show_concepts(write: Write, uid: str, analysis: Analysis, before: Vectors | None) -> None:
    write("pipeline/signature/store_signature", uid=uid, perspectives=_signature(analysis))
    _show_renamed(write, uid, analysis, before)

    old = dict(zip(before.table.place, before.table.columns, strict=True)) if before else {}
    new = dict(zip(analysis.table.place, analysis.table.columns, strict=True))
    ids, model = [argument.id for argument in analysis.arguments], analysis.record["stance_model"]
    outdated: dict[str, list[str]] = defaultdict(list)
    wanted: dict[str, dict[str, Any]] = defaultdict(dict)
    for name in {**old, **new}:
        rows = new[name].rows_unlike(old[name]) if name in old and name in new else range(len(ids))
        for row in rows if name in old else ():
            outdated[ids[row]].append(name)
        for row in rows if name in new else ():
            wanted[ids[row]][name] = _edge(new[name], row, model)

    for some in batches([list(item) for item in outdated.items()]):
        write("pipeline/stances/delete", uid=uid, arguments=some)
    at_once = _STANCES_AT_ONCE // max(map(len, wanted.values()), default=1) + 1
    for batch in batches([{"id": id, "stances": some} for id, some in wanted.items()], at_once):
        write("pipeline/stances/add", uid=uid, arguments=batch)
    if old.keys() - new.keys():
        write("pipeline/issues/delete_unused_concepts")


def _signature(analysis: Analysis) -> list[list[Any]]:
    findings = {finding.concept: finding for finding in analysis.findings}
    return [
        [
            concept.name,
            {
                "rank": rank,
                "reason": concept.reason,
                "score": concept.score,
                "subject": concept.subject,
                "usual_favor": concept.usual_favor,
                "also": list(concept.also) or None,
                "renamed_from": list(concept.parts) or None,
                "finding": findings[concept.name].kind,
                "p_value": findings[concept.name].p_value,
            },
        ]
        for rank, concept in enumerate(analysis.concepts, start=1)
    ]


def _show_renamed(write: Write, uid: str, vectors: Vectors, before: Vectors | None) -> None:
    """Whoever evokes a part of a renamed or merged concept evokes the whole."""
    old = {(each.name, each.parts) for each in before.concepts if each.parts} if before else set()
    new = {(each.name, each.parts) for each in vectors.concepts if each.parts}
    if old - new:
        write("pipeline/signature/delete_renamed", uid=uid, names=[name for name, _ in old - new])
    for name, parts in sorted(new - old):
        write("pipeline/signature/copy_evocations", uid=uid, sources=list(parts), name=name, renamed=True)


def _edge(column: Column, row: int, model: str) -> dict[str, Any]:
    edge = {
        **dict(zip(STANCES, column.psv[row].tolist(), strict=True)),
        "value": int(column.values[row]),
        "quote": column.quotes.get(row),
        "counted": bool(column.counted[row]),
        "model": "user" if row in column.model_values else model,
        "bare_label": row in column.bare or None,
        "model_value": column.model_values.get(row),
    }
    return {key: value for key, value in edge.items() if value is not None}
