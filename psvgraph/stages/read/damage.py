"""Damage to a CSV file that its parser lets through: a row split in two, or several rows joined by stray quotes."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from psvgraph.stages.read.header import Record
from psvgraph.support import InputError, Note, first_few, note


def check_rows(path: Path, records: Sequence[Record], width: int, notes: list[Note]) -> None:
    """`records` are the rows below a header of this `width`."""
    whole = [cells for _, cells in records if len(cells) == width]
    if width < 2 or len(whole) * 2 <= len(records):
        return
    text = max(range(width), key=lambda at: sum(cells[at].count(" ") for cells in whole))
    runs = [list(run) for short, run in groupby(records, lambda record: len(record[1]) < width) if short]
    if split := [number for run in runs if _is_split(run, text, width) for number, _ in run]:
        raise InputError(
            f"Rows {first_few(split)} of {path} are too short: a line break seems to have split a text that has no "
            "quotes around it. Join those lines, or put double quotes around the text."
        )
    if short := [number for run in runs for number, _ in run]:
        says = "These rows have fewer cells than the header, and the rest were read as empty: {rows}."
        notes.append(note("short_rows", says, rows=first_few(short)))
    known = [{_shape(cells[at]) for cells in whole} - {""} for at in range(width)]
    for number, cells in records:
        if len(cells) == width and _holds_rows(cells[text].splitlines(), known[:text], known[text + 1 :]):
            raise InputError(
                f"Row {number} of {path} has a stray double quote, which joins it to the rows below. "
                'Take it out, or write it twice ("") inside quotes around the whole text.'
            )


def _is_split(run: Sequence[Record], text: int, width: int) -> bool:
    """The first part ends in the text, and a later one has just the cells that follow it."""
    lengths = [len(cells) for _, cells in run]
    starts = [at for at, length in enumerate(lengths) if length == text + 1]
    return bool(starts) and width - text in lengths[starts[0] + 1 :] and (text > 0 or width - text != lengths[0] > 0)


def _holds_rows(lines: Sequence[str], before: Sequence[set[str]], after: Sequence[set[str]]) -> bool:
    """Whether each line break in a text has the cells of a row around it."""

    def fits(cells: Sequence[str], known: Sequence[set[str]]) -> bool:
        return len(cells) == len(known) and all(_shape(cell) in some for cell, some in zip(cells, known, strict=True))

    return len(lines) > 1 and any(
        all(
            f"{mark} " not in line[:12] and mark in line and fits(line.split(mark, len(before))[:-1], before)
            for line in lines[1:]
            if before
        )
        and all(mark in line and fits(line.rsplit(mark, len(after))[1:], after) for line in lines[:-1] if after)
        for mark in ",;\t|"
    )


def _shape(cell: str) -> str:
    """Ids and dates differ from row to row, but only in their digits."""
    return "".join("0" if is_digit else "".join(run) for is_digit, run in groupby(cell.strip(), str.isdigit))
