"""What an open question asks: its wording, the boxes that are one with it, and the closed question that it follows."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import takewhile

from psvgraph.stages.read.names import LIKELY, REPEAT, asks, looks, role_of
from psvgraph.stages.read.table import Table

_NUMBERED_BOX = re.compile(r"(.{12,}?)\s*[-\[(:]\s*([^\W\d]{0,12})\s*#?\d{1,2}\W{0,2}(text)?", re.IGNORECASE)
_MOST_OPTIONS, _SHORT = 12, 4


def followed_up(table: Table, column: str, open_columns: Sequence[str]) -> str | None:
    """The closed question just before one that has no subject of its own, such as "Why?"."""
    at = table.columns.index(column)
    if not at or (before := table.columns[at - 1]) in open_columns or not asks(before):
        return None
    options = Counter(row.cells[before] for row in table.rows if row.cells[before] and row.cells[column])
    return (
        before
        if 2 <= len(options) <= _MOST_OPTIONS and looks(_own_words(column, before), "follow_up", "write_in") > 0.5
        else None
    )


def wordings(table: Table, columns: Sequence[str], follows: dict[str, str | None]) -> dict[str, str]:
    """Of the open `columns`, where the header will not do. Those that get the same wording are one question."""
    found, alike = {}, defaultdict(list)
    for column in columns:
        header = written_as(table, column)
        box = _NUMBERED_BOX.fullmatch(header)
        alike[box[1] if box and asks(box[1]) else header].append(column)
    for header, some in alike.items():
        are_boxes = len({written_as(table, each) for each in some}) > 1 and _are_boxes(table, some)
        are_branches = not any(sum(bool(row.cells[each]) for each in some) > 1 for row in table.rows)
        is_one = some[1:] and (
            are_boxes
            or (written_as(table, some[0]) == header and are_branches and looks(header, "follow_up", "write_in") < 0.5)
        )
        for column in some:
            before = follows[column]
            if is_one:
                found[column] = header
            elif before and some[1:]:
                found[column] = f"{written_as(table, before)} {written_as(table, column)}"
    return found


def _are_boxes(table: Table, columns: Sequence[str]) -> bool:
    """ "Answer 2" is one, and "Site 2" is not. Otherwise, boxes fill in order, and the last less often."""
    words = {box[2] for each in columns if (box := _NUMBERED_BOX.fullmatch(each))}
    filled = [[bool(row.cells[each]) for each in columns] for row in table.rows]
    is_tapering = all(row == sorted(row, reverse=True) for row in filled) and any(row[0] > row[-1] for row in filled)
    return is_tapering or all(not word or role_of(word) == "text" for word in words)


def written_as(table: Table, column: str) -> str:
    """Without the number that sets it apart from an earlier column of its name."""
    first = REPEAT.sub("", column)
    return first if table.find(first) else column


def has_no_subject(header: str) -> bool:
    """Such as "Comment" or "Wording", which take their subject from the rest of the file."""
    return bool(role_of(header)) or not asks(header) or looks(header, "follow_up") > LIKELY


def _own_words(header: str, before: str) -> str:
    """Some tools begin the header of each part of a question with the whole of it."""
    shared = sum(takewhile(bool, map(str.__eq__, header.split(), before.split())))
    return " ".join(header.split()[shared:]) if shared > _SHORT else header
