"""A grid of answers by points: out with empty cells, and back with the user's checks."""

import re
from pathlib import Path

from psvgraph.domain import Analysis, Point
from psvgraph.report.sheets import Returned, key_of, saved
from psvgraph.stages.corrections.editor import StanceChange
from psvgraph.stages.corrections.edits import Request
from psvgraph.stages.points.own import plain_name
from psvgraph.support import InputError, Progress, count, first_few
from psvgraph.support.contacts import mask

_OWN = ("id", "text", "key")
_MARKS = {
    "makes": ("1", "x", "y", "yes", "true", "makes"),
    "silent": ("0", "n", "no", "false", "silent"),
    "denies": ("-1", "denies"),
}
_STANCES = {mark: stance for stance, marks in _MARKS.items() for mark in marks}
_ID = re.compile(r"\[(p[0-9a-f]{6})\]$")


def review_grid(analysis: Analysis, file: Path) -> bytes:
    """Its cells are empty, so that no reading of the model's can come back as a check."""
    points, campaigns = [point for _, point in analysis.outline()], analysis.campaigns
    copies = set() if analysis.record.get("count_copies") else {row for rows in campaigns for row in rows[1:]}
    answers = (analysis.arguments[row] for row in analysis.roster.voices.rows() if row not in copies)
    rows = ([each.id, mask(each.text), *[""] * len(points), key_of(each.id, each.text)] for each in answers)
    return saved([["id", "text", *(f"{mask(point.text)} [{point.id}]" for point in points), "key"], *rows], file)


def is_grid(sheet: Returned) -> bool:
    return bool(not sheet.table.find("kind") and any(map(sheet.table.find, ("id", "key"))) and _points(sheet))


def read_grid(sheet: Returned, request: Request, progress: Progress) -> None:
    """An empty cell is no check, since it may mean "no" or "not looked at"."""
    points, table, said = _points(sheet), sheet.table, dict[tuple[str, str], str]()
    for row in table.rows:
        for column, point in points.items():
            if not (mark := sheet.cell(row, column)):
                continue
            if (id := sheet.argument(row)) is None:
                problem = "Its answer was changed or removed since the grid was made. Delete the row."
            elif mark.lower() not in _STANCES:
                problem = f"{mark!r} under {column!r} is no check. Write 1 or 0, or leave it empty."
            else:
                if said.get((id, point.id), "silent") == "silent":  # Two columns may have been merged since.
                    said[id, point.id] = _STANCES[mark.lower()]
                continue
            raise InputError(f"Row {row.number} of {table.path}: {problem} Nothing was changed.")
    request.points.stances += [StanceChange(*pair, stance, teaches=True, once=True) for pair, stance in said.items()]
    if not said:
        raise InputError(f"{table.path} has no checks. Write 1 or 0 under the points, and save the file.")
    empty = sum(len(table.rows) - len(table.values(column)) for column in points if table.values(column))
    left = f" {count(empty, 'empty cell')} beside them count as not checked. For a no, write 0." if empty else ""
    progress.note(f"The grid has {count(len(said), 'check')}.{left}")
    if others := [each for each in table.columns if each not in points and each.lower() not in _OWN]:
        progress.note(f"These columns name no point, and are not read: {first_few(map(repr, others))}.")


def grid_without_the_removed(sheet: Returned) -> bytes:
    """With the user's checks, and without the words of those who are gone."""
    points = _points(sheet)
    columns = [each for each in sheet.table.columns if each in points or not _ID.search(each)]
    header = [f"{mask(points[each].text)} [{points[each].id}]" if each in points else each for each in columns]
    rows = ([sheet.cell(row, each) for each in columns] for row in sheet.table.rows if sheet.argument(row) is not None)
    return saved([header, *rows], sheet.table.path)


def _points(sheet: Returned) -> dict[str, Point]:
    """By the columns that name one, by its id or its wording."""
    known = {plain_name(key): point for key, point in sheet.points.items()}
    names = {each: found[1] if (found := _ID.search(each)) else plain_name(each) for each in sheet.table.columns}
    return {column: known[name] for column, name in names.items() if name in known and name not in _OWN}
