"""The signature, and each argument's stance on each of its concepts."""

from typing import Any

from psvgraph.domain import Analysis, Column, Vectors
from psvgraph.graph.database import Write
from psvgraph.support import batches

_STANCES_AT_ONCE = 3000


def show_concepts(write: Write, uid: str, analysis: Analysis, before: Vectors | None) -> None:
    write("pipeline/signature/store_signature", uid=uid, perspectives=_signature(analysis))
    _show_renamed(write, uid, analysis, before)

    old = dict(zip(before.table.place, before.table.columns, strict=True)) if before else {}
    new = dict(zip(analysis.table.place, analysis.table.columns, strict=True))
    ids, model = [argument.id for argument in analysis.arguments], analysis.record["stance_model"]
    for name in {**old, **new}:
        changed = new[name].rows_unlike(old[name]) if name in old and name in new else range(len(ids))
        for rows in batches(changed, _STANCES_AT_ONCE):
            outdated = [ids[row] for row in rows] if name in old else []
            stances = [[ids[row], *_stance(new[name], row)] for row in rows] if name in new else []
            write("pipeline/stances/set", uid=uid, concept=name, model=model, outdated=outdated, stances=stances)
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


def _stance(column: Column, row: int) -> list[Any]:
    read = int(column.values[row]), *column.psv[row].tolist(), bool(column.counted[row]), column.quotes.get(row)
    return [*read, row in column.bare or None, column.model_values.get(row)]
