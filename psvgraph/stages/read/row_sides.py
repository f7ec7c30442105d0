"""The side that each row is on."""

import re

from psvgraph.domain import SIDES, Side
from psvgraph.stages.read.accounting import named
from psvgraph.stages.read.content import is_binary
from psvgraph.stages.read.parts import Part
from psvgraph.stages.read.plan import value_key
from psvgraph.stages.read.sides import read_side, sides_of
from psvgraph.support import InputError, Note, count, first_few, note

_OPPOSING = re.compile(r"\byou (oppose|against|object|disagree|opposed)\b", re.IGNORECASE)
_BACKING = re.compile(r"\b(support|for or|or for|agree|favou?r)\b", re.IGNORECASE)


def sides_in(part: Part, notes: list[Note]) -> dict[str, Side | None]:
    """By each value of the column of sides."""
    if not (column := part.guess.column("side")):
        return {}
    cells = {row.number: part.guess.blanks.cell(column, row.cells[column]) for row in part.answered}
    choice = part.guess.plan.columns[column]
    if choice.pro or choice.con:
        meant = {
            value_key(each): side for side, some in zip(SIDES, (choice.pro, choice.con), strict=True) for each in some
        }
        sides = {cell: meant.get(value_key(cell)) for cell in cells.values()}
        if meant.keys().isdisjoint(map(value_key, found := part.guess.blanks.others(column))) and found:
            raise InputError(
                f"None of the plan's sides is in {named(column)}, which has {named(*dict.fromkeys(found))}."
            )
    else:
        sides = sides_of(["", *part.source.table.values(column)]) | _unusual(
            column, part.guess.blanks.others(column), notes
        )
    for number, cell in cells.items():
        if cell not in sides:
            try:
                sides[cell] = read_side(cell[:80], f"Row {number} of {part.source.table.place}")
            except InputError as error:
                advice = "A plan can say which values are `pro` and `con`. With {side_column} none, it gives no sides."
                raise InputError(error.problem, advice) from None
    if neither := [number for number, cell in cells.items() if cell and not sides[cell]]:
        says, answers = "Neutral or undecided, and so on no side: {answers}.", count(len(neither), "answer")
        notes.append(
            note("undecided", says, "reader", detail="Rows: {rows}.", answers=answers, rows=first_few(neither))
        )
    return sides


def _unusual(column: str, values: list[str], notes: list[Note]) -> dict[str, Side | None]:
    """Where a column does not mean what it would seem to."""
    sides: dict[str, Side | None] = {}
    if is_binary(values):
        sides |= {cell: "con" for cell in values if cell.startswith("0")}
        notes.append(note("sides", "In the column {column}, 1 was read as pro and 0 as con.", column=named(column)))
    if _OPPOSING.search(column) and not _BACKING.search(column):
        says = "The sides may be the wrong way round. A yes to {header!r} was read as pro."
        detail = "Check that it is a yes to the issue too."
        notes.append(note("sides_reversed", says, "public", detail=detail, header=column))
    return sides
