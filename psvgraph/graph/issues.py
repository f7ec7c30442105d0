"""The life of an issue in the graph: a draft, then published, then deleted.

A run builds a draft, whose nodes have no public labels, and publishes it in one transaction. So a run that
fails or is killed leaves nothing half-done in sight, and the issue that it would have replaced stays whole.
"""

import json
import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from psvgraph.domain import Debate
from psvgraph.graph.database import Graph, Transaction
from psvgraph.support import ROWS, DatabaseError, InputError, batches, notes_for


@dataclass(frozen=True)
class IssueSummary:
    """One line of `psvgraph list`."""

    name: str
    question: str | None
    arguments: int
    concepts: int
    stance_model: str
    analyzed_at: str
    part_of: str | None = None
    position: int | None = None


def open_draft(graph: Graph, debate: Debate, code: str = "") -> str:
    """Store the arguments under a new draft, and return its uid. `code` stamps the stances that it will get."""
    uid = uuid.uuid4().hex
    columns = list(dict.fromkeys(column for argument in debate.arguments for column in argument.columns))
    graph.write(
        "pipeline/issues/create_draft",
        uid=uid,
        name=debate.name,
        question=debate.question,
        columns=columns,
        notes=notes_for("analyst", debate.notes),
        poll=debate.poll,
        code=code,
    )
    rows = [
        {
            **a.columns,
            "id": a.id,
            "text": a.text,
            "side": a.side,
            "author": a.author,
            "psv_position": position,
            "psv_row": a.row,
            "psv_votes": json.dumps(a.votes) if a.votes else None,
        }
        for position, a in enumerate(debate.arguments)
    ]
    for batch in batches(rows):
        graph.write("pipeline/issues/add_arguments", uid=uid, arguments=batch)
    return uid


def draft(graph: Graph, name: str, uid: str) -> dict[str, Any]:
    """The properties of a draft."""
    for version in graph.read("pipeline/issues/versions", name=name):
        if version["uid"] == uid:
            return dict(version["properties"])
    raise _changed(name)


def publish(transaction: Transaction, uid: str, name: str, record: Mapping[str, Any], arguments: int) -> None:
    """Put a finished draft of so many arguments in the place of the issue of its name, which becomes a draft."""
    transaction.run("pipeline/issues/withdraw", name=name)
    # A command with another home does not share our lock, and may have taken this draft for an abandoned one.
    if transaction.run("pipeline/issues/publish", uid=uid, record=dict(record))[0]["published"] != arguments:
        raise _changed(name)


def discard(graph: Graph, uid: str) -> None:
    """Delete a draft, and the concepts that only its text gave."""
    while graph.write("pipeline/issues/delete_arguments", uid=uid, limit=ROWS)[0]["deleted"]:
        pass
    with graph.transaction() as transaction:  # Together: once the draft is gone, no later run would clean up.
        transaction.run("pipeline/issues/delete_issue", uid=uid)
        transaction.run("pipeline/issues/delete_unused_concepts")


def discard_drafts(graph: Graph, name: str) -> None:
    for version in graph.read("pipeline/issues/versions", name=name):
        if not version["published"]:
            discard(graph, version["uid"])


def delete(graph: Graph, name: str) -> None:
    """Delete an issue with all that was learnt about it, unfinished runs included."""
    if not graph.read("pipeline/issues/versions", name=name):
        raise _unknown(graph, name)
    with graph.transaction() as transaction:
        transaction.run("pipeline/issues/withdraw", name=name)
        transaction.run("pipeline/stakeholders/delete", name=name)
    discard_drafts(graph, name)


def find(graph: Graph, name: str) -> dict[str, Any] | None:
    """The properties of the published issue of this name, if there is one."""
    versions = graph.read("pipeline/issues/versions", name=name)
    return next((version["properties"] for version in versions if version["published"]), None)


def require(graph: Graph, name: str) -> dict[str, Any]:
    properties = find(graph, name)
    if properties is None:
        raise _unknown(graph, name)
    return properties


def summaries(graph: Graph) -> list[IssueSummary]:
    return [IssueSummary(**row) for row in graph.read("pipeline/issues/list")]


def questions_of(graph: Graph, survey: str) -> list[str]:
    """The names of a survey's issues, in the order of its file."""
    own = [each for each in summaries(graph) if each.part_of == survey]
    return [each.name for each in sorted(own, key=lambda each: each.position or 0)]


def _changed(name: str) -> DatabaseError:
    return DatabaseError(f"Another command changed {name!r} during this run. Run it again when that one has finished.")


def _unknown(graph: Graph, name: str) -> InputError:
    if questions := questions_of(graph, name):
        listed = "".join(f"\n  {each}" for each in questions)
        return InputError(f"{name!r} is a survey, and this takes one issue. Name one of its questions:{listed}")
    names = ", ".join(repr(summary.name) for summary in summaries(graph))
    advice = f"The stored issues are: {names}." if names else "Run `psvgraph analyze FILE` first."
    return InputError(f"There is no issue named {name!r}. {advice}")


def names_in(graph: Graph, name: str) -> dict[str, list[str]]:
    """The stored names of each kind that a ready-made query may be given, with this issue."""
    (found,) = graph.read("pipeline/issues/names", name=name) or [{}]
    return {"issue": [summary.name for summary in summaries(graph)], **found, "other": found.get("group", [])}
