"""The real votes in Polis and Remesh exports, as tallies. Who cast which vote is not kept."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from psvgraph.domain import Votes
from psvgraph.stages.read.source import Source
from psvgraph.stages.read.table import Table
from psvgraph.support import InputError, count, note

_PLACES = {"1": 0, "agree": 0, "-1": 1, "disagree": 1, "0": 2, "pass": 2, "neutral": 2}
Cast = tuple[str, str, int]  # a voter, a statement's id, and the place of the vote in a tally


def polis_votes(table: Table, voter: str) -> Iterator[Cast]:
    """A column for each comment, named by its id."""
    comments = [column for column in table.columns if column.isdecimal()]
    for row in table.rows:
        yield from (
            (row.cells[voter], id, _place(table, row.number, row.cells[id])) for id in comments if row.cells[id]
        )


def polis_logged_votes(table: Table, voter: str, comment: str, vote: str, time: str) -> Iterator[Cast]:
    """A row for each vote, in no order of time. Of someone who voted again, the last vote counts."""
    rows = sorted(table.rows, key=lambda row: _time(table, row.number, row.cells[time]))
    last = {(row.cells[voter], row.cells[comment]): _place(table, row.number, row.cells[vote]) for row in rows}
    return ((*key, place) for key, place in last.items())


def remesh_votes(table: Table, voter: str, thought: str, vote: str) -> Iterator[Cast]:
    return ((row.cells[voter], row.cells[thought], _place(table, row.number, row.cells[vote])) for row in table.rows)


def with_votes(source: Source, id: str, votes: Iterable[Cast], voters: Mapping[str, Mapping[str, str]]) -> Source:
    """`id` is the column of the statements' ids, and `voters` has each voter's cells."""
    counts: dict[str, Counter[tuple[str, str, int]]] = defaultdict(Counter)
    totals = Counter[str]()
    for voter, statement, place in votes:
        totals[statement] += 1
        cells = [("", ""), *(item for item in voters.get(voter, {}).items() if item[1])]
        counts[statement].update((column, cell, place) for column, cell in cells)
    rows = {row.number: row.cells[id] for row in source.table.rows if row.number not in source.skipped}
    read = sum(totals[statement] for statement in set(rows.values()))
    lost = totals.total() - read
    detail = "Left out, as on statements that were skipped or are not in it: {lost:,} more." if lost else ""
    told = note("votes", "The whole export has {votes}.", detail=detail, votes=count(read, "real vote"), lost=lost)
    tallies = {number: _nested(counts[statement]) for number, statement in rows.items()}
    return replace(source, votes=tallies, notes=(*source.notes, told))


def _nested(counts: Counter[tuple[str, str, int]]) -> Votes:
    nested: dict[str, dict[str, tuple[int, int, int]]] = defaultdict(dict)
    for column, cell, _ in sorted(counts):
        nested[column][cell] = counts[column, cell, 0], counts[column, cell, 1], counts[column, cell, 2]
    return dict(nested)


def _time(table: Table, row: int, cell: str) -> float:
    try:
        return float(cell)
    except ValueError:
        raise InputError(
            f"Row {row} of {table.path} has {cell!r} for a timestamp. Use the file as Polis wrote it."
        ) from None


def _place(table: Table, row: int, cell: str) -> int:
    place = _PLACES.get(cell.casefold().replace("\N{MINUS SIGN}", "-").removesuffix(".0"))
    if place is None:
        raise InputError(f"Row {row} of {table.path} has {cell!r} for a vote. Write 1, -1 or 0, or Agree or Disagree.")
    return place
