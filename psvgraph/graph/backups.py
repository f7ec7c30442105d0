"""What a backup holds of an issue beside its record: how its arguments are aligned with ConceptNet."""

from typing import Any, TypedDict

from psvgraph.domain import Debate
from psvgraph.graph.database import Graph
from psvgraph.support import batches

_ARGUMENTS_AT_ONCE = 250


class Aligned(TypedDict):
    """`evokes` has each argument's edges, as a concept's name and properties. `refines` has broader concepts."""

    evokes: list[list[tuple[str, dict[str, Any]]]]
    refines: dict[str, list[str]]


def read_alignment(graph: Graph, uid: str) -> Aligned:
    (row,) = graph.read("pipeline/backup/read_alignment", uid=uid)
    return {"evokes": row["evokes"], "refines": dict(row["refines"])}


def store_alignment(graph: Graph, uid: str, debate: Debate, aligned: Aligned) -> None:
    rows = list(zip((argument.id for argument in debate.arguments), aligned["evokes"], strict=True))
    for batch in batches(rows, _ARGUMENTS_AT_ONCE):
        used = sorted({name for _, edges in batch for name, _ in edges})
        concepts = [{"name": name, "refines": each} for name in used for each in aligned["refines"].get(name, [""])]
        # Together, or another run's clean-up could delete new concepts while nothing evokes them yet.
        with graph.transaction() as transaction:
            transaction.run("pipeline/align/add_text_concepts", concepts=concepts)
            transaction.run("pipeline/backup/add_evocations", uid=uid, arguments=batch)
