"""Carries issues to another database, as gzipped JSON Lines: a header, and then one line for each issue."""

import gzip
import json
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from psvgraph.domain import Issue
from psvgraph.graph import issues
from psvgraph.graph.backups import Aligned, read_alignment
from psvgraph.graph.records import checked, decoded, read_content, read_issue
from psvgraph.pipeline import written
from psvgraph.pipeline.startup import connect, connect_while, family_lock
from psvgraph.pipeline.storing import erase_kept_work, store_whole
from psvgraph.pipeline.upgrade import old_family, upgraded
from psvgraph.support import SILENT, File, InputError, Progress, as_tuple

FORMAT_VERSION = 3
_KIND = "backup"
_GZIP = b"\x1f\x8b"


def backup(file: File, *, only: Iterable[str] = (), progress: Progress = SILENT) -> list[str]:
    """Write the stored issues, or `only` some, with their corrections. Return their names."""
    earlier = _header(Path(file))
    if Path(file).exists() and earlier is None:
        raise InputError(f"{file} exists, and is not a backup. Choose another name.")
    with connect(progress) as graph:
        asked = (each for name in as_tuple(only) for each in issues.questions_of(graph, name) or [name])
        wanted = list(dict.fromkeys(asked)) or [summary.name for summary in issues.summaries(graph)]
        if not wanted:
            raise InputError("There is no issue to back up. Run `psvgraph analyze FILE` first.")
        if lost := [name for name in (earlier or {}).get("issues", []) if name not in wanted]:
            raise InputError(f"{file} is a backup of {lost[0]!r}, which this one would not have. Choose another name.")
        parts = [_line({"psvgraph": _KIND, "format_version": FORMAT_VERSION, "issues": wanted})]
        with progress.stage("Reading the issues", len(wanted)) as advance:
            for name in wanted:
                with family_lock(issues.family_of(graph, name), progress):
                    if (content := read_content(graph, name)) is None:
                        raise issues.unknown(graph, name)
                    aligned = read_alignment(graph, checked(name, content).version.uid)
                    parts.append(_line({**content, "alignment": aligned}))
                advance(1)
    written.write(written.Written(str(file), tuple(wanted), _KIND), b"".join(parts))
    return wanted


def restore(file: File, *, replace: bool = False, progress: Progress = SILENT) -> list[str]:
    """Store the issues of a backup, each whole or not at all, and return their names. No model runs.

    An issue that is there already is left alone if it is the same, and otherwise needs `replace`.
    """
    path = Path(file)
    if (header := _header(path)) is None:
        if path.is_file() and path.read_bytes().startswith(_GZIP):
            raise _damaged(path)
        raise InputError(f"{path} is missing, or is not a file from `psvgraph backup`. Check its name.")
    if header.get("format_version") not in range(1, FORMAT_VERSION + 1):
        raise InputError(f"{path} was written by a newer psvgraph. Upgrade, and try again.")
    found = _issues(path, header)
    with connect_while(lambda: None, progress) as graph:
        stored = {name: read_issue(graph, name) for name in found if issues.uid_of(graph, name)}
        taken = [name for name, issue in stored.items() if _state(issue) != _state(found[name][0])]
        if taken and not replace:
            raise InputError(
                f"This database has another {', '.join(map(repr, taken))}.", "Add {replace} to overwrite it."
            )
        with progress.stage("Storing the issues", len(found)) as advance:
            for name, (issue, aligned, family) in found.items():
                with family_lock(family, progress):
                    if name in stored and not replace:
                        progress.note(f"{name!r} is here already.")
                        issues.discard_drafts(graph, name)
                    else:
                        erase_kept_work(name)
                        store_whole(graph, issue, aligned, family)
                if name in stored and len(stored[name].judgements.removed) > len(issue.judgements.removed):
                    progress.note(
                        f"The backup of {name!r} is older than a removal, so those answers are back. Remove them again."
                    )
                advance(1)
    return list(found)


def _state(issue: Issue) -> object:
    """Enough to tell whether two are the same."""
    return issue.debate, issue.record, issue.judgements, issue.grouping, issue.prediction


def _line(content: dict[str, Any]) -> bytes:
    return gzip.compress(f"{json.dumps(content)}\n".encode(), compresslevel=6, mtime=0)


def _header(path: Path) -> dict[str, Any] | None:
    try:
        with gzip.open(path) as stream:
            header = json.loads(stream.readline())
    except (OSError, EOFError, ValueError, zlib.error):
        return None
    return header if isinstance(header, dict) and header.get("psvgraph") == _KIND else None


def _issues(path: Path, header: dict[str, Any]) -> dict[str, tuple[Issue, Aligned, str]]:
    """By name, each with its alignment and its family."""
    found, is_current = {}, header["format_version"] == FORMAT_VERSION
    try:
        _, *contents = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
        surveys = {content["issue"].get("part_of") for content in contents} - {None}
        for name, content in zip(header["issues"], contents, strict=True):
            issue, aligned = (decoded(content), content["alignment"]) if is_current else upgraded(content)
            if issue.debate.name != name:
                raise ValueError(name)
            family = content["issue"].get("psv_family") or issue.debate.part_of or old_family(content["issue"], surveys)
            found[name] = issue, aligned, family or name
    except (OSError, EOFError, LookupError, TypeError, ValueError, zlib.error) as error:
        raise _damaged(path) from error
    return found


def _damaged(path: Path) -> InputError:
    return InputError(f"{path} is damaged or cut short. Copy it again, or make a new backup.")
