"""The life of an issue in the graph: a draft, then published, then deleted.

A run builds a draft, whose nodes have no public labels, and publishes it in one transaction. So a run that
fails or is killed leaves nothing half-done in sight, and the issue that it would have replaced stays whole.

Each issue is of a *family*, which has the name of its survey or else its own. A question that leaves its survey stays
in the family, so that a removal or a deletion still reaches it.
"""

import json
import uuid
from dataclasses import dataclass
from typing import NamedTuple

from psvgraph.domain import Debate, Roster
from psvgraph.graph.database import Graph, Transaction
from psvgraph.support import ROWS, DatabaseError, InputError, batches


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


class Entry(NamedTuple):
    """A published issue, or a draft."""

    uid: str
    name: str
    family: str
    part_of: str | None
    published: bool


def open_draft(graph: Graph, debate: Debate, family: str | None = None) -> str:
    """Store the arguments under a new draft, and return its uid."""
    uid = uuid.uuid4().hex
    as_they_are = ("name", "question", "poll", "survey", "follows", "part_of", "position", "asked_after", "weighted_by")
    issue = {
        **{key: getattr(debate, key) for key in as_they_are},
        "uid": uid,
        "psv_family": debate.part_of or family or debate.name,
        "psv_plan": debate.plan,
        "psv_to_come": list(debate.to_come),
        "columns": list(dict.fromkeys(column for argument in debate.arguments for column in argument.columns)),
        "not_english": list(debate.not_english),
        "set_aside": list(debate.set_aside),
    }
    graph.write("pipeline/issues/create_draft", issue=issue)
    rows = [
        {
            **argument.columns,
            "id": argument.id,
            "text": argument.text,
            "side": argument.side,
            "author": argument.author,
            "psv_position": position,
            "psv_row": argument.row,
            "psv_weight": argument.weight,
            "psv_language": argument.language,
            "psv_confidential": argument.confidential or None,
            "psv_pages": json.dumps(argument.pages) if argument.pages else None,
            "psv_votes": json.dumps(argument.votes) if argument.votes else None,
        }
        for position, argument in enumerate(debate.arguments)
    ]
    for batch in batches(rows):
        graph.write("pipeline/issues/add_arguments", uid=uid, arguments=batch)
    return uid


def store_roster(graph: Graph, uid: str, debate: Debate, roster: Roster) -> None:
    """Each argument's respondent and voice, and the campaigns, in the place of any that the draft had."""
    ids = [argument.id for argument in debate.arguments]
    original = {copy: ids[rows[0]] for rows in roster.campaigns for copy in rows[1:]}
    merged = [rows for rows in roster.campaigns if roster.voice[rows[0]] not in (None, roster.respondent[rows[0]])]
    campaign = {row: number for number, rows in enumerate(merged, start=1) for row in rows}
    rows = [
        {
            "id": id,
            "keys": {"respondent": roster.respondent[row], "voice": roster.voice[row], "campaign": campaign.get(row)},
            "copy_of": original.get(row),
        }
        for row, id in enumerate(ids)
    ]
    for batch in batches(rows):
        graph.write("pipeline/issues/set_roster", uid=uid, arguments=batch)


def publish(transaction: Transaction, uid: str, debate: Debate) -> None:
    """Put a finished draft in the place of the issue of its name, which becomes a draft."""
    transaction.run("pipeline/issues/withdraw", name=debate.name)
    # A command with another home does not share our lock, and may have taken this draft for an abandoned one.
    if transaction.run("pipeline/issues/publish", uid=uid)[0]["published"] != len(debate.arguments):
        raise changed_meanwhile(debate.name)


def discard(graph: Graph, uid: str) -> None:
    """Delete a draft, and the concepts that only its text gave."""
    while graph.write("pipeline/issues/delete_arguments", uid=uid, limit=ROWS)[0]["deleted"]:
        pass
    with graph.transaction() as transaction:  # Together: once the draft is gone, no later run would clean up.
        transaction.run("pipeline/issues/delete_issue", uid=uid)
        transaction.run("pipeline/issues/delete_unused_concepts")


def discard_drafts(graph: Graph, name: str) -> None:
    for entry in entries(graph, name):
        if entry.name == name and not entry.published:
            discard(graph, entry.uid)


def delete(graph: Graph, name: str) -> None:
    """Delete an issue with all that was learnt about it, unfinished runs included."""
    with graph.transaction() as transaction:
        transaction.run("pipeline/issues/withdraw", name=name)
        transaction.run("pipeline/stakeholders/delete", name=name)
    discard_drafts(graph, name)


def rename(graph: Graph, names: dict[str, str]) -> None:
    """Give issues and surveys other names, all at once. `names` maps the old to the new, so two can swap."""
    found = {entry for name in names for entry in entries(graph, name) if entry.published}
    with graph.transaction() as transaction:
        for entry in found:
            old = {"name": entry.name, "psv_family": entry.family, "part_of": entry.part_of}
            new = {key: names[name] for key, name in old.items() if name in names}
            transaction.run("pipeline/issues/update", uid=entry.uid, properties={**new, "fingerprint": None})


def entries(graph: Graph, name: str) -> list[Entry]:
    """Those of this name, and those of the family of this name. The published come first, in the order of the file."""
    return [Entry(**row) for row in graph.read("pipeline/issues/versions", name=name)]


def family_of(graph: Graph, name: str) -> str:
    return next((entry.family for entry in entries(graph, name)), name)


def uid_of(graph: Graph, name: str) -> str | None:
    """That of the published issue of this name, if there is one."""
    return next((entry.uid for entry in entries(graph, name) if entry.published and entry.name == name), None)


def questions_of(graph: Graph, survey: str) -> list[str]:
    """The names of a survey's issues, in the order of its file."""
    return [entry.name for entry in entries(graph, survey) if entry.published and entry.part_of == survey]


def summaries(graph: Graph) -> list[IssueSummary]:
    return [IssueSummary(**row) for row in graph.read("pipeline/issues/list")]


def names_in(graph: Graph, name: str) -> dict[str, list[str]]:
    """The stored names of each kind that a ready-made query may be given, with this issue."""
    (found,) = graph.read("pipeline/issues/names", name=name) or [{}]
    return {"issue": [summary.name for summary in summaries(graph)], **found, "other": found.get("group", [])}


def changed_meanwhile(name: str) -> DatabaseError:
    return DatabaseError(f"Another command changed {name!r} during this run. Run it again when that one has finished.")


def unknown(graph: Graph, name: str) -> InputError:
    if questions := questions_of(graph, name):
        listed = "".join(f"\n  {each}" for each in questions)
        return InputError(f"{name!r} is a survey, and this takes one issue. Name one of its questions:{listed}")
    names = ", ".join(repr(summary.name) for summary in summaries(graph))
    advice = f"The stored issues are: {names}." if names else "Run `psvgraph analyze FILE` first."
    return InputError(f"There is no issue named {name!r}. {advice}")
