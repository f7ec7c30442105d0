"""The claims and topics that a user brings."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from psvgraph.domain import OwnPoint, PointKind
from psvgraph.language.detection import languages_of_labels
from psvgraph.stages.points.kinds import kind_of
from psvgraph.stages.read.table import read_table
from psvgraph.stages.read.text import check_characters, read_text
from psvgraph.support import InputError, Note, Progress, count, first_few, listed, note

LONGEST = 400  # characters: two or three sentences
_EXAMPLES = re.compile(r"examples?[ _]*\d*")
_COLUMNS = ("text", "kind", "parent", "description")

# A row of a code frame: where it stands, for an error to say, and its cells by their names in lower case.
FrameRow = tuple[str, Mapping[str, str]]


def statements(given: Iterable[str]) -> tuple[str, ...]:
    """Each once, as it was written but for its spacing."""
    texts = [" ".join(text.split()) for text in ([given] if isinstance(given, str) else given)]
    for text in texts:
        check_characters(text, "The point")
        if not any(map(str.isalpha, text)):
            raise InputError(
                'A point cannot be empty, or have no letters. Give a topic, such as "Cost", or a statement, such as '
                '"It deters crime".'
            )
        if len(text) > LONGEST:
            raise InputError(
                f"The point that begins {text[:40]!r} is too long: it has {len(text):,} characters, and the most is "
                f"{LONGEST}. Give one short statement at a time."
            )
    return tuple(dict.fromkeys(texts))


def plain_name(name: str) -> str:
    """Two wordings of a point are the same if they differ only in letter case, spacing or a last full stop."""
    return " ".join(name.casefold().split()).removesuffix(".")


def kind_named(word: str) -> PointKind:
    kinds: dict[str, PointKind] = {"claim": "claim", "topic": "topic"}
    if (kind := kinds.get(word.strip().lower())) is None:
        raise InputError(f"{word!r} is not a kind of point. Write claim or topic.")
    return kind


def kinds_note(points: Sequence[OwnPoint], advice: str) -> Note:
    """Says what was taken as what, with a few of each."""
    kinds = {kind: [f"“{each.text}”" for each in points if each.kind == kind] for kind in ("topic", "claim")}
    parts = [f"{count(len(some), kind)} ({first_few(some)})" for kind, some in kinds.items() if some]
    return note("frame", "Of your own, this takes {kinds}.", advice=advice, kinds=listed(parts))


def given_points(given: Iterable[str | Mapping[str, Any]], progress: Progress) -> tuple[OwnPoint, ...]:
    """Each is a text, or a mapping with the columns of a code frame. `examples` may be a list."""
    rows: list[FrameRow] = []
    for number, each in enumerate([given] if isinstance(given, str) else given, start=1):
        cells = each if isinstance(each, Mapping) else {"text": each}
        if unknown := [key for key in cells if key not in _COLUMNS and not _EXAMPLES.fullmatch(key)]:
            raise InputError(f"A point has no {unknown[0]!r}. Give {', '.join(_COLUMNS)} or examples.")
        lines = {key: "\n".join(cell) if isinstance(cell, list | tuple) else cell for key, cell in cells.items()}
        rows.append((f"Point {number}", {key: str(cell) for key, cell in lines.items() if cell}))
    return _points(rows, progress)


def read_code_frame(path: Path, question: str | None, progress: Progress) -> tuple[OwnPoint, ...]:
    """A point on each line, or a table with `text`. Of a table with several issues, those on this `question`."""
    notes: list[Note] = []
    lines = read_text(path, notes).split("\n") if path.suffix.lower() in ("", ".txt", ".md") else None
    if lines is None or _is_header(lines[0]):
        numbered, notes = _table_rows(path, question)
    else:
        numbered = [(number, {"text": line}) for number, line in enumerate(lines, start=1) if line.strip()]
    if not numbered:
        raise InputError(f"{path} has no points on this issue. Write a topic or a statement on each line.")
    points = _points([(f"Row {number} of {path}", cells) for number, cells in numbered], progress)
    if repeats := len(numbered) - len(points):
        says = "{file} repeats {points}, and each counts once."
        notes.append(note("frame", says, file=path.name, points=count(repeats, "point")))
    for each in notes:
        progress.tell(each)
    return points


def _is_header(line: str) -> bool:
    """In "Text, email and phone alerts are needed", the comma is punctuation: a space and several words follow it."""
    cells = re.split(r"\t|[,;](?! \S*[^\s,;] )", line.casefold())
    return "text" in map(str.strip, cells)


def _table_rows(path: Path, question: str | None) -> tuple[list[tuple[int, dict[str, str]]], list[Note]]:
    table = read_table(path)
    notes, text = list(table.notes), "column_1" if table.columns == ("column_1",) else table.require("text")
    names = {column: column.casefold() for column in table.columns} | {text: "text"}
    read = {column: name for column, name in names.items() if name in _COLUMNS or _EXAMPLES.fullmatch(name)}
    if unread := [repr(column) for column, name in names.items() if column not in read and name != "issue"]:
        says, advice = "Not read from {file}: {columns}.", "A frame has text, kind, parent, description and examples."
        notes.append(note("frame", says, advice=advice, file=path.name, columns=first_few(unread)))
    rows = table.rows
    if len({table.cell(row, "issue") for row in rows}) > 1:
        rows = tuple(row for row in rows if table.cell(row, "issue").casefold() in ("", (question or "").casefold()))
        says = "Left out of {file}, as on other issues: {rows}."
        notes.append(note("frame", says, file=path.name, rows=count(len(table.rows) - len(rows), "row")))
    if blank := [row.number for row in rows if not row.cells[text]]:
        says = "These rows of {file} have no text, and were left out: {rows}."
        notes.append(note("frame", says, file=path.name, rows=first_few(blank)))
    filled = (row for row in rows if row.cells[text])
    return [(row.number, {name: row.cells[column] for column, name in read.items()}) for row in filled], notes


def _points(rows: Sequence[FrameRow], progress: Progress) -> tuple[OwnPoint, ...]:
    """A parent is a topic. The grammar decides the kind of any other that has none, once all rows are found sound."""
    points: dict[str, OwnPoint] = {}
    places, kinds = dict[str, str](), dict[str, PointKind]()
    try:
        for place, cells in rows:
            point = _point(cells)
            if points.setdefault(point.text, point) != point:
                raise InputError(f"{point.text!r} is there twice, and the two differ. Give each a wording of its own.")
            places.setdefault(point.text, place)
            if cells.get("kind", "").strip():
                kinds[point.text] = point.kind
        for point in [each for each in points.values() if each.parent]:
            place, parent = places[point.text], _parent(point, points)
            if kinds.setdefault(parent, "topic") == "claim":
                raise InputError(f"Its parent {parent!r} is said to be a claim. Only a topic holds others.")
            points[point.text] = replace(point, parent=parent)
        for point in points.values():
            place = places[point.text]
            _check_levels(point, points)
    except InputError as error:
        raise error.at(place) from None
    worded = zip(points.values(), languages_of_labels(list(points)), strict=True)
    return tuple(
        replace(each, kind=kinds.get(each.text) or kind_of(each.text, progress, code)) for each, code in worded
    )


def _point(cells: Mapping[str, str]) -> OwnPoint:
    """A cell may have several examples, each on a line of its own."""
    (text,) = statements([cells.get("text", "")])
    for name, cell in cells.items():
        check_characters(cell, f"The {name}")
    kind, parent, description = (" ".join(cells.get(name, "").split()) for name in _COLUMNS[1:])
    lines = [line for name, cell in cells.items() if _EXAMPLES.fullmatch(name) for line in cell.splitlines()]
    examples = tuple(dict.fromkeys(" ".join(line.split()) for line in lines if line.strip()))
    return OwnPoint(text, kind_named(kind or "claim"), parent or None, description, examples)


def _parent(point: OwnPoint, points: Mapping[str, OwnPoint]) -> str:
    """The text of the row that it names."""
    alike = [text for text in points if plain_name(text) == plain_name(point.parent or "")]
    if not alike:
        raise InputError(f"Its parent {point.parent!r} is no row's text. Add a row for that topic, or spell it alike.")
    return next((text for text in alike if text == point.parent), alike[0])


def _check_levels(point: OwnPoint, points: Mapping[str, OwnPoint]) -> None:
    chain = [point.text]
    while (parent := points[chain[-1]].parent) and parent not in chain:
        chain.append(parent)
    if parent:
        circle = ", which is under ".join(map(repr, [*chain[1:], parent]))
        raise InputError(f"{point.text!r} is under {circle}: a circle. Leave the parent of the top one empty.")
    if chain[2:]:
        raise InputError(
            f"{point.text!r} is under {chain[1]!r}, which is under {chain[2]!r}, and a frame has two levels. "
            f"Put it under {chain[-1]!r}, or leave the parent of {chain[1]!r} empty."
        )
