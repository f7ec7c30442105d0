"""A delimited text file as rows of text."""

import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path

from psvgraph.errors import InputError
from psvgraph.read.text import read_text

_DELIMITERS = ",;\t|"
_TITLE_LINES = 10
_TEXT_CELL = re.compile(rf'(^|[{_DELIMITERS}])[\s"]*text[\s"]*([{_DELIMITERS}]|$)', re.IGNORECASE)


@dataclass(frozen=True)
class Row:
    """`number` is the one that a spreadsheet would show."""

    number: int
    cells: dict[str, str]


@dataclass(frozen=True)
class Table:
    """Column names are distinct, and every row has a cell for each."""

    path: Path
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    notes: tuple[str, ...]

    def find(self, name: str) -> str | None:
        """The column of this name, in any letter case."""
        return next((column for column in self.columns if column.casefold() == name.casefold()), None)

    def require(self, name: str) -> str:
        column = self.find(name)
        if column is None:
            raise InputError(
                f"{self.path} has no column named {name!r}. Its columns are: {', '.join(self.columns)}. "
                f"Rename the right one to {name!r}."
            )
        return column


def read_table(path: Path) -> Table:
    notes: list[str] = []
    text = read_text(path, notes)
    delimiter, title_lines = _find_header(text)
    records = [(number, cells) for number, cells in _records(path, text, delimiter) if any(map(str.strip, cells))]
    if titles := [str(number) for number, _ in records if number <= title_lines]:
        notes.append(f"Rows above the header were left out: {', '.join(titles)}.")
        records = records[len(titles) :]
    if not records:
        raise InputError(f"{path} is empty. It needs a header row with a column named 'text', and rows below it.")
    columns = _column_names(records[0][1], notes)
    rows = []
    for number, cells in records[1:]:
        if any(map(str.strip, cells[len(columns) :])):
            raise InputError(
                f"Row {number} of {path} has {len(cells)} cells, but the header has {len(columns)}. "
                "Put double quotes around text that holds a separator, or save the file again from a spreadsheet."
            )
        padded = [*cells, *[""] * len(columns)]
        rows.append(Row(number, {column: cell.strip() for column, cell in zip(columns, padded, strict=False)}))
    return Table(path, columns, tuple(rows), tuple(notes))


def _find_header(text: str) -> tuple[str, int]:
    """The delimiter, and the number of lines above the header, which is the first line with a cell "text"."""
    lines = text.split("\n", _TITLE_LINES)[:_TITLE_LINES]
    above = next((number for number, line in enumerate(lines) if _TEXT_CELL.search(line)), 0)
    header = next((line for line in lines[above:] if line.strip()), "")
    return max(_DELIMITERS, key=header.count), above


def _records(path: Path, text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    records: list[tuple[int, list[str]]] = []
    try:
        records.extend(enumerate(reader, start=1))
    except csv.Error as error:
        raise InputError(
            f"Row {len(records) + 1} of {path} has a double quote that is not closed or not doubled. "
            "Mend it, or save the file again from a spreadsheet."
        ) from error
    return records


def _column_names(header: list[str], notes: list[str]) -> tuple[str, ...]:
    names: list[str] = []
    for position, cell in enumerate(header, start=1):
        name = written = " ".join(cell.split()) or f"column_{position}"
        copies = 1
        while name.casefold() in map(str.casefold, names):
            copies += 1
            name = f"{written}_{copies}"
        if name != written:
            notes.append(f"More than one column is named {written!r}. Column {position} is kept as {name!r}.")
        names.append(name)
    return tuple(names)
