"""Files that are safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from psvgraph.support import xml_text

Cell = str | int | float | None

_WIDEST, _MOST_LINES = 45, 9
_LONGEST, _CUT = 32767, " [The rest is too long for a cell.]"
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
    """Every cell is text, and the first row stays in view."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment

    book = Workbook()
    sheet, widths = book.worksheets[0], dict[str, int]()
    for number, row in enumerate(rows, start=1):
        for column, text in enumerate(row, start=1):
            cell = sheet.cell(number, column, xml_text(text) or None)
            cell.data_type, cell.number_format = "s", "@"
            cell.alignment = Alignment(wrap_text=True, vertical="top")
            letter = cell.coordinate.rstrip("0123456789")
            widths[letter] = max(widths.get(letter, 0), min(len(text) + 2, _WIDEST))
    for letter, width in widths.items():
        sheet.column_dimensions[letter].width = width
    sheet.freeze_panes = "A2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def to_workbook(sheets: Mapping[str, Iterable[Sequence[Cell]]]) -> bytes:
    """Sheets to read and to filter. A string is always text, and a fraction is shown as a percentage."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill

    book = Workbook(write_only=True)
    for name, form in {"head": "@", "str": "@", "int": "#,##0", "float": "0%"}.items():
        place = Alignment("left" if form == "@" else "center", "top", wrap_text=True)
        fill = PatternFill("solid", "E3E7EC") if name == "head" else PatternFill()
        book.add_named_style(NamedStyle(name, Font("Calibri", 11, name == "head"), fill, None, place, form))
    for title, rows in sheets.items():
        _fill(book.create_sheet(title), list(rows))
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(sheet: Any, rows: Sequence[Sequence[Cell]]) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    def cell(value: Cell, style: str) -> Any:
        if isinstance(value, str):
            value = xml_text(value if len(value) <= _LONGEST else value[: _LONGEST - len(_CUT)] + _CUT)
        made = WriteOnlyCell(sheet, value)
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
        sheet.row_dimensions[number].height = 15 * min(max(lines, 1), _MOST_LINES)
        sheet.append([None if v in (None, "") else cell(v, type(v).__name__ if number > 1 else "head") for v in row])


def _as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading the cell as a formula."""
    return f"'{cell}" if cell.startswith(("\t", "\r")) or cell.lstrip().startswith(_FORMULA_STARTS) else cell
