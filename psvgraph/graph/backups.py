"""All of an issue as plain data, out of the graph and back into a draft."""

from typing import Any

from psvgraph.domain import Group, Grouping
from psvgraph.graph.database import Graph
from psvgraph.graph.export import read_grouping, stored_grouping
from psvgraph.graph.points import dump_points, load_points
from psvgraph.graph.surveys import read_links, store_links
from psvgraph.support import batches

_ARGUMENTS_AT_ONCE = 250


def dump_issue(graph: Graph, issue: dict[str, Any]) -> dict[str, Any]:
    """The findings are left out, since they follow from the rest."""
    (signature,) = graph.read("pipeline/backup/read_concepts", uid=issue["uid"])
    arguments = graph.read("pipeline/backup/read_arguments", uid=issue["uid"])
    groups = {group.name: group.members for group in read_grouping(graph, issue).groups}
    return {
        "issue": issue,
        "perspectives": signature["perspectives"],
        "refines": dict(signature["refines"]),
        "arguments": arguments,
        "groups": groups,
        "points": dump_points(graph, issue["uid"]),
        "same_points": read_links(graph, issue["name"]),
    }


def load_draft(graph: Graph, issue: dict[str, Any], content: dict[str, Any]) -> Grouping:
    """Store what `dump_issue` gave under the uid of `issue`, and return its groups."""
    uid = issue["uid"]
    graph.write("pipeline/backup/add_issue", issue=issue)
    for batch in batches(content["arguments"], _ARGUMENTS_AT_ONCE):
        for row in batch:
            row["argument"]["psv_issue"] = uid
        # Together, or another run's clean-up could delete new concepts while nothing evokes them yet.
        used = {concept for row in batch for kind in ("evokes", "stances") for concept, _ in row[kind]}
        with graph.transaction() as transaction:
            concepts = [
                {"name": c, "refines": parent} for c in sorted(used) for parent in content["refines"].get(c, [None])
            ]
            transaction.run("pipeline/align/add_text_concepts", concepts=concepts)
            transaction.run("pipeline/backup/add_arguments", uid=uid, arguments=batch)
    for batch in batches([{key: row[key] for key in ("id", "counters", "copy_of")} for row in content["arguments"]]):
        graph.write("pipeline/backup/add_links", uid=uid, arguments=batch)
    graph.write("pipeline/signature/store_signature", uid=uid, perspectives=content["perspectives"])
    load_points(graph, uid, content.get("points", []))
    store_links(graph, uid, content.get("same_points", []))
    groups = tuple(Group(group, tuple(members)) for group, members in content["groups"].items())
    return stored_grouping(issue, groups)
