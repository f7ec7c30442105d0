"""CSV and its like as records."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

from psvgraph.stages.read.header import SAMPLE, Record, find_header, known_names, names_text
from psvgraph.stages.read.limits import check_size
from psvgraph.support import InputError, Note, note

_QUOTED = re.compile(r'"([^"]|"")*"')
_DELIMITERS = ",;\t|"
# No text has this control character, so each line is one cell.
WHOLE_LINES = "\x1f"
_SAMPLE_CHARACTERS = 500_000
# With fewer rows than this share as wide as their header, a delimiter is just punctuation.
_EVEN = 0.7


def find_delimiter(text: str, wanted: Collection[str] = ()) -> str:
    """The one that gives a header with the most known names, and then the most even rows."""

    def fit(delimiter: str) -> tuple[int, float, int]:
        records = sample(text, delimiter)
        if not records:
            return 0, 0, 0
        at = find_header(records, wanted)
        header, rows = records[at][1], [cells for _, cells in records[at:]]
        known = known_names(header, wanted)
        if len(header) == 1:
            is_title = not names_text(header) and any(_parts_evenly(text, each, at + 1) for each in _DELIMITERS)
            return 0 if is_title else known, _EVEN if delimiter == WHOLE_LINES else 0, 1
        sentences = any(len(cell.split()) >= 4 for cell in header)
        even = sum(len(cells) == len(header) for cells in rows) / len(rows)
        is_table = known > 1 or (known and even >= _EVEN)
        if sentences and not is_table and _is_punctuation(text, delimiter):
            return 0, 0, 0
        return known, even, len(header)

    return max(_DELIMITERS + WHOLE_LINES, key=fit)


def _is_punctuation(text: str, delimiter: str) -> bool:
    """People put a space after a comma, and programs do not."""
    start = text[:_SAMPLE_CHARACTERS]
    return (
        delimiter in ",;" and f'{delimiter} "' not in start and start.count(f"{delimiter} ") == start.count(delimiter)
    )


def _parts_evenly(text: str, delimiter: str, below: int) -> bool:
    widths = [len(cells) for _, cells in sample(text, delimiter)[below:]]
    return len(widths) > 2 and min(widths) == max(widths) > 1 and not _is_punctuation(text, delimiter)


def sample(text: str, delimiter: str) -> list[Record]:
    records = enumerate(_rows(text[:_SAMPLE_CHARACTERS], delimiter, strict=False), start=1)
    return list(islice(((number, cells) for number, cells in records if any(map(str.strip, cells))), SAMPLE))


def delimited_records(path: Path, text: str, wanted: Collection[str], notes: list[Note]) -> list[Record]:
    delimiter = find_delimiter(text, wanted)
    if delimiter == "\t" and (unquoted := _unquoted(path, text)):
        return unquoted
    if delimiter != WHOLE_LINES:
        return _records(path, text, delimiter)
    records = _records(path, text, ",")
    if not any(cell.strip() for _, cells in records for cell in cells[1:]):
        return records
    if _parts_evenly(text, ",", 1) and len(records[1][1]) > 3:
        raise InputError(
            f"The header of {path} has {len(records[0][1])} cells, and each row has {len(records[1][1])}. "
            "Put double quotes around each header that holds a comma."
        )
    notes.append(note("layout", "The file was read as one column, with its commas as part of the text."))
    return _records(path, text, WHOLE_LINES)


def _unquoted(path: Path, text: str) -> list[Record]:
    """Some programs quote nothing. Then each line has as many tabs, and to heed a quote would join or spoil rows."""
    check_size(path, text.count("\n"), text.count("\t"))
    lines = [(number, line.split("\t")) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]
    is_even = len({len(cells) for _, cells in lines}) == 1
    opens = (cell for _, cells in lines for cell in cells if cell.startswith('"'))
    return lines if is_even and not all(map(_QUOTED.fullmatch, opens)) else []


def _records(path: Path, text: str, delimiter: str) -> list[Record]:
    records, number, cells_met = [], 0, 0
    try:
        for number, cells in enumerate(_rows(text, delimiter, strict=True), start=1):
            if any(map(str.strip, cells)):
                records.append((number, cells))
                cells_met += len(cells)
                check_size(path, len(records), cells_met)
    except csv.Error as error:
        raise InputError(
            f"Row {number + 1} of {path} has a double quote that is not closed or not doubled. "
            "Mend it, or save the file again from a spreadsheet."
        ) from error
    return records


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    return csv.reader(io.StringIO(text), delimiter=delimiter, strict=strict, skipinitialspace=True)
