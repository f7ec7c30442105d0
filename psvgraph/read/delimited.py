"""CSV and its like as records."""

import csv
import io
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

from psvgraph.errors import InputError
from psvgraph.read.header import SAMPLE, Record, find_header, known_names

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
            return known, _EVEN if delimiter == WHOLE_LINES else 0, 1
        even = sum(len(cells) == len(header) for cells in rows) / len(rows)
        return known, even if known or len(rows) > at else 0, len(header)

    return max(_DELIMITERS + WHOLE_LINES, key=fit)


def sample(text: str, delimiter: str) -> list[Record]:
    records = enumerate(_rows(text[:_SAMPLE_CHARACTERS], delimiter, strict=False), start=1)
    return list(islice(((number, cells) for number, cells in records if any(map(str.strip, cells))), SAMPLE))


def delimited_records(path: Path, text: str, wanted: Collection[str], notes: list[str]) -> list[Record]:
    delimiter = find_delimiter(text, wanted)
    if delimiter != WHOLE_LINES:
        return _records(path, text, delimiter)
    records = _records(path, text, ",")
    if not any(cell.strip() for _, cells in records for cell in cells[1:]):
        return records
    notes.append("The file was read as one column, with its commas as part of the text.")
    return _records(path, text, WHOLE_LINES)


def _records(path: Path, text: str, delimiter: str) -> list[Record]:
    records: list[Record] = []
    try:
        records.extend(enumerate(_rows(text, delimiter, strict=True), start=1))
    except csv.Error as error:
        raise InputError(
            f"Row {len(records) + 1} of {path} has a double quote that is not closed or not doubled. "
            "Mend it, or save the file again from a spreadsheet."
        ) from error
    return [(number, cells) for number, cells in records if any(map(str.strip, cells))]


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    return csv.reader(io.StringIO(text), delimiter=delimiter, strict=strict, skipinitialspace=True)
