"""Carries issues to another database, as gzipped JSON Lines: a header, and then one line for each issue."""

import gzip
import json
import os
import uuid
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from psvgraph.chat import answers
from psvgraph.graph import issues
from psvgraph.graph.backups import dump_issue, load_draft
from psvgraph.graph.connection import connect
from psvgraph.graph.database import Graph
from psvgraph.graph.export import read_vectors
from psvgraph.graph.stakeholders import store_groups
from psvgraph.pipeline import memory
from psvgraph.pipeline.settings import names
from psvgraph.pipeline.startup import connect_while, issue_lock
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.support import SILENT, InputError, Progress, write_file

FORMAT_VERSION = 2  # Version 1 has no points.
_KIND = "backup"


def backup(file: str | os.PathLike[str], *, only: Iterable[str] = (), progress: Progress = SILENT) -> list[str]:
    """Write the stored issues, or `only` some, with their corrections. Return their names."""
    earlier = _header(Path(file))
    if Path(file).exists() and earlier is None:
        raise InputError(f"{file} exists, and is not a backup. Choose another name.")
    with connect(progress) as graph:
        asked = (each for name in names(only) for each in issues.questions_of(graph, name) or [name])
        wanted = list(dict.fromkeys(asked)) or [summary.name for summary in issues.summaries(graph)]
        if not wanted:
            raise InputError("There is no issue to back up. Run `psvgraph analyze FILE` first.")
        if lost := [name for name in (earlier or {}).get("issues", []) if name not in wanted]:
            raise InputError(f"{file} is a backup of {lost[0]!r}, which this one would not have. Choose another name.")
        parts = [_line({"psvgraph": _KIND, "format_version": FORMAT_VERSION, "issues": wanted})]
        with progress.stage("Reading the issues", len(wanted)) as advance:
            for name in wanted:
                with issue_lock(name, progress):
                    parts.append(_line(dump_issue(graph, issues.require(graph, name))))
                advance(1)
    write_file(Path(file), b"".join(parts))
    return wanted


def restore(file: str | os.PathLike[str], *, replace: bool = False, progress: Progress = SILENT) -> list[str]:
    """Store the issues of a backup, each whole or not at all, and return their names. No model runs.

    An issue that is there already is left alone if it is the same, and otherwise needs `replace`.
    """
    path = Path(file)
    if (header := _header(path)) is None:
        raise InputError(f"{path} is missing, or is not a file from `psvgraph backup`. Check its name.")
    if header.get("format_version") not in (1, FORMAT_VERSION):
        raise InputError(f"{path} was written by a newer psvgraph. Upgrade, and try again.")
    found = {
        each["issue"]["name"]: each["issue"] for each in _issues(path, header)
    }  # All is read before any is stored.
    with connect_while(lambda: None, progress) as graph:
        stored = {name: issue for name in found if (issue := issues.find(graph, name))}
        same = {name for name, issue in stored.items() if {**issue, "uid": ""} == {**found[name], "uid": ""}}
        if (taken := sorted(stored.keys() - same)) and not replace:
            raise InputError(f"This database has another {', '.join(map(repr, taken))}. Add --replace to overwrite it.")
        with progress.stage("Storing the issues", len(found)) as advance:
            for each in _issues(path, header):
                name = each["issue"]["name"]
                if name in same and not replace:
                    progress.note(f"{name!r} is here already.")
                    with issue_lock(name, progress):
                        issues.discard_drafts(graph, name)
                else:
                    with issue_lock(name, progress):
                        _store(graph, each, path)
                advance(1)
    return list(found)


def _line(content: dict[str, Any]) -> bytes:
    return gzip.compress(f"{json.dumps(content)}\n".encode(), compresslevel=6, mtime=0)


def _store(graph: Graph, content: dict[str, Any], path: Path) -> None:
    uid, name = uuid.uuid4().hex, content["issue"]["name"]
    issue = {**content["issue"], "uid": uid}
    try:
        grouping = load_draft(graph, issue, content)
        analysis = analyze_groups(read_vectors(graph, issue), grouping)
    except (LookupError, TypeError, ValueError) as error:
        issues.discard(graph, uid)
        raise _damaged(path) from error
    memory.erase(name)
    answers.erase(name)
    with graph.transaction() as transaction:
        issues.publish(transaction, uid, name, {}, len(content["arguments"]))
        store_groups(transaction, uid, analysis)
    issues.discard_drafts(graph, name)


def _header(path: Path) -> dict[str, Any] | None:
    try:
        with gzip.open(path) as stream:
            header = json.loads(stream.readline())
    except (OSError, EOFError, ValueError, zlib.error):
        return None
    return header if isinstance(header, dict) and header.get("psvgraph") == _KIND else None


def _issues(path: Path, header: dict[str, Any]) -> Iterator[dict[str, Any]]:
    try:
        with gzip.open(path) as stream:
            stream.readline()
            for name, line in zip(header["issues"], stream, strict=True):
                content = json.loads(line)
                if content["issue"]["name"] != name:
                    raise ValueError(name)
                yield content
    except (OSError, EOFError, LookupError, TypeError, ValueError, zlib.error) as error:
        raise _damaged(path) from error


def _damaged(path: Path) -> InputError:
    return InputError(f"{path} is damaged or cut short. Copy it again, or make a new backup.")
