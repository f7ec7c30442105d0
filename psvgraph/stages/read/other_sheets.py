"""The sheets of an old Excel (.xls) or an OpenDocument (.ods) workbook as records."""

import io
from datetime import datetime, time
from pathlib import Path

from psvgraph.stages.read import limits
from psvgraph.stages.read.excel_cells import shown
from psvgraph.stages.read.header import Record


def other_sheets(path: Path, data: bytes) -> dict[str, list[Record] | None]:
    """By name. A hidden one has None. A cell gives its value, since the library does not tell its format.

    Nor does it tell the merged cells of an OpenDocument file.
    """
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    sheets: dict[str, list[Record] | None] = {}
    is_old = not data.startswith(b"PK")
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        for about in book.sheets_metadata:
            sheets[about.name] = None
            if about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=is_old)
                limits.check_shape(path, sheet.total_height, sheet.total_width)
                rows = [list(map(_shown, cells)) for cells in sheet.to_python(skip_empty_area=False)]
                for (top, left), (bottom, right) in (is_old and sheet.merged_cell_ranges) or ():
                    for cells in rows[top : bottom + 1]:
                        last = right if sum(map(bool, rows[top])) > 1 else left
                        cells[left : last + 1] = rows[top][left : left + 1] * len(cells[left : last + 1])
                sheets[about.name] = [(n, cells) for n, cells in enumerate(rows, start=1) if any(map(str.strip, cells))]
    return sheets


def _shown(value: object) -> str:
    return shown(value, "hh:mm" if isinstance(value, time) else "m/d/yy h:mm" if isinstance(value, datetime) else None)
