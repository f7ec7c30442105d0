"""The review spreadsheet: out with the model's answers, and back with the user's."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import CONCEPT, POINT, Analysis, Finder, StanceTable, digest
from psvgraph.report.spreadsheet import to_csv, to_xlsx
from psvgraph.stages.corrections.edits import Edits
from psvgraph.stages.read.table import Row, Table, read_table
from psvgraph.support import InputError, write_file
from psvgraph.support.contacts import mask

ANSWER = "your answer"
_HEADER = ("kind", "id", "concept", "text", "quote", "model", ANSWER, "you can write", "key")
_HINTS = {
    "concept": "ok, drop, rename to NAME, or merge with NAME",
    "add": "a concept to add",
    "stance": "ok, against, neutral or for",
    "point": "ok, drop, reword to STATEMENT, or merge with NUMBER",
    "add point": "a statement to add",
    "point stance": "ok, makes, silent or denies",
    "group": "ok, none, or groups with ; between them",
}
# The kinds of row for each kind of perspective: one of them, a new one, and a stance on one.
_ROWS = {POINT: ("point", "add point", "point stance"), CONCEPT: ("concept", "add", "stance")}
_BLANK_ROWS = 3
_CHANGE = re.compile(r"(?:(rename|reword)(?: to| as)?|merge(?: with| into)?)\b[:\s]+(.+)", re.IGNORECASE)


def write_review(analysis: Analysis, file: Path, sample: int) -> Path:
    if file.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"A review sheet cannot be named {file.name}. End its name in .xlsx or .csv.")
    if sample < 0:
        raise InputError("The sample cannot be below zero. Give --sample a number such as 100.")
    if file.exists():
        raise InputError(f"{file} exists, and may hold your answers. Delete it, or choose another name with --out.")
    rows = [_HEADER, *_rows(analysis, sample)]
    return write_file(file, to_xlsx(rows) if file.suffix.lower() == ".xlsx" else to_csv(rows))


def read_review(analysis: Analysis, file: Path, edits: Edits) -> None:
    """Add the sheet's answers to `edits`. An empty one changes nothing, and does not count as checked."""
    table = read_table(file)
    if not all(map(table.find, ("kind", ANSWER))):
        raise InputError(f"{file} lacks the column 'kind' or {ANSWER!r}. Fill in a sheet from `psvgraph review`.")
    answered = [row for row in table.rows if _cell(table, row, ANSWER)]
    if not answered:
        raise InputError(f"{file} has no answers. Write them in the column {ANSWER!r}, and save the file.")
    keys = {_key(argument.id, argument.text): argument.id for argument in analysis.arguments}
    # Ids shift when a file without them grows, so the text alone finds an argument that has no twin.
    keys |= {
        f"k{text}": analysis.arguments[rows[0]].id
        for text, rows in Finder(analysis.arguments).rows.items()
        if len(rows) == 1
    }
    for row in answered:
        try:
            _take(analysis, table, row, keys, edits)
        except InputError as error:
            raise InputError(f"Row {row.number} of {file}: {error} Nothing was changed.") from None


def _rows(analysis: Analysis, sample: int) -> Iterator[list[str]]:
    """Stances are drawn from pairs not checked before: where the concept is named, or the point is made or denied."""

    def line(kind: str, name: str = "", row: int | None = None, quote: str = "", said: str = "") -> list[str]:
        if row is None:
            return [kind, said, name, "", mask(quote), "", "", _HINTS[kind], ""]
        argument = analysis.arguments[row]
        return [
            kind,
            argument.id,
            name,
            mask(argument.text),
            mask(quote),
            said,
            "",
            _HINTS[kind],
            _key(argument.id, argument.text),
        ]

    def sampled(table: StanceTable, fit: NDArray[np.bool_], random: np.random.Generator) -> Iterator[list[str]]:
        for place in table.model_values:
            fit[place] = False
        for rows in analysis.campaigns:
            fit[list(rows[1:])] = False
        for row, c in random.permutation(np.argwhere(fit))[:sample].tolist():
            kind, name = table.perspectives[c].kind, table.perspectives[c].name
            yield line(
                _ROWS[kind][2], name, row, table.quotes.get((row, c), ""), kind.stances[table.values[row, c] + 1]
            )

    for number, point in enumerate(analysis.points, start=1):
        yield line("point", point.text, quote=point.quotes[0].text if point.quotes else "", said=str(number))
    yield from [line("add point")] * _BLANK_ROWS
    yield from (line("concept", concept.name) for concept in analysis.concepts)
    yield from [line("add")] * _BLANK_ROWS
    points, random = analysis.point_table, np.random.default_rng(len(analysis.model_values))
    yield from sampled(points, points.counted.copy(), np.random.default_rng(len(points.model_values)))
    yield from sampled(analysis.table, analysis.named, random)
    groups = analysis.memberships()
    for row in sorted(random.permutation(len(analysis.arguments))[:sample].tolist()):
        yield line("group", row=row, said="; ".join(groups[row]) or "none")


def _take(analysis: Analysis, table: Table, row: Row, keys: dict[str, str], edits: Edits) -> None:
    kind, name, key, answer = (_cell(table, row, column) for column in ("kind", "concept", "key", ANSWER))
    kind, agrees = kind.lower(), answer.lower() == "ok"
    if kind not in _HINTS:
        raise InputError(f"There is no kind {kind!r}. Write one of: {', '.join(_HINTS)}.")
    key = key if key in keys else key.partition("-")[0]
    if key and key not in keys:
        raise InputError("Its argument was changed or removed since the sheet was made. Delete the row.")
    id = keys[key] if key else _cell(table, row, "id")
    if kind == "group":
        edits.groups.update({} if agrees else {id: answer.split(";")})
        return
    of = POINT if kind in _ROWS[POINT] else CONCEPT
    whole, new, judged = (kind == each for each in _ROWS[of])
    changes, shown = (edits.points, analysis.point_table) if of == POINT else (edits.concepts, analysis.table)
    # The sheet may be older than a change to its perspectives, as when it is brought back twice.
    done, outdated = analysis.corrections.points if of == POINT else analysis.corrections, name not in shown.column
    if outdated and (name in done.dropped or (whole and done.is_merged(name))):
        if whole and not (agrees or answer.lower().startswith("drop" if name in done.dropped else "merge")):
            raise InputError(f"{name!r} was dropped or merged since the sheet was made. Delete the row.")
        return
    if outdated and not done.is_merged(name):
        name = done.names.get(name, name)
    if new:
        changes.add += [] if agrees else [answer]
    elif judged and (stance := _cell(table, row, "model") if agrees else answer.lower()) in of.stances:
        changes.stances.append((id, name, stance, bool(key)))
    elif whole and answer.lower() == "drop":
        changes.drop.append(name)
    elif whole and (change := _CHANGE.fullmatch(answer)):
        # A number is the sheet's own: the points may have other ranks by now.
        numbered = (each for each in table.rows if _cell(table, each, "kind") == kind == "point")
        other = next((_cell(table, r, "concept") for r in numbered if _cell(table, r, "id") == change[2]), change[2])
        if " ".join(other.split() if of == POINT else other.lower().split()) != name:
            (changes.rename if change[1] else changes.merge).append((name, other))
    elif not (whole and agrees):
        raise InputError(f"{answer!r} is no answer for a {kind}. Write {_HINTS[kind]}.")


def _key(id: str, text: str) -> str:
    """Finds the argument even if a spreadsheet turns the id 007 into 7."""
    return f"k{digest(text)}-{digest(id)[:8]}"


def _cell(table: Table, row: Row, name: str) -> str:
    return table.cell(row, name).removeprefix("'")
