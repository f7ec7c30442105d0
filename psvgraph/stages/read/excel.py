"""The sheets of a workbook as records."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from psvgraph.stages.read import limits
from psvgraph.stages.read.accounting import named
from psvgraph.stages.read.excel_cells import shown
from psvgraph.stages.read.header import Record
from psvgraph.stages.read.other_sheets import other_sheets
from psvgraph.support import InputError, Note, note

_ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE = "Save it as an Excel workbook (.xlsx) or as CSV (UTF-8)."
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
# Real sheets pack some 5 to 30 times.
_TIGHTEST_PACKING, _SMALL = 200, 10_000_000


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, OLD_OFFICE))


def sheet_records(path: Path, data: bytes, notes: list[Note]) -> dict[str, list[Record]]:
    """The visible sheets that hold anything, by name."""
    try:
        names = check_packing(path, data) if data.startswith(_ZIP) else None
        if names is not None and not {"[Content_Types].xml", "content.xml"} & set(names):
            raise InputError(f"{path} is a zip archive, and no workbook. Unpack it, and name the file or folder in it.")
        sheets = _new_sheets(path, data) if names and "[Content_Types].xml" in names else other_sheets(path, data)
    except InputError:
        raise
    except Exception as error:  # A damaged workbook fails in zipfile, zlib, an XML parser or a reader, in many ways.
        raise InputError(
            f"{path} is not a text file, nor a workbook that opens without a password. "
            "Open it, and save it again as .xlsx."
        ) from error
    if hidden := [title for title, records in sheets.items() if records is None]:
        notes.append(note("sheets", "Hidden sheets were not read: {sheets}.", sheets=named(*hidden)))
    return {title: records for title, records in sheets.items() if records}


def check_packing(path: Path, data: bytes) -> list[str]:
    """It returns the names in the archive."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never unpacks more than the size that is declared here.
        names, size = archive.namelist(), sum(part.file_size for part in archive.infolist())
    limits.check_bytes(path, size)
    if size > max(_SMALL, _TIGHTEST_PACKING * len(data)):
        raise InputError(f"{path} unpacks to over {_TIGHTEST_PACKING} times its size, as no real file does. {_SAVE}")
    return names


def _new_sheets(path: Path, data: bytes) -> dict[str, list[Record] | None]:
    import openpyxl

    # openpyxl warns of styles and extensions that it would lose on saving.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        return {
            each.title: _records(path, each, _merged(data, each)) if each.sheet_state == "visible" else None
            for each in book.worksheets
        }


def _merged(data: bytes, sheet: Any) -> dict[int, list[tuple[int, int, int]]]:
    """By their first row, the first column, last column and last row of merged cells. Read-only openpyxl omits them."""
    from openpyxl.utils import range_boundaries

    found = defaultdict(list)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for cells in _MERGED.findall(archive.read(sheet._worksheet_path)):
            left, top, right, bottom = (edge or 1 for edge in range_boundaries(cells.decode()))
            found[top].append((left, right, bottom))
    return found


def _records(path: Path, sheet: Any, merged: Mapping[int, list[tuple[int, int, int]]]) -> list[Record]:
    """A merged cell fills its range, unless it has the row to itself, as a title does."""
    filling: list[tuple[int, int, int, str]] = []
    sheet.reset_dimensions()  # Some programs declare a wrong size, and rows beyond it would be lost.
    records, cells_met = [], 0
    for number, row in enumerate(sheet.iter_rows(), start=1):
        cells_met += len(row)
        limits.check_size(path, number, cells_met)
        cells = ["" if cell.value is None else shown(cell.value, cell.number_format) for cell in row]
        if any(map(str.strip, cells)):
            written = sum(map(bool, cells))
            filling = [each for each in filling if each[2] >= number] + [
                (left, right if written > 1 else left, bottom, "".join(cells[left - 1 : left]))
                for left, right, bottom in merged.get(number, ())
            ]
            for left, right, _, value in filling:
                cells += [""] * (right - len(cells))
                cells[left - 1 : right] = [value] * (right - left + 1)
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            records.append((number, cells))
    return records
