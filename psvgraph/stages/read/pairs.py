"""A table with a text and a concept in each row."""

from psvgraph.stages.read.table import Table
from psvgraph.support import InputError


def read_pairs(table: Table) -> list[tuple[str, str]]:
    text, concept = table.require("text"), table.require("concept")
    if not table.rows:
        raise InputError(f"{table.path} has only a header. Add rows with a text and a concept.")
    for row in table.rows:
        for column in (text, concept):
            if not row.cells[column]:
                raise InputError(f"Row {row.number} of {table.path} has no {column}. Fill it in, or remove the row.")
    return [(row.cells[text], row.cells[concept]) for row in table.rows]
