"""The review spreadsheet: out with the model's answers, and back with the user's.

A row's `key` finds its argument and its point again, whatever has become of their numbers and wordings since.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import WORDS, Analysis, Finder, PerspectiveKind, Point, StanceTable, Vectors, digest
from psvgraph.report.points import WRITES_ABOUT
from psvgraph.report.spreadsheet import to_csv, to_xlsx
from psvgraph.stages.corrections.editor import StanceChange
from psvgraph.stages.corrections.edits import Request
from psvgraph.stages.read.table import Row, Table, read_table
from psvgraph.support import InputError
from psvgraph.support.contacts import mask

ANSWER = "your answer"
_HEADER = ("kind", "id", "concept", "text", "quote", "model", ANSWER, "you can write", "key")
_HINTS = {
    "concept": "ok, drop, rename to NAME, or merge with NAME",
    "add": "a concept to add",
    "stance": "ok, against, neutral or for",
    "point": "ok, drop, reword to STATEMENT, or merge with NUMBER",
    "add point": "a statement or a topic to add",
    "point stance": "ok, makes, silent or denies",
    "group": "ok, none, or groups with ; between them",
}
_TOPIC_HINT = f"ok, {WRITES_ABOUT} or silent"
# The kinds of row for each kind of perspective: one of them, a new one, and a stance on one.
_ROWS = {"point": ("point", "add point", "point stance"), "concept": ("concept", "add", "stance")}
_BLANK_ROWS = 3
_CHANGE = re.compile(r"(?:(rename|reword)(?: to| as)?|merge(?: with| into)?)\b[:\s]+(.+)", re.IGNORECASE)


def review_sheet(analysis: Analysis, file: Path, sample: int) -> bytes:
    return _saved([_HEADER, *_rows(analysis, sample)], file)


def read_review(vectors: Vectors, file: Path, request: Request) -> None:
    """Add the sheet's answers to the `request`. An empty one changes nothing, and does not count as checked."""
    sheet = _Sheet(vectors, file)
    if not (answered := [row for row in sheet.table.rows if sheet.cell(row, ANSWER)]):
        raise InputError(f"{file} has no answers. Write them in the column {ANSWER!r}, and save the file.")
    for row in answered:
        try:
            _take(sheet, row, request)
        except InputError as error:
            raise InputError(f"Row {row.number} of {file}: {error} Nothing was changed.") from None


def without_the_removed(vectors: Vectors, file: Path) -> bytes:
    """A sheet that the user has begun to fill in, with their answers and without the words of those who are gone."""
    sheet, rows = _Sheet(vectors, file), []
    texts, concepts = "\n".join(mask(argument.text) for argument in vectors.arguments), vectors.table.place
    for row in sheet.table.rows:
        kind, cells, point = sheet.cell(row, "kind"), dict(row.cells), sheet.point(row)
        argument_is_gone = sheet.argument(row) is None
        point_is_gone = kind in ("point", "point stance") and point is None
        concept_is_gone = kind == "concept" and not (sheet.cell(row, "concept") in concepts or sheet.cell(row, ANSWER))
        if point:
            cells["concept"] = mask(point.text)
        if sheet.cell(row, "quote") not in texts:
            cells["quote"] = ""
        if not (argument_is_gone or point_is_gone or concept_is_gone):
            rows.append([cells[column].removeprefix("'") for column in sheet.table.columns])
    return _saved([sheet.table.columns, *rows], file)


class _Sheet:
    def __init__(self, vectors: Vectors, file: Path) -> None:
        self.table: Table = read_table(file)
        if not all(map(self.table.find, ("kind", ANSWER))):
            raise InputError(f"{file} lacks the column 'kind' or {ANSWER!r}. Fill in a sheet from `psvgraph review`.")
        arguments = vectors.arguments
        self._ids = {_key(argument.id, argument.text): argument.id for argument in arguments}
        # A new export may bring new ids, so the text alone finds an argument that has no twin.
        self._ids |= {
            f"k{text}": arguments[rows[0]].id for text, rows in Finder(arguments).rows.items() if not rows[1:]
        }
        self._points = {key: point for point in vectors.statements for key in (point.text, *point.parts)}

    def cell(self, row: Row, name: str) -> str:
        return self.table.cell(row, name).removeprefix("'")

    def argument(self, row: Row) -> str | None:
        """Its id, or None if it was changed or removed. A row that the user added has no key."""
        key = next((each for each in self.cell(row, "key").split() if each.startswith("k")), None)
        return self._ids.get(key) or self._ids.get(key.partition("-")[0]) if key else self.cell(row, "id")

    def point(self, row: Row) -> Point | None:
        return self._points.get(self._point_id(row) or self.cell(row, "concept"))

    def perspective(self, row: Row) -> str:
        """As the `Editor` knows it."""
        id = self._point_id(row)
        return id if id and id in self._points else self.cell(row, "concept")

    def _point_id(self, row: Row) -> str | None:
        return next((each for each in self.cell(row, "key").split() if each.startswith("p")), None)


def _take(sheet: _Sheet, row: Row, request: Request) -> None:
    kind, answer, name = sheet.cell(row, "kind").lower(), sheet.cell(row, ANSWER), sheet.perspective(row)
    agrees = answer.lower() == "ok"
    if kind not in _HINTS:
        raise InputError(f"There is no kind {kind!r}. Write one of: {', '.join(_HINTS)}.")
    if (id := sheet.argument(row)) is None:
        raise InputError("Its argument was changed or removed since the sheet was made. Delete the row.")
    if kind == "group":
        request.groups.update({} if agrees else {id: answer.split(";")})
        return
    of: PerspectiveKind = "point" if kind in _ROWS["point"] else "concept"
    is_whole, is_new, is_stance = (kind == each for each in _ROWS[of])
    changes = request.points if of == "point" else request.concepts
    stance = (sheet.cell(row, "model") if agrees else answer.lower()).replace(WRITES_ABOUT, "makes")
    if is_new:
        changes.add += [] if agrees else [answer]
    elif is_stance and stance in WORDS[of]:
        changes.stances.append(StanceChange(id, name, stance, sampled=bool(sheet.cell(row, "key"))))
    elif is_whole and answer.lower() == "drop":
        changes.drop.append(name)
    elif is_whole and (change := _CHANGE.fullmatch(answer)) and change[1]:
        changes.rename.append((name, change[2]))
    elif is_whole and change:
        # A number is the sheet's own: the points may have other ranks by now.
        points = (each for each in sheet.table.rows if sheet.cell(each, "kind") == kind == "point")
        into = next((sheet.perspective(each) for each in points if sheet.cell(each, "id") == change[2]), change[2])
        changes.merge.append((name, into))
    elif not (is_whole and agrees):
        raise InputError(f"{answer!r} is no answer for a {kind}. Write {_HINTS[kind]}.")


def _rows(analysis: Analysis, sample: int) -> Iterator[list[str]]:
    """Stances are drawn from pairs not checked before: where the concept is named, or the point is made or denied."""

    def line(kind: str, **cells: str) -> list[str]:
        cells |= {"kind": kind, "you can write": _TOPIC_HINT if cells.get("model") == WRITES_ABOUT else _HINTS[kind]}
        cells |= {name: mask(cells[name]) for name in ("concept", "text", "quote") if name in cells}
        return [cells.get(name, "") for name in _HEADER]

    def on_argument(kind: str, row: int, point: str = "", **cells: str) -> list[str]:
        id, text = analysis.arguments[row].id, analysis.arguments[row].text
        return line(kind, id=id, text=text, key=f"{_key(id, text)} {point}".strip(), **cells)

    def sampled(table: StanceTable, fit: NDArray[np.bool_], random: np.random.Generator) -> Iterator[list[str]]:
        for c, column in enumerate(table.columns):
            fit[list(column.model_values), c] = False
        for rows in analysis.campaigns:
            fit[list(rows[1:])] = False
        for row, c in random.permutation(np.argwhere(fit))[:sample].tolist():
            each, quote = table.perspectives[c], table.columns[c].quotes.get(row, "")
            point, said = each.id if each.kind == "point" else "", WORDS[each.kind][table.values[row, c] + 1]
            said = WRITES_ABOUT if each.kind == "point" and each.is_topic else said
            yield on_argument(_ROWS[each.kind][2], row, point, concept=each.name, quote=quote, model=said)

    numbers = {point.id: number for number, point in analysis.outline()}
    for number, point in analysis.outline():
        quote = point.quotes[0].text if point.quotes else ""
        kind = f"{point.kind} under {numbers[point.parent]}" if point.parent else point.kind
        yield line("point", id=str(number), concept=point.text, quote=quote, model=kind, key=point.id)
    yield from [line("add point")] * _BLANK_ROWS
    yield from (line("concept", concept=concept.name) for concept in analysis.concepts)
    yield from [line("add")] * _BLANK_ROWS
    # Each sheet draws other pairs than the last that was brought back.
    points, concepts = analysis.point_table, analysis.table
    first, random = (np.random.default_rng(sum(len(c.model_values) for c in t.columns)) for t in (points, concepts))
    yield from sampled(points, points.counted.copy(), first)
    yield from sampled(concepts, analysis.named, random)
    groups = analysis.memberships()
    for row in sorted(random.permutation(len(analysis.arguments))[:sample].tolist()):
        yield on_argument("group", row, model="; ".join(groups[row]) or "none")


def _saved(rows: Sequence[Sequence[str]], file: Path) -> bytes:
    return to_xlsx(rows) if file.suffix.lower() == ".xlsx" else to_csv(rows)


def _key(id: str, text: str) -> str:
    """Finds the argument even if a spreadsheet turns the id 007 into 7."""
    return f"k{digest(text)}-{digest(id)[:8]}"
