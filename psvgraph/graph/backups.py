"""What a backup holds beside an issue's record, and the issues of earlier releases in the shape of their backups."""

from typing import Any, TypedDict

from psvgraph.domain import Debate
from psvgraph.graph.database import Graph, Rows
from psvgraph.graph.surveys import read_links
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


def old_issues(graph: Graph) -> Rows:
    """Those that are yet to be upgraded."""
    return graph.read("pipeline/upgrade/list")


def read_old(graph: Graph, uid: str) -> dict[str, Any]:
    (content,) = graph.read("pipeline/upgrade/read_issue", uid=uid)
    return content | {
        "arguments": graph.read("pipeline/upgrade/read_arguments", uid=uid),
        "refines": read_alignment(graph, uid)["refines"],
        "same_points": read_links(graph, content["issue"]["name"]),
    }


def give_up_on(graph: Graph, uid: str) -> None:
    graph.write("pipeline/upgrade/give_up", uid=uid)
