"""Kialo's text export: a numbered tree of claims, each for or against its parent."""

import re
from pathlib import Path

from psvgraph.stages.read.source import Source
from psvgraph.stages.read.table import Row, Table
from psvgraph.support import Note, first_few, note

_CLAIM = re.compile(r"[ \t]*((?:\d+\.)+)(?:\s+|$)(?:(pro|con|thesis):)?(.*)", re.IGNORECASE)
_FIRST_CLAIM = re.compile(r"^[ \t]*1\.1\.\s+(pro|con|thesis):", re.IGNORECASE | re.MULTILINE)
_LINK = re.compile(r"\[([^][]*)\]\((?:\\.|[^\s()\\]|\([^\s()]*\))*\)")
_ESCAPE = re.compile(r"\\([][()*_#>\\])")
_COLUMNS = ("id", "side", "issue", "text")


def is_kialo(text: str) -> bool:
    start = text[:20_000]
    return bool(
        _FIRST_CLAIM.search(start) and ("Discussion Title:" in start or _CLAIM.match(start.lstrip().split("\n")[0]))
    )


def kialo_source(path: Path, text: str, notes: list[Note]) -> Source:
    """Each thesis is an issue. A claim is for it if the chain up to it has an even number of cons."""
    known: dict[str, tuple[str, bool | None]] = {}
    rows, skipped, orphans, thesis = [], {}, [], ""
    for line, number, label, written in _claims(text):
        claim = _ESCAPE.sub(r"\1", _LINK.sub(r"\1", written)).strip()
        if label in ("pro", "con"):
            thesis, parent = known.get(number.rpartition(".")[0], (thesis, None))
            is_for = None if parent is None else parent == (label == "pro")
            if claim.startswith("-> See"):
                skipped[line] = "a link to another claim"
            elif is_for is None:
                orphans.append(line)
        else:
            thesis, is_for = " ".join(claim.split()), True
            skipped[line] = "a thesis, which is the issue"
        known[number] = thesis, is_for
        side = "" if is_for is None else "pro" if is_for else "con"
        rows.append(Row(line, dict(zip(_COLUMNS, (number, side, thesis, claim), strict=True))))
    if orphans:
        says = "Claims whose chain of parents is broken have no side: rows {rows}."
        notes.append(note("sides", says, rows=first_few(orphans)))
    return Source("Kialo", Table(path, _COLUMNS, tuple(rows), tuple(notes)), skipped=skipped)


def _claims(text: str) -> list[tuple[int, str, str, str]]:
    """The line, number, label and text of each. A text may run on over several lines."""
    claims: list[tuple[int, str, str, list[str]]] = []
    lines = text.split("\n")
    numbers = {found[1] for found in map(_CLAIM.match, lines) if found}
    for line, written in enumerate(lines, start=1):
        if written.strip() == "Sources:":
            break
        found = _CLAIM.match(written)
        if found and (found[2] or not claims or _is_next_thesis(found[1], claims[-1][1], numbers)):
            claims.append((line, found[1].rstrip("."), (found[2] or "").lower(), [found[3]]))
        elif claims:
            claims[-1][3].append(written)
    return [(line, number, label, "\n".join(parts)) for line, number, label, parts in claims]


def _is_next_thesis(number: str, previous: str, numbers: set[str]) -> bool:
    """Any other numbered line with no label is a list within a claim."""
    return f"{number}1." in numbers and number.split(".")[0] != previous.split(".")[0] and number != "1."
