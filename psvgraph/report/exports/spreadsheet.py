"""Files that are safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from psvgraph.support import xml_text

Cell = str | int | float | None

_WIDEST = 45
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
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
    from openpyxl.utils import get_column_letter

    book, wrapped = Workbook(write_only=True), Alignment(wrap_text=True, vertical="top")
    book.add_named_style(
        NamedStyle("head", Font(name="Calibri", size=11, bold=True), PatternFill("solid", "E3E7EC"), alignment=wrapped)
    )
    for kind, form in ((str, "@"), (int, "#,##0"), (float, "0%")):
        book.add_named_style(
            NamedStyle(kind.__name__, Font(name="Calibri", size=11), alignment=wrapped, number_format=form)
        )
    for title, content in sheets.items():
        sheet, rows = book.create_sheet(title), list(content)
        for number, (head, *column) in enumerate(zip(*rows, strict=True), start=1):
            widest = max([min(len(str(head)), 18), *(len(cell) for cell in column if isinstance(cell, str))])
            sheet.column_dimensions[get_column_letter(number)].width = min(widest + 4, 70)
        sheet.freeze_panes, sheet.auto_filter.ref = "A2", f"A1:{get_column_letter(len(rows[0]))}{len(rows)}"
        sheet.page_setup.orientation, sheet.print_title_rows = "landscape", "1:1"

        def cell(value: Cell, style: str | None, sheet: Any = sheet) -> Any:
            if isinstance(value, str):
                made = WriteOnlyCell(
                    sheet, xml_text(value if len(value) <= _LONGEST else value[: _LONGEST - len(_CUT)] + _CUT)
                )
                made.data_type = "s"
            else:
                made = WriteOnlyCell(sheet, value)
            made.style = style or type(value).__name__
            return made

        for number, row in enumerate(rows):
            sheet.append([None if value in (None, "") else cell(value, None if number else "head") for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading the cell as a formula."""
    return f"'{cell}" if cell.startswith(("\t", "\r")) or cell.lstrip().startswith(_FORMULA_STARTS) else cell
