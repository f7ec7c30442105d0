"""What the spreadsheets that come back have in common.

A row's `key` finds its argument and its point again, whatever has become of their numbers and wordings since.
"""

from collections.abc import Sequence
from pathlib import Path

from psvgraph.domain import Finder, Point, Vectors, digest
from psvgraph.report.spreadsheet import to_csv, to_xlsx
from psvgraph.stages.read.table import Row, Table, read_table


class Returned:
    """A sheet that the user has brought back."""

    def __init__(self, vectors: Vectors, file: Path) -> None:
        self.table: Table = read_table(file)
        arguments = vectors.arguments
        self._ids = {key_of(argument.id, argument.text): argument.id for argument in arguments}
        # A new export may bring new ids, so the text alone finds an argument that has no twin.
        self._ids |= {
            f"k{text}": arguments[rows[0]].id for text, rows in Finder(arguments).rows.items() if not rows[1:]
        }
        self.points: dict[str, Point] = {key: each for each in vectors.statements for key in (each.text, *each.parts)}

    def cell(self, row: Row, name: str) -> str:
        return self.table.cell(row, name).removeprefix("'")

    def key(self, row: Row, letter: str) -> str | None:
        """The part of its key that starts so: k for the argument, p for the point, d for a draw, t to teach."""
        return next((each for each in self.cell(row, "key").split() if each.startswith(letter)), None)

    def argument(self, row: Row) -> str | None:
        """Its id, or None if it was changed or removed. A row that the user added has no key."""
        key = self.key(row, "k")
        return self._ids.get(key) or self._ids.get(key.partition("-")[0]) if key else self.cell(row, "id")


def saved(rows: Sequence[Sequence[str]], file: Path) -> bytes:
    return to_xlsx(rows) if file.suffix.lower() == ".xlsx" else to_csv(rows)


def key_of(id: str, text: str) -> str:
    """Finds the argument even if a spreadsheet turns the id 007 into 7."""
    return f"k{digest(text)}-{digest(id)[:8]}"
