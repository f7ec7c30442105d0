"""Draws an analysis as the nodes and edges of docs/reference/graph.md. Nothing is ever counted from them.

Given the vectors that the graph showed `before`, only what has changed is written. That makes a correction quick.
"""

import json
from dataclasses import asdict

from psvgraph.domain import Analysis, Issue, Vectors
from psvgraph.graph.database import Transaction, Write
from psvgraph.graph.projection.concepts import show_concepts
from psvgraph.graph.projection.groups import show_group_findings, show_groups
from psvgraph.graph.projection.points import show_points
from psvgraph.support import batches, notes_for


def show_stances(write: Write, issue: Issue, analysis: Analysis, before: Vectors | None = None) -> None:
    """With the properties of the issue and the cells of its arguments. A draft holds all this out of sight."""
    uid = issue.version.uid
    write("pipeline/issues/update", uid=uid, properties=_properties(issue, analysis))
    _show_cells(write, issue, analysis, before)
    show_concepts(write, uid, analysis, before)
    show_points(write, uid, analysis, before)


def show_findings(transaction: Transaction, issue: Issue, analysis: Analysis, same_groups: bool = False) -> None:
    """What is public as soon as it is there: the groups, their findings, and the ties to other questions."""
    if not same_groups:
        show_groups(transaction, issue.version.uid, analysis)
    show_group_findings(transaction, issue.version.uid, analysis)
    if issue.debate.part_of:
        transaction.run("pipeline/surveys/add_links", uid=issue.version.uid)


def show_ratings(write: Write, issue: Issue, vectors: Vectors, before: Vectors | None = None) -> None:
    """How persuasive each argument is, and what counters it on which concepts."""
    rows = []
    for rating in issue.prediction.ratings if issue.prediction else ():
        clashes = [vectors.clash(rating.id, each.argument) for each in rating.rebuttals]
        if before is None or clashes != [before.clash(rating.id, each.argument) for each in rating.rebuttals]:
            rows.append(row := asdict(rating))
            for rebuttal, concepts in zip(row["rebuttals"], clashes, strict=True):
                rebuttal["concepts"] = concepts
    for batch in batches(rows):
        write("pipeline/outcome/set_standings", uid=issue.version.uid, arguments=batch)


def _properties(issue: Issue, analysis: Analysis) -> dict[str, object]:
    method, grouping, outcome = dict(issue.record), analysis.grouping, analysis.outcome
    return {
        "analyzed_at": method.pop("analyzed_at"),
        "stance_model": method["stance_model"],
        "method": json.dumps(method),
        "fingerprint": issue.version.fingerprint or None,
        "notes": notes_for("analyst", analysis.debate.notes),
        "without_view": list(analysis.coverage.without_view),
        "grouped_by": grouping.by,
        "group_source": grouping.source,
        "group_notes": notes_for("analyst", grouping.notes),
        "group_concepts": list(grouping.formed_by),
        "likely_winner": outcome and outcome.likely_winner,
        "win_probability": outcome and outcome.probability,
        "too_close_to_call": outcome and outcome.too_close_to_call,
        "psv_same": list(map(" ".join, issue.readings.same_points)),
    }


def _show_cells(write: Write, issue: Issue, vectors: Vectors, before: Vectors | None) -> None:
    """The cells of the arguments that the user moved to other groups, or back."""
    rows = []
    in_file = issue.debate.arguments
    for given, old, new in zip(in_file, before.arguments if before else in_file, vectors.arguments, strict=True):
        if old.columns != new.columns:
            kept = None if new.columns == given.columns else json.dumps(given.columns)
            rows.append([new.id, {**dict.fromkeys(old.columns), **new.columns, "psv_file_cells": kept}])
    if rows:
        write("pipeline/issues/update_arguments", uid=issue.version.uid, arguments=rows)
