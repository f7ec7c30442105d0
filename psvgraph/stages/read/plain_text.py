"""Plain text, with an argument in each line or paragraph."""

import re
from collections.abc import Collection
from itertools import pairwise
from pathlib import Path

from psvgraph.stages.read.delimited import WHOLE_LINES, find_delimiter, sample
from psvgraph.stages.read.header import find_header, known_names, names_text
from psvgraph.stages.read.limits import check_size
from psvgraph.stages.read.source import Source
from psvgraph.stages.read.table import Row, Table
from psvgraph.support import InputError, Note, note

_LABELLED = re.compile(r"(pro|con|for|against):(.*)", re.IGNORECASE | re.DOTALL)
_SHORTEST_WRAPPED_LINE = 30


def is_plain_text(path: Path, text: str, wanted: Collection[str]) -> bool:
    """Spreadsheets save tables as .txt too."""
    if not {".txt", ".text", ".md"} & set(map(str.lower, path.suffixes)):
        return False
    delimiter = find_delimiter(text, wanted)
    if not (records := sample(text, delimiter)):
        return True
    header = records[at := find_header(records, wanted)][1]
    if delimiter in (",", ";", WHOLE_LINES):
        labels = all(len(cell.split()) < 4 or cell.strip().endswith("?") for cell in header)
        known = known_names(header, wanted)
        return not (known > 1 or (known and labels and not at) or names_text(header))
    return False


def plain_source(path: Path, text: str, notes: list[Note]) -> Source:
    check_size(path, text.count("\n"))
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]
    if not lines:
        raise InputError(f"{path} is empty. It needs one argument on each line.")
    wrapped = _is_wrapped(lines)
    parts: list[tuple[int, list[str]]] = []
    for number, line in lines:
        if wrapped and parts and number == parts[-1][0] + len(parts[-1][1]):
            parts[-1][1].append(line)
        else:
            parts.append((number, [line]))
    notes.append(note("layout", "Each {unit} was read as one argument.", unit="paragraph" if wrapped else "line"))
    texts = {number: " ".join(part) for number, part in parts}
    labelled = {number: found for number, each in texts.items() if (found := _LABELLED.match(each))}
    if len(labelled) == len(texts):
        rows = [Row(number, {"side": found[1], "text": found[2].strip()}) for number, found in labelled.items()]
    else:
        rows = [Row(number, {"text": each}) for number, each in texts.items()]
    return Source("plain text", Table(path, tuple(rows[0].cells), tuple(rows), tuple(notes)))


def _is_wrapped(lines: list[tuple[int, str]]) -> bool:
    """Whether blank lines part the text, and most other line ends fall inside a sentence."""
    breaks = [(first, second) for (at, first), (next_at, second) in pairwise(lines) if next_at == at + 1]
    inside = sum(
        len(first) >= _SHORTEST_WRAPPED_LINE and first[-1] not in ".!?" and second[0].islower()
        for first, second in breaks
    )
    return len(breaks) < len(lines) - 1 and inside * 2 >= len(breaks) > 0
