"""The review spreadsheet: out with the model's answers, and back with the user's."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np

from psvgraph.domain import WORDS, Analysis, PerspectiveKind, Point, StanceTable, Vectors
from psvgraph.report.english.points import WRITES_ABOUT
from psvgraph.report.grid import grid_without_the_removed, is_grid, read_grid
from psvgraph.report.sheets import Returned, key_of, saved
from psvgraph.stages.corrections.editor import StanceChange
from psvgraph.stages.corrections.edits import Request
from psvgraph.stages.read.table import Row
from psvgraph.stages.teaching.choosing import most_helpful, next_drawn
from psvgraph.stages.teaching.estimating import FEWEST_DRAWN
from psvgraph.support import SILENT, InputError, Progress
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
_DRAW = re.compile(r"d(\d+)of(\d+)")  # its place in the order of the draws, and the number of answers
_CHANGE = re.compile(r"(?:(rename|reword)(?: to| as)?|merge(?: with| into)?)\b[:\s]+(.+)", re.IGNORECASE)


def review_sheet(analysis: Analysis, file: Path, sample: int) -> bytes:
    return saved([_HEADER, *_rows(analysis, sample)], file)


def read_review(vectors: Vectors, file: Path, request: Request, progress: Progress = SILENT) -> None:
    """Add the sheet's answers to the `request`. An empty one changes nothing, and does not count as checked."""
    if is_grid(sheet := Returned(vectors, file)):
        read_grid(sheet, request, progress)
        return
    _require_columns(sheet)
    request.draws += _draws(sheet, vectors)
    if not (answered := [row for row in sheet.table.rows if sheet.cell(row, ANSWER)]):
        raise InputError(f"{file} has no answers. Write them in the column {ANSWER!r}, and save the file.")
    for row in answered:
        try:
            _take(sheet, row, request)
        except InputError as error:
            raise InputError(f"Row {row.number} of {file}: {error} Nothing was changed.") from None


def without_the_removed(vectors: Vectors, file: Path) -> bytes:
    """A sheet that the user has begun to fill in, with their answers and without the words of those who are gone."""
    sheet, rows = Returned(vectors, file), []
    if is_grid(sheet):
        return grid_without_the_removed(sheet)
    _require_columns(sheet)
    texts, concepts = "\n".join(mask(argument.text) for argument in vectors.arguments), vectors.table.place
    for row in sheet.table.rows:
        kind, cells, point = sheet.cell(row, "kind"), dict(row.cells), _point(sheet, row)
        argument_is_gone = sheet.argument(row) is None
        point_is_gone = kind in ("point", "point stance") and point is None
        concept_is_gone = kind == "concept" and not (sheet.cell(row, "concept") in concepts or sheet.cell(row, ANSWER))
        if point:
            cells["concept"] = mask(point.text)
        if sheet.cell(row, "quote") not in texts:
            cells["quote"] = ""
        if not (argument_is_gone or point_is_gone or concept_is_gone):
            rows.append([cells[column].removeprefix("'") for column in sheet.table.columns])
    return saved([sheet.table.columns, *rows], file)


def _require_columns(sheet: Returned) -> None:
    if not all(map(sheet.table.find, ("kind", ANSWER))):
        raise InputError(
            f"{sheet.table.path} lacks the column 'kind' or {ANSWER!r}, and is no grid of ids by points. "
            "Fill in a sheet from `psvgraph review`."
        )


def _point(sheet: Returned, row: Row) -> Point | None:
    return sheet.points.get(sheet.key(row, "p") or sheet.cell(row, "concept"))


def _perspective(sheet: Returned, row: Row) -> str:
    """As the `Editor` knows it."""
    id = sheet.key(row, "p")
    return id if id and id in sheet.points else sheet.cell(row, "concept")


def _draws(sheet: Returned, vectors: Vectors) -> list[tuple[str, int, int]]:
    """Answered or not, and in the order in which they were drawn, however the rows have been sorted."""
    found = []
    for row in sheet.table.rows:
        drawn, point, id = _DRAW.fullmatch(sheet.key(row, "d") or ""), sheet.key(row, "p"), sheet.argument(row)
        if drawn and point and id in vectors.debate.rows:
            found.append((int(drawn[1]), point, vectors.debate.rows[id], int(drawn[2])))
    return [draw[1:] for draw in sorted(found)]


def _take(sheet: Returned, row: Row, request: Request) -> None:
    kind, answer, name = sheet.cell(row, "kind").lower(), sheet.cell(row, ANSWER), _perspective(sheet, row)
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
        was_drawn = bool(sheet.cell(row, "key")) and not sheet.key(row, "t")
        teaches = any(sheet.key(row, letter) for letter in "td")
        changes.stances.append(StanceChange(id, name, stance, was_drawn, teaches, once=was_drawn or teaches))
    elif is_whole and answer.lower() == "drop":
        changes.drop.append(name)
    elif is_whole and (change := _CHANGE.fullmatch(answer)) and change[1]:
        changes.rename.append((name, change[2]))
    elif is_whole and change:
        # A number is the sheet's own: the points may have other ranks by now.
        points = (each for each in sheet.table.rows if sheet.cell(each, "kind") == kind == "point")
        into = next((_perspective(sheet, each) for each in points if sheet.cell(each, "id") == change[2]), change[2])
        changes.merge.append((name, into))
    elif not (is_whole and agrees):
        raise InputError(f"{answer!r} is no answer for a {kind}. Write {_HINTS[kind]}.")


def _rows(analysis: Analysis, sample: int) -> Iterator[list[str]]:
    """No pair was checked before. Those of a concept are drawn from the arguments that name it."""

    def line(kind: str, **cells: str) -> list[str]:
        cells |= {"kind": kind, "you can write": cells.get("hint", _HINTS[kind])}
        cells |= {name: mask(cells[name]) for name in ("concept", "text", "quote") if name in cells}
        return [cells.get(name, "") for name in _HEADER]

    def on_argument(kind: str, row: int, more: str = "", **cells: str) -> list[str]:
        id, text = analysis.arguments[row].id, analysis.arguments[row].text
        return line(kind, id=id, text=text, key=f"{key_of(id, text)} {more}".strip(), **cells)

    def stance(table: StanceTable, row: int, c: int, more: str = "") -> list[str]:
        each, quote = table.perspectives[c], table.columns[c].quotes.get(row, "")
        said = WORDS[each.kind][table.values[row, c] + 1]
        if isinstance(each, Point) and each.is_topic:
            said = WRITES_ABOUT if said == "makes" else said
            return on_argument("point stance", row, more, concept=each.name, quote=quote, model=said, hint=_TOPIC_HINT)
        return on_argument(_ROWS[each.kind][2], row, more, concept=each.name, quote=quote, model=said)

    numbers = {point.id: number for number, point in analysis.outline()}
    for number, point in analysis.outline():
        quote = point.quotes[0].text if point.quotes else ""
        kind = f"{point.kind} under {numbers[point.parent]}" if point.parent else point.kind
        yield line("point", id=str(number), concept=point.text, quote=quote, model=kind, key=point.id)
    yield from [line("add point")] * _BLANK_ROWS
    yield from (line("concept", concept=concept.name) for concept in analysis.concepts)
    yield from [line("add")] * _BLANK_ROWS
    yield from (stance(analysis.point_table, *each) for each in islice(_on_points(analysis), sample))
    # Each sheet draws other pairs than the last that was brought back.
    concepts, fit = analysis.table, analysis.named
    random = np.random.default_rng(sum(len(column.model_values) for column in concepts.columns))
    for c, column in enumerate(concepts.columns):
        fit[list(column.model_values), c] = False
    fit[[row for rows in analysis.campaigns for row in rows[1:]]] = False
    yield from (stance(concepts, row, c) for row, c in random.permutation(np.argwhere(fit))[:sample].tolist())
    groups = analysis.memberships()
    for row in sorted(random.permutation(len(analysis.arguments))[:sample].tolist()):
        yield on_argument("group", row, model="; ".join(groups[row]) or "none")


def _on_points(analysis: Analysis) -> Iterator[tuple[int, int, str]]:
    """Rows and columns, each with the rest of its key. In turn, each point gets a few drawn ones and a few that teach.

    The points with the fewest checks come first, and of those the largest.
    """
    queues, everyone = [], len(analysis.arguments)
    for c, point in sorted(enumerate(analysis.points), key=lambda each: each[1].checks):
        checking = analysis.checking[point.id]
        drawn = enumerate(next_drawn(checking, everyone, point.id))
        queues.append((c, point.id, drawn, iter(most_helpful(checking, everyone)), set[int]()))
    for _ in range(0, everyone, FEWEST_DRAWN):
        for c, id, drawn, helpful, given in queues:
            for place, row in islice((each for each in drawn if each[1] not in given), FEWEST_DRAWN):
                given.add(row)
                yield row, c, f"{id} d{place}of{everyone}"
            for row in islice((each for each in helpful if each not in given), FEWEST_DRAWN):
                given.add(row)
                yield row, c, f"{id} t"
