"""Headers of two rows: codes above or below the wording, or questions above their options."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from psvgraph.stages.read.header import Record
from psvgraph.stages.read.names import is_code, plain, role_of

_CLOSED, _OPEN = "response", "openendedresponse"
_VALUE = re.compile(r"(?=(\D*\d){5})[\d\s.,:/+TZ-]+([AP]M)?|\S+@\S+")  # an id, a date or an address
_WORDING = re.compile(r"\?|:$|^(please|describe|explain|tell|comments?)\b", re.IGNORECASE)


class Joined(NamedTuple):
    """One header and its records. `codes` has any other name of each column, and `closed` ones had options to pick."""

    header: list[str]
    records: list[Record]
    codes: list[str]
    closed: list[bool]


def are_header(upper: Sequence[str], lower: Sequence[str], below: Sequence[Record]) -> bool:
    """Neither row has an id or a date, and something ties the two: a marker, a repeated name, or code and wording."""
    if len(upper) != len(lower) or len(upper) < 2 or any(_VALUE.fullmatch(cell.strip()) for cell in (*upper, *lower)):
        return False
    pairs = [
        (a.strip(), b.strip(), [cells[at].strip() for _, cells in below[:20] if cells[at:]])
        for at, (a, b) in enumerate(zip(upper, lower, strict=True))
    ]
    only_here = [(a, b) for a, b, values in pairs if b and b not in values]
    if any(plain(b).endswith(_OPEN) or (plain(b) == _CLOSED and a.endswith("?")) for a, b in only_here):
        return True
    if 1 < sum(plain(a) == plain(b) != "" for a, b in only_here) < len(pairs):
        return True
    # Words above a column of numbers or dates are no data. Nor is a blank where no other row has one.
    typed = any(b[:1].isalpha() and values[2:] and all(v[:1].isdigit() for v in values) for _, b, values in pairs)
    unfilled = any(a and not b and values and all(values) for a, b, values in pairs)
    above = [(b, values) for a, b, values in pairs if is_code(a) and b]
    asked = sum(_asks(b) and 2 * sum(map(_asks, values)) < len(values) for b, values in above)
    beneath = [a for a, b, values in pairs if is_code(b) and not any(map(is_code, values))]
    if len(above) > 1 or len(beneath) > 1:
        return typed or 2 * asked > len(above) or (len(beneath) > 1 and any(map(_asks, beneath))) or asked > 1
    if typed and (asked or any(map(_asks, beneath))):
        return True
    return unfilled and sum(not a and set(values) == {"", b} != {""} for a, b, values in pairs) > 1


def _asks(cell: str) -> bool:
    return bool(_WORDING.search(cell))


def joined(upper: Sequence[str], lower: Sequence[str], records: list[Record]) -> Joined:
    if records and any("importid" in cell.casefold() for cell in records[0][1]):  # Qualtrics has a third row.
        records = records[1:]
    upper, lower = ([cell.strip() for cell in row] for row in (upper, lower))
    coded = [sum(map(is_code, row)) for row in (upper, lower)]
    above = [a for a, b in zip(upper, lower, strict=True) if a or b]
    asking = [sum(map(_asks, row)) for row in (upper, lower)]
    if _OPEN not in map(plain, lower) and all(above) and (any(coded) or len(set(above)) == len(above)):
        codes, wording = (lower, upper) if (asking[0], coded[1]) > (asking[1], coded[0]) else (upper, lower)
        return Joined([w or code for w, code in zip(wording, codes, strict=True)], records, codes, [False] * len(codes))
    return _with_options(upper, lower, records)


def _with_options(upper: list[str], lower: list[str], records: list[Record]) -> Joined:
    """A blank cell above belongs to the question on its left. The boxes of one question become one column."""
    for at in range(1, len(upper)):
        upper[at] = upper[at] or (upper[at - 1] if lower[at] else "")
    columns: list[tuple[str, list[int], bool]] = []
    for question, places in groupby(range(len(upper)), upper.__getitem__):
        boxes: list[int] = []
        for at in places:
            option, ticked = plain(lower[at]), {plain(cells[at]) for _, cells in records if cells[at:]} - {""}
            if option in ("", _CLOSED, plain(question)) or option.endswith(_OPEN):
                columns.append((question, [at], option == _CLOSED))
            elif ticked <= {option} and not option.startswith("other"):
                columns += [] if boxes else [(question, boxes, True)]
                boxes.append(at)
            else:
                is_part = question and not role_of(question)
                columns.append((f"{question} - {lower[at]}" if is_part else lower[at], [at], False))

    def row(cells: list[str]) -> list[str]:
        merged = [
            "; ".join(cell for at in some if cells[at:] and (cell := cells[at].strip())) for _, some, _ in columns
        ]
        return merged + cells[len(upper) :]

    header, closed = [name for name, _, _ in columns], [each for _, _, each in columns]
    return Joined(header, [(number, row(cells)) for number, cells in records], header, closed)
