"""JSON values as the rows of a table."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from psvgraph.stages.read.header import Record
from psvgraph.stages.read.limits import check_shape
from psvgraph.stages.read.names import asks, role_of
from psvgraph.support import InputError, Note, note


def json_rows(path: Path, values: list[tuple[int, Any]], notes: list[Note]) -> tuple[list[str], list[Record]]:
    """The header and the rows. Keys that differ only in letter case are one column, unless an object has both."""
    if len(values) == 1 and isinstance(values[0][1], dict):
        values = _unwrapped(path, values[0][1], notes) or values
    header: list[str] = []
    places: dict[tuple[str, int], int] = {}
    rows = []
    for number, value in values:
        if isinstance(value, list):
            raise InputError(f"Record {number} of {path} is not a JSON object. Write each as {{...}}.")
        cells: dict[int, str] = {}
        uses: dict[str, int] = {}
        for key, cell in _flat(value if isinstance(value, dict) else {"text": value}):
            folded = key.casefold()
            uses[folded] = uses.get(folded, 0) + 1
            place = places.setdefault((folded, uses[folded]), len(header))
            if place == len(header):
                header.append(key)
            cells[place] = cell
        check_shape(path, len(values), len(header))
        rows.append((number, [cells.get(place, "") for place in range(len(header))]))
    return header, rows


def _unwrapped(path: Path, whole: dict[str, Any], notes: list[Note]) -> list[tuple[int, Any]]:
    """The rows in an object such as {"comments": [...]}, in one with a list for each column, or in one by ids."""
    if any(role_of(key) == "text" and isinstance(value, str) for key, value in whole.items()):
        return []
    if len(whole) > 2 and all(isinstance(value, dict | str) for value in whole.values()) and _are_ids(whole):
        rows = ({"id": id, **(value if isinstance(value, dict) else {"text": value})} for id, value in whole.items())
        return list(enumerate(rows, start=1))
    lists = {key: value for key, value in whole.items() if isinstance(value, list) and value}
    found = [key for key, value in lists.items() if isinstance(value[0], dict)]
    if not found and len(lists) == len(whole) > 1 and len(set(map(len, lists.values()))) == 1:
        cells = zip(*lists.values(), strict=True)
        return [(number, dict(zip(lists, some, strict=True))) for number, some in enumerate(cells, start=1)]
    found = found or list(lists)
    found = [key for key in found if role_of(key) == "text"] or found
    if found[1:]:
        raise InputError(f"{path} has several lists: {', '.join(found)}. Save the one with the arguments by itself.")
    if found and len(whole) > 1:
        notes.append(note("layout", "Only the list {key!r} was read.", key=found[0]))
    return list(enumerate(lists[found[0]], start=1)) if found else []


def _are_ids(keys: Iterable[str]) -> bool:
    return all(any(map(str.isdigit, key)) and not asks(key) for key in keys)


def _flat(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield _cell(prefix + key), _cell(value)


def _cell(value: Any) -> str:
    if value is None or value != value:  # NaN is how pandas writes an empty cell.
        return ""
    if isinstance(value, list):
        return "; ".join(map(_cell, value))
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False).removesuffix(".0")
    # JSON can spell half a character, which nothing could store.
    return text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\0", "")
