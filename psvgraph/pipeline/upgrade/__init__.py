"""The one place that reads what earlier releases stored: graph schemas 002 and 003, and backups of version 1 and 2.

They kept stances with the user's corrections worked in, and the corrections as a state. Here the two are parted again,
into readings and a history of one step.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import msgspec

from psvgraph.domain import Group, Grouping, Issue, Outcome, Prediction, Rating, Roster, Version
from psvgraph.graph import issues
from psvgraph.graph.backups import Aligned, give_up_on, read_old
from psvgraph.graph.database import Graph
from psvgraph.graph.records import debate_of
from psvgraph.pipeline.storing import erase_kept_work, store_whole
from psvgraph.pipeline.upgrade.judgements import OldCorrections, typed_notes
from psvgraph.pipeline.upgrade.readings import readings_of
from psvgraph.support import Progress


def upgrade_stored(graph: Graph, old: Mapping[str, Any], progress: Progress) -> None:
    """Put an issue of today's kind in the place of one of the `old_issues`. What a run left unfinished is discarded."""
    if not old["published"]:
        erase_kept_work(old["name"])
        issues.discard(graph, old["uid"])
        return
    with progress.stage(f"Upgrading {old['name']!r}"):
        try:
            store_whole(graph, *upgraded(read_old(graph, old["uid"])), old["family"])
        except (LookupError, TypeError, ValueError):  # Whoever opens it is told that it is incomplete.
            give_up_on(graph, old["uid"])


def old_family(node: Mapping[str, Any], surveys: Iterable[str]) -> str | None:
    """A question that had left its survey lost its fingerprint, and is still named after it. Migration 004 agrees."""
    has_left = node.get("survey") and not node.get("fingerprint")
    return max((name for name in surveys if has_left and node["name"].startswith(f"{name}-")), default=None)


def upgraded(content: Mapping[str, Any]) -> tuple[Issue, Aligned]:
    """From a line of an old backup."""
    node, rows = content["issue"], content["arguments"]
    corrections = OldCorrections(node.get("psv_corrections"))
    input_notes = node.get("psv_input_notes", node["notes"])
    skipped = tuple(map(tuple, json.loads(node.get("psv_skipped", "[]"))))
    debate = debate_of(node, [row["argument"] for row in rows], typed_notes(input_notes), skipped)
    debate = corrections.with_cells_of_the_file(debate)

    campaigns: dict[str, list[int]] = {}
    for position, row in enumerate(rows):
        for original in row["copy_of"]:
            campaigns.setdefault(original, [debate.rows[original]]).append(position)
    record = {"analyzed_at": node["analyzed_at"], "alignment": "paths", **json.loads(node["method"])}
    readings = readings_of(content, record, corrections)
    issue = Issue(
        debate=debate,
        roster=Roster.of(debate, campaigns.values(), record.get("count_copies", False)),
        readings=replace(readings, notes=typed_notes([each for each in node["notes"] if each not in input_notes])),
        judgements=corrections.judgements(node["analyzed_at"]),
        record=record,
        version=Version(node["uid"]),
        grouping=_grouping(node, dict(content["groups"])),
        prediction=_prediction(node, rows),
        outcome_model=node.get("psv_outcome_model"),
    )
    return issue, {"evokes": [row["evokes"] for row in rows], "refines": content["refines"]}


def _grouping(node: Mapping[str, Any], members: Mapping[str, list[int]]) -> Grouping:
    """Where a moved argument had been was not stored."""
    return Grouping(
        by=node["grouped_by"],
        source=node["group_source"],
        groups=tuple(Group(name, tuple(rows)) for name, rows in members.items()),
        notes=typed_notes(node.get("group_notes", [])),
        formed_by=tuple(node.get("group_concepts", ())),
        moved={row: tuple(name for name in members if row in members[name]) for row in node.get("psv_regrouped", ())},
    )


def _prediction(node: Mapping[str, Any], rows: list[dict[str, Any]]) -> Prediction | None:
    if "psv_outcome" not in node:
        return None
    rebuttals: dict[str, list[dict[str, Any]]] = {row["id"]: [] for row in rows}
    for row in rows:
        for other, edge in row["counters"]:
            rebuttals[other].append({**edge, "argument": row["id"]})
    ratings = [
        {**row["on"], "id": row["id"], "rebuttals": sorted(rebuttals[row["id"]], key=lambda each: each["rank"])}
        for row in rows
        if "strength" in row["on"]
    ]
    return Prediction(msgspec.json.decode(node["psv_outcome"], type=Outcome), msgspec.convert(ratings, list[Rating]))
