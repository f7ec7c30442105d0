"""Which row of a sheet is its header."""

import re
from collections.abc import Collection, Sequence
from statistics import median_low

from psvgraph.stages.read.names import asks, plain, role_of
from psvgraph.stages.read.sides import sides_of

# A row's number, as a spreadsheet would show it, and its cells.
Record = tuple[int, list[str]]

SAMPLE = 200
_MOST_TITLE_ROWS = 30
_VALUE = re.compile(r"[-+]?\d[\d.,:/ -]*|\d.{0,20}\d:\d\d.{0,20}|\S+@\S+\.\w+")  # a number, a time or an address


def find_header(records: Sequence[Record], wanted: Collection[str] = ()) -> int:
    """Its place among records that are not blank. `wanted` are names that the user says it has."""
    rows = [cells for _, cells in records[:SAMPLE]]
    top, body = rows[:_MOST_TITLE_ROWS], rows[len(rows) // 2 :]
    extent, filled = median_low(map(_extent, body)), median_low(map(_filled, body))
    wide = [at for at, cells in enumerate(top) if _extent(cells) >= extent and _filled(cells) * 2 > filled]
    known = [known_names(cells, wanted) for cells in top]

    def may_be_header(at: int) -> bool:
        as_full = [before for before in range(at) if _filled(top[before]) >= _filled(top[at])]
        if names_text(top[at]):
            # Under a header such as "kind,comment", "text" is just a value.
            return not any("text" in map(role_of, top[before]) for before in as_full if _filled(top[before]) > 1)
        if known[at] != 1:
            return known[at] > 1
        only_titles = filled == 1 and not any(_ends_a_sentence(top[before]) for before in as_full)
        return (at in wide or _filled(top[at]) > filled) and (only_titles or not as_full)

    named = [at for at in range(len(top)) if may_be_header(at)]
    literal = [at for at in named if names_text(top[at])]
    if literal or named:
        return literal[0] if literal else max(named, key=lambda at: (known[at], _filled(top[at])))
    return wide[0] if wide else 0


def is_banner(upper: list[str], lower: list[str]) -> bool:
    """Whether a row has a few titles, each over several columns, and the one below it names every column."""
    titles, names = ({cell.strip() for cell in row} - {""} for row in (upper, lower))
    return (
        2 * len(titles) <= len(names) == len(lower) > 2
        and not any(map(_VALUE.fullmatch, names))
        and any(map(asks, names))
        and "?" not in "".join(titles)
    )


def names_text(cells: list[str]) -> bool:
    return any(cell.strip().casefold() == "text" for cell in cells)


def known_names(cells: list[str], wanted: Collection[str] = ()) -> int:
    asked = {"timestamp", *map(plain, wanted)} - {""}
    return len({plain(cell) for cell in cells if role_of(cell) or plain(cell) in asked})


def is_data(cells: list[str], wanted: Collection[str] = (), below: Sequence[Record] = ()) -> bool:
    """Whether what stands in the header's place is already an argument."""
    written = [cell.strip() for cell in cells if cell.strip()]
    sentence = any(len(cell.split()) >= 4 and not cell.endswith(("?", ":")) for cell in written)
    value = any(map(_VALUE.fullmatch, written)) or any(sides_of(written).values())
    others = [row for _, row in below[:SAMPLE] if row != cells]
    value = value or any(a == b != "" for row in others for a, b in zip(cells, row, strict=False))
    return sentence and (value or len(written) == 1) and not known_names(cells, wanted)


def _ends_a_sentence(cells: list[str]) -> bool:
    return "".join(cells).rstrip().endswith((".", "!"))


def _filled(cells: list[str]) -> int:
    return sum(1 for cell in cells if cell.strip())


def _extent(cells: list[str]) -> int:
    return max(at for at, cell in enumerate(cells, start=1) if cell.strip())
