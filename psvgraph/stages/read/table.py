"""A CSV, Excel or JSON file as rows of text."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

from psvgraph.stages.read.accounting import named
from psvgraph.stages.read.damage import check_rows
from psvgraph.stages.read.delimited import delimited_records
from psvgraph.stages.read.double_header import are_header, joined
from psvgraph.stages.read.excel import is_workbook, sheet_records
from psvgraph.stages.read.header import Record, find_header, is_banner, is_data
from psvgraph.stages.read.json_records import json_values
from psvgraph.stages.read.json_rows import json_rows
from psvgraph.stages.read.limits import check_shape
from psvgraph.stages.read.text import decode, read_bytes
from psvgraph.support import FEW, InputError, Note, abridged, first_few, note

_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:')


@dataclass(frozen=True)
class Row:
    """`number` is the one that a spreadsheet would show."""

    number: int
    cells: dict[str, str]


@dataclass(frozen=True)
class Table:
    """Column names are distinct, and every row has a cell for each. `sheet` is given if the file has several."""

    path: Path
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    notes: tuple[Note, ...]
    sheet: str | None = None
    codes: Mapping[str, str] = field(default_factory=dict)  # columns, by their names in another row of the header
    header: tuple[int, ...] | None = None  # the numbers of its rows, where a file may have it elsewhere
    closed: frozenset[str] = frozenset()  # those whose header says that they had options to pick

    def find(self, name: str) -> str | None:
        """The column of this name, in any letter case."""
        return next((column for column in self.columns if column.casefold() == name.casefold()), None)

    def require(self, name: str) -> str:
        column = self.find(name)
        if column is None:
            raise InputError(
                f"{self.path} has no column named {name!r}. Its columns are: {abridged(', '.join(self.columns), 600)}. "
                f"Rename the right one to {name!r}."
            )
        return column

    def cell(self, row: Row, name: str) -> str:
        """Empty if there is no such column."""
        return row.cells.get(self.find(name) or "", "")

    def values(self, column: str) -> list[str]:
        """Those that are not empty."""
        return [cell for row in self.rows if (cell := row.cells[column])]

    @property
    def place(self) -> str:
        return f"sheet {self.sheet!r} of {self.path}" if self.sheet else str(self.path)


class Headers(NamedTuple):
    """What the user says: `names` that a header has, and its `rows`, by the name of a sheet or by ""."""

    names: Collection[str]
    rows: Mapping[str, tuple[int, ...] | None]


_UNSAID = Headers((), {})


def read_table(path: Path, encoding: str | None = None) -> Table:
    """Of a workbook, the first sheet with a column `text`, or else the first."""
    data, notes = read_bytes(path), list[Note]()
    if not is_workbook(data):
        text = decode(path, data, notes, encoding)
        return json_table(path, json_values(path, text), notes) if is_json(path, text) else csv_table(path, text, notes)
    tables = excel_tables(path, data)
    table = next((table for table in tables if table.find("text")), tables[0])
    notes = [note("sheets", "Only the sheet {sheet!r} was read.", sheet=table.sheet)] if table.sheet else []
    return replace(table, notes=(*table.notes, *notes))


def is_json(path: Path, text: str) -> bool:
    return bool({".json", ".jsonl", ".ndjson"} & set(map(str.lower, path.suffixes)) or _JSON_START.match(text))


def csv_table(path: Path, text: str, notes: list[Note], given: Headers = _UNSAID) -> Table:
    return _table(path, delimited_records(path, text, given.names, notes), notes, given.names, given.rows.get(""))


def json_table(path: Path, values: list[tuple[int, Any]], notes: list[Note]) -> Table:
    header, records = json_rows(path, values, notes)
    return _filled_table(path, header, records, notes)


def excel_tables(path: Path, data: bytes, given: Headers = _UNSAID) -> list[Table]:
    notes: list[Note] = []
    sheets = sheet_records(path, data, notes) or {"": []}
    tables = []
    for title, records in sheets.items():
        width = max((len(cells) for _, cells in records), default=0)
        check_shape(path, len(records), width)
        padded = [(number, cells + [""] * (width - len(cells))) for number, cells in records]
        table = _table(path, padded, list(notes), given.names, given.rows.get(title, given.rows.get("")))
        tables.append(replace(table, sheet=title if len(sheets) > 1 else None))
    return tables


def column_names(header: Iterable[str], notes: list[Note]) -> tuple[str, ...]:
    names: dict[str, str] = {}
    renamed = []
    for position, cell in enumerate(header, start=1):
        name = written = " ".join(cell.lstrip("\N{BYTE ORDER MARK}").split()) or f"column_{position}"
        copies = 1
        while name.casefold() in names:
            copies += 1
            name = f"{written}_{copies}"
        if name != written:
            says = "More than one column is named {old}. Column {position} is kept as {new}."
            renamed.append(note("same_names", says, old=named(written), position=position, new=named(name)))
        names[name.casefold()] = name
    if len(renamed) >= FEW:
        renamed = [note("same_names", "{many} columns repeat a name, and got a number after it.", many=len(renamed))]
    notes += renamed
    return tuple(names.values())


def _table(
    path: Path, records: list[Record], notes: list[Note], wanted: Collection[str], header: tuple[int, ...] | None
) -> Table:
    if not records:
        raise InputError(f"{path} is empty. It needs a header row with a column named 'text', and rows below it.")
    check_shape(path, len(records), width := max(len(cells) for _, cells in records))
    places = {number: at for at, (number, _) in enumerate(records)}
    if header is None:
        header = tuple(records[at][0] for at in _header_rows(records, wanted))
        if not header:
            says = "The file seems to have no header, so its first row was read too. If it has one, shorten it."
            notes.append(note("header", says))
    elif header[2:] or any(number not in places for number in header) or list(header) != sorted(set(header)):
        raise InputError(
            f"The plan has the header of {path} in rows {list(header)}. Give one or two rows that hold it."
        )
    if not header:
        return replace(_filled_table(path, [""] * width, records, notes), header=header)
    top, bottom = places[header[0]], places[header[-1]]
    if above := first_few(number for number, _ in records[:top]):
        notes.append(note("header", "Rows above the header were left out: {rows}.", rows=above))
    check_rows(path, records[top + 1 :], len(records[top][1]), notes)
    if top == bottom:
        return replace(_filled_table(path, records[top][1], records[top + 1 :], notes), header=header)
    upper, lower = (records[at][1] + [""] * (width - len(records[at][1])) for at in (top, bottom))
    names, body, codes, closed = joined(upper, lower, records[bottom + 1 :])
    notes.append(note("header", "Rows {upper} and {lower} were read as one header.", upper=header[0], lower=header[1]))
    table = _filled_table(path, names, body, notes)
    by_code = dict(zip(codes, table.columns, strict=True))
    return replace(table, codes=by_code, header=header, closed=frozenset(compress(table.columns, closed)))


def _header_rows(records: list[Record], wanted: Collection[str]) -> tuple[int, ...]:
    """Their places among the records."""
    at = find_header(records, wanted)
    for top in (top for top in (at - 1, at) if 0 <= top < len(records) - 2):
        if are_header(records[top][1], records[top + 1][1], records[top + 2 :]):
            return top, top + 1
    if records[at + 2 :] and is_banner(records[at][1], records[at + 1][1]):
        return tuple(at + 1 + top for top in _header_rows(records[at + 1 :], wanted))
    return () if is_data(records[at][1], wanted, records[at + 1 :]) else (at,)


def _filled_table(path: Path, header: list[str], records: Sequence[Record], notes: list[Note]) -> Table:
    columns, rows = column_names(header, notes), []
    for number, cells in records:
        if any(map(str.strip, cells[len(columns) :])):
            raise InputError(
                f"Row {number} of {path} has {len(cells)} cells, but the header has {len(columns)}. "
                "Put double quotes around text that holds a separator, or save the file again from a spreadsheet."
            )
        padded = [*cells, *[""] * len(columns)]
        rows.append(Row(number, {column: cell.strip() for column, cell in zip(columns, padded, strict=False)}))
    return Table(path, columns, tuple(rows), tuple(notes))
