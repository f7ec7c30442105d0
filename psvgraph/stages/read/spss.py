"""An SPSS file as a table, with its labels in the place of its codes."""

import io
from pathlib import Path
from typing import Any

from psvgraph.stages.read import limits
from psvgraph.stages.read.excel_cells import shown
from psvgraph.stages.read.table import Row, Table, column_names
from psvgraph.support import InputError, Note


def is_spss(data: bytes) -> bool:
    return data.startswith((b"$FL2", b"$FL3"))


def spss_table(path: Path, data: bytes, encoding: str | None) -> Table:
    """A value that the file calls missing is empty. Rows have the numbers that SPSS shows."""
    import pyreadstat

    try:
        _, about = pyreadstat.read_sav(io.BytesIO(data), metadataonly=True, output_format="dict", encoding=encoding)
        limits.check_shape(path, about.number_rows or 0, about.number_columns or 0)
        values, about = pyreadstat.read_sav(io.BytesIO(data), output_format="dict", encoding=encoding)
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError) as error:
        raise InputError(
            f"{path} is an SPSS file that cannot be read ({error}).", "Save it again, or give its {encoding}."
        ) from error
    names, labels, notes = about.column_names, about.variable_value_labels, list[Note]()
    columns = column_names([about.column_names_to_labels.get(name) or name for name in names], notes)

    def cell(name: str, value: Any) -> str:
        is_missing = value is None or value != value
        return "" if is_missing else (labels.get(name, {}).get(value) or shown(value, None)).strip()

    rows = (
        Row(number, dict(zip(columns, map(cell, names, cells), strict=True)))
        for number, cells in enumerate(zip(*(values[name] for name in names), strict=True), start=1)
    )
    return Table(path, columns, tuple(rows), tuple(notes), codes=dict(zip(names, columns, strict=True)))
