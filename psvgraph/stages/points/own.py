"""The statements that a user brings."""

import re
from collections.abc import Iterable
from pathlib import Path

from psvgraph.stages.read.foreign import seems_foreign
from psvgraph.stages.read.table import read_table
from psvgraph.stages.read.text import check_characters, read_text
from psvgraph.support import InputError, Note, Progress, count, first_few, note

LONGEST = 400  # characters: two or three sentences


def statements(given: Iterable[str]) -> tuple[str, ...]:
    """Each once, as it was written but for its spacing."""
    texts = [" ".join(text.split()) for text in ([given] if isinstance(given, str) else given)]
    for text in texts:
        check_characters(text, "The point")
        if not any(map(str.isalpha, text)):
            raise InputError('A point cannot be empty. Give a statement, such as "It deters crime".')
        if len(text) > LONGEST:
            raise InputError(
                f"The point that begins {text[:40]!r} is too long: it has {len(text):,} characters, and the most is "
                f"{LONGEST}. Give one short statement at a time."
            )
        if seems_foreign(text):
            raise InputError(f"The point {text!r} does not seem to be in English. Translate it, or say it another way.")
    return tuple(dict.fromkeys(texts))


def _is_header(line: str) -> bool:
    """In "Text, email and phone alerts are needed", the comma is punctuation: a space and several words follow it."""
    cells = re.split(r"\t|[,;](?! \S*[^\s,;] )", line.casefold())
    return "text" in map(str.strip, cells)


def read_code_frame(path: Path, question: str | None, progress: Progress) -> tuple[str, ...]:
    """A statement on each line, or a table with `text`. Of a table with several issues, those on this `question`."""
    notes: list[Note] = []
    lines = read_text(path, notes).split("\n") if path.suffix.lower() in ("", ".txt", ".md") else None
    if lines is None or _is_header(lines[0]):
        table = read_table(path)
        notes, column = list(table.notes), "column_1" if table.columns == ("column_1",) else table.require("text")
        rows = table.rows
        if len({table.cell(row, "issue") for row in rows}) > 1:
            rows = tuple(
                row for row in rows if table.cell(row, "issue").casefold() in ("", (question or "").casefold())
            )
            says = "Left out of {file}, as on other issues: {rows}."
            notes.append(note("frame", says, file=path.name, rows=count(len(table.rows) - len(rows), "row")))
        if blank := [row.number for row in rows if not row.cells[column]]:
            says = "These rows of {file} have no text, and were left out: {rows}."
            notes.append(note("frame", says, file=path.name, rows=first_few(blank)))
        numbered = [(row.number, row.cells[column]) for row in rows]
    else:
        numbered = list(enumerate(lines, start=1))
    texts: list[str] = []
    for number, text in numbered:
        try:
            texts += statements([text] if text.strip() else [])
        except InputError as error:
            raise error.at(f"Row {number} of {path}") from None
    if not texts:
        raise InputError(f"{path} has no points on this issue. Write a statement on each line.")
    if repeats := len(texts) - len(set(texts)):
        says = "{file} repeats {points}, and each counts once."
        notes.append(note("frame", says, file=path.name, points=count(repeats, "point")))
    for each in notes:
        progress.tell(each)
    return statements(texts)
