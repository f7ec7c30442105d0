"""Files that are safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from psvgraph.report.english.workbook import QUESTION, TOO_LONG
from psvgraph.support import xml_text

Cell = str | int | float | None
Rows = Iterator[Sequence[Cell]]

_LONGEST = 32767
_FORMULA_STARTS = tuple(
    "=+-@\N{FULLWIDTH EQUALS SIGN}\N{FULLWIDTH PLUS SIGN}\N{FULLWIDTH HYPHEN-MINUS}\N{FULLWIDTH COMMERCIAL AT}"
)


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """UTF-8 with the mark that Excel needs to see it as such."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)  # Quoted, so that a semicolon cannot start a cell either.
    writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(rows: Iterable[Sequence[str]]) -> bytes:
    """One sheet to fill in, whose rows are as tall as Excel allows, so that long texts can be read."""
    return to_workbook({"Sheet": rows}, most_lines=27)


def to_workbook(sheets: Mapping[str, Iterable[Sequence[Cell]]], most_lines: int = 9) -> bytes:
    """Sheets to read and to filter. A string is always text, and a fraction is shown as a percentage."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill

    book = Workbook(write_only=True)
    for name, form in {"head": "@", "str": "@", "int": "#,##0", "float": "0%"}.items():
        place = Alignment("left" if form == "@" else "center", "top", wrap_text=True)
        fill = PatternFill("solid", "E3E7EC") if name == "head" else PatternFill()
        book.add_named_style(NamedStyle(name, Font("Calibri", 11, name == "head"), fill, None, place, form))
    for title, rows in sheets.items():
        _fill(book.create_sheet(title), list(rows), most_lines)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def stacked(sheets: Sequence[Rows]) -> Rows:
    """One sheet for all questions. If there are several, each row begins with the number of its question."""
    if len(sheets) == 1:
        yield from sheets[0]
        return
    headers = [next(rows) for rows in sheets]
    yield [QUESTION, *headers[0]]
    for number, rows in enumerate(sheets, start=1):
        yield from ([number, *row] for row in rows)


def _fill(sheet: Any, rows: Sequence[Sequence[Cell]], most_lines: int) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    def cell(value: Cell, style: str) -> Any:
        made = WriteOnlyCell(sheet, (_for_excel(value) or None) if isinstance(value, str) else value)
        made.style, made.data_type = style, "s" if isinstance(value, str) else "n"
        return made

    widths = [
        min(4 + max([min(len(str(head)), 18), *(len(each) for each in column if isinstance(each, str))]), 70)
        for head, *column in zip(*rows, strict=True)
    ]
    for number, width in enumerate(widths, start=1):
        sheet.column_dimensions[get_column_letter(number)].width = width
    sheet.freeze_panes, sheet.auto_filter.ref = "A2", f"A1:{get_column_letter(len(widths))}{len(rows)}"
    sheet.page_setup.orientation, sheet.print_title_rows = "landscape", "1:1"
    for number, row in enumerate(rows, start=1):
        lines = max(-(-len(str(value)) // (width - 2)) for value, width in zip(row, widths, strict=True))
        sheet.row_dimensions[number].height = 15 * min(max(lines, 1), most_lines)
        sheet.append([None if v is None else cell(v, type(v).__name__ if number > 1 else "head") for v in row])


def _for_excel(text: str) -> str:
    """Excel would show "_x0041_" as "A", unless its first underscore is itself written in that way."""
    text = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", xml_text(text))
    units = text.encode("utf-16-le")  # Excel counts these, of two bytes each, so an emoji is two.
    if len(units) <= 2 * _LONGEST:
        return text
    return units[: 2 * (_LONGEST - len(TOO_LONG))].decode("utf-16-le", "ignore") + TOO_LONG


def _as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading the cell as a formula."""
    return f"'{cell}" if cell.startswith(("\t", "\r")) or cell.lstrip().startswith(_FORMULA_STARTS) else cell
