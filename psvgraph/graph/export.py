"""Reads an issue back from the graph."""

import json
from collections.abc import Mapping
from typing import Any

import msgspec
import numpy as np

from psvgraph.domain import (
    Argument,
    Concept,
    Corrections,
    Group,
    Grouping,
    Link,
    Outcome,
    PointVectors,
    Separator,
    Vectors,
    Votes,
)
from psvgraph.graph import issues
from psvgraph.graph.database import Graph
from psvgraph.graph.points import read_points
from psvgraph.support import DatabaseError


def read_vectors(graph: Graph, issue: Mapping[str, Any]) -> Vectors:
    """`issue` holds the properties of the issue's node."""
    concepts = msgspec.convert(graph.read("pipeline/export/concepts", uid=issue["uid"]), tuple[Concept, ...])
    column = {concept.name: c for c, concept in enumerate(concepts)}
    rows = graph.read("pipeline/export/arguments", uid=issue["uid"])
    psv = np.empty((len(rows), len(concepts), 3))
    counted = np.zeros(psv.shape[:2], dtype=bool)
    quotes, links, model_values, campaigns = {}, {}, {}, dict[int, list[int]]()
    for position, row in enumerate(rows):
        if not concepts or sorted(row["concepts"]) != sorted(column):
            raise _incomplete(issue)
        psv[position, [column[name] for name in row["concepts"]]] = np.transpose(
            [row["against"], row["neutral"], row["favor"]]
        )
        for name, quote, counts in row["quotes"]:
            quotes[position, column[name]], counted[position, column[name]] = quote, counts
        links.update({(position, column[name]): Link(*how) for name, *how in row["links"]})
        model_values.update({(position, column[name]): value for name, value in row["model_values"]})
        for original in row["copy_of"]:
            campaigns.setdefault(original, [original]).append(position)
    if not rows:
        raise _incomplete(issue)
    arguments = tuple(_argument(row["argument"], issue["columns"]) for row in rows)
    record = {"analyzed_at": issue["analyzed_at"], **json.loads(issue["method"])}
    return Vectors(
        issue["name"],
        issue.get("question"),
        arguments,
        concepts,
        psv,
        counted,
        quotes,
        links,
        tuple(issue["notes"]),
        record,
        poll=issue.get("poll"),
        outcome=msgspec.json.decode(issue.get("psv_outcome", "null"), type=Outcome | None),
        campaigns=tuple(sorted(map(tuple, campaigns.values()), key=lambda rows: (-len(rows), rows[0]))),
        corrections=Corrections.from_json(issue.get("psv_corrections")),
        model_values=model_values,
        survey=issue.get("survey", False),
        follows=issue.get("follows"),
        part_of=issue.get("part_of"),
        position=issue.get("position"),
        asked_after=issue.get("asked_after"),
        not_english=tuple(issue.get("psv_unread_rows", ())),
        skipped=tuple(map(tuple, json.loads(issue.get("psv_skipped", "[]")))),
        separators=msgspec.json.decode(issue.get("psv_separators", "[]"), type=tuple[Separator, ...]),
        on_points=PointVectors.of(*read_points(graph, issue["uid"]), sought=issue.get("psv_points_sought", False)),
    )


def read_grouping(graph: Graph, issue: Mapping[str, Any]) -> Grouping:
    rows = graph.read("pipeline/export/stakeholders", uid=issue["uid"])
    groups = tuple(Group(row["name"], tuple(row["members"])) for row in rows)
    return stored_grouping(issue, groups)


def stored_grouping(issue: Mapping[str, Any], groups: tuple[Group, ...]) -> Grouping:
    details = (tuple(issue.get(key, ())) for key in ("group_notes", "group_concepts", "psv_regrouped"))
    return Grouping(issue["grouped_by"], issue["group_source"], groups, *details)


def _argument(properties: Mapping[str, Any], columns: list[str]) -> Argument:
    cells = {column: properties[column] for column in columns if column in properties}
    votes = msgspec.json.decode(properties.get("psv_votes", "{}"), type=Votes)
    side, author = properties.get("side"), properties.get("author")
    return Argument(
        properties["id"], properties["text"], side, author, cells, votes=votes, row=properties.get("psv_row")
    )


def _incomplete(issue: Mapping[str, Any]) -> DatabaseError:
    return DatabaseError(
        f"The issue {issue['name']!r} lacks arguments or stances: something else changed it in the graph. "
        "Delete it with `psvgraph delete`, and analyse its file again."
    )


def read_issue(graph: Graph, name: str) -> tuple[Vectors, Grouping]:
    """A published issue. It needs no lock: if a run replaces the issue meanwhile, the new one is read."""
    while True:
        issue = issues.require(graph, name)
        try:
            found = read_vectors(graph, issue), read_grouping(graph, issue)
        except Exception:  # What is half deleted can be wrong in any way.
            if issues.find(graph, name) == issue:
                raise
        else:
            if issues.find(graph, name) == issue:
                return found
