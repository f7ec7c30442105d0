"""An issue's record: its readings, judgements, groups and prediction, on a node of their own.

With the arguments, this is all that an issue is read back from. The rest of its graph is drawn from it for people to
query (see `projection`). The parts are the values of `psvgraph.domain` as JSON, so their fields' names must stay.
"""

import base64
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import msgspec
import numpy as np

from psvgraph.domain import (
    EN,
    Argument,
    Debate,
    Grouping,
    Issue,
    Judgements,
    Page,
    Prediction,
    Readings,
    Roster,
    Version,
    Votes,
)
from psvgraph.graph import issues
from psvgraph.graph.database import Graph, Write
from psvgraph.support import DatabaseError, Note


@dataclass(frozen=True)
class _Input:
    """What the nodes of the issue and of its arguments do not say about the debate."""

    arguments: int
    notes: tuple[Note, ...]
    skipped: tuple[tuple[str, str], ...]
    campaigns: tuple[tuple[int, ...], ...]


def write_record(write: Write, issue: Issue, before: Issue | None = None) -> None:
    """Only the parts that differ from those `before`, if the issue is stored already."""
    parts: dict[str, str | None] = {}
    if before is None:
        debate = issue.debate
        parts["input"] = _json(_Input(len(debate.arguments), debate.notes, debate.skipped, issue.roster.campaigns))
        parts["readings"] = _packed(issue.readings)
    for name in ("judgements", "grouping", "prediction", "outcome_model"):
        if before is None or getattr(issue, name) is not getattr(before, name):
            parts[name] = _json(getattr(issue, name))
    uid, revision, _ = issue.version
    if not write("pipeline/records/write", uid=uid, revision=revision, parts=parts)[0]["written"]:
        raise issues.changed_meanwhile(issue.debate.name)


def read_content(graph: Graph, name: str, known: str = "") -> dict[str, Any] | None:
    """The properties of a published issue, of its record and of its arguments unless its uid is `known`.

    It needs no lock. If a run replaces the issue meanwhile, the new one is read.
    """
    while uid := issues.uid_of(graph, name):
        try:
            rows = graph.read("pipeline/records/read", uid=uid, known=known)
        except DatabaseError:  # What is half deleted can be wrong in any way.
            if issues.uid_of(graph, name) == uid:
                raise
        else:
            if issues.uid_of(graph, name) == uid:
                return rows[0]
    return None


def kept_plan(graph: Graph, name: str) -> str | None:
    """The reading plan of the issue or the survey of this name."""
    return next((row["plan"] for row in graph.read("pipeline/records/plan", name=name)), None)


def find_issue(graph: Graph, name: str) -> Issue | None:
    return None if (content := read_content(graph, name)) is None else checked(name, content)


def checked(name: str, content: Mapping[str, Any], known: Issue | None = None) -> Issue:
    """As `decoded`, with an error for the user."""
    try:
        return decoded(content, known)
    except (LookupError, TypeError, ValueError) as error:
        raise DatabaseError(
            f"The issue {name!r} is incomplete: something else changed it in the graph. "
            "Delete it with `psvgraph delete`, and analyse its file again."
        ) from error


def read_issue(graph: Graph, name: str, known: Issue | None = None) -> Issue:
    """Arguments and readings never change under one uid, so they are taken from the `known` issue if it is this one."""
    if (content := read_content(graph, name, known.version.uid if known else "")) is None:
        raise issues.unknown(graph, name)
    return checked(name, content, known if known and known.version.uid == content["issue"]["uid"] else None)


def decoded(content: Mapping[str, Any], known: Issue | None = None) -> Issue:
    """From what `read_content` gave."""
    node, record = content["issue"], content["record"]
    given = msgspec.json.decode(record["input"], type=_Input)
    debate = debate_of(node, content["arguments"], given.notes, given.skipped)
    debate = replace(debate, arguments=known.debate.arguments) if known else debate
    if given.arguments != len(debate.arguments):
        raise ValueError("arguments are missing")
    method = {"analyzed_at": node["analyzed_at"], **json.loads(node["method"])}
    return Issue(
        debate=debate,
        roster=known.roster if known else Roster.of(debate, given.campaigns, method.get("count_copies", False)),
        readings=known.readings if known else _unpacked(record["readings"]),
        judgements=msgspec.json.decode(record["judgements"], type=Judgements),
        record=method,
        version=Version(node["uid"], node["psv_revision"], node.get("fingerprint", "")),
        grouping=msgspec.json.decode(record["grouping"], type=Grouping),
        prediction=msgspec.json.decode(record["prediction"], type=Prediction | None),
        outcome_model=json.loads(record["outcome_model"]),
    )


def debate_of(
    node: Mapping[str, Any],
    arguments: list[dict[str, Any]],
    notes: tuple[Note, ...],
    skipped: tuple[tuple[str, str], ...],
) -> Debate:
    """From the properties of an issue and of its arguments."""
    return Debate(
        node["name"],
        node.get("question"),
        tuple(_argument(each, node["columns"]) for each in arguments),
        notes,
        node.get("poll"),
        survey=node.get("survey", False),
        follows=node.get("follows"),
        part_of=node.get("part_of"),
        position=node.get("position"),
        asked_after=node.get("asked_after"),
        skipped=skipped,
        weighted_by=node.get("weighted_by"),
        plan=node.get("psv_plan"),
        not_english=tuple(node.get("not_english", ())),
        set_aside=tuple(node.get("set_aside", ())),
        to_come=tuple(node.get("psv_to_come", ())),
    )


def _argument(node: Mapping[str, Any], columns: list[str]) -> Argument:
    """One that the user moved to another group shows that in its cell, and keeps the cells of its file apart."""
    cells = json.loads(node["psv_file_cells"]) if "psv_file_cells" in node else node
    return Argument(
        node["id"],
        node["text"],
        node.get("side"),
        node.get("author"),
        {column: cells[column] for column in columns if column in cells},
        votes=msgspec.json.decode(node["psv_votes"], type=Votes) if "psv_votes" in node else {},
        row=node.get("psv_row"),
        weight=node.get("psv_weight"),
        language=node.get("psv_language", EN),
        confidential=node.get("psv_confidential", False),
        pages=msgspec.json.decode(node["psv_pages"], type=tuple[Page, ...]) if "psv_pages" in node else (),
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _packed(readings: Readings) -> str:
    """They are most of the record, and mostly numbers. Each array is its type, its shape and its bytes."""
    packed = msgspec.msgpack.encode(readings, enc_hook=lambda array: (array.dtype.str, array.shape, array.tobytes()))
    return base64.b64encode(zlib.compress(packed, 1)).decode()


def _unpacked(text: str) -> Readings:
    def array(kind: type, value: Any) -> Any:
        dtype, shape, data = value
        return np.frombuffer(data, dtype).reshape(shape)

    try:
        return msgspec.msgpack.decode(zlib.decompress(base64.b64decode(text)), type=Readings, dec_hook=array)
    except zlib.error as error:
        raise ValueError("the readings are damaged") from error
