"""Plain text, with an argument in each line or paragraph."""

import re
from collections.abc import Collection
from pathlib import Path

from psvgraph.stages.read.delimited import WHOLE_LINES, find_delimiter, sample
from psvgraph.stages.read.header import find_header, known_names, names_text
from psvgraph.stages.read.limits import check_size
from psvgraph.stages.read.paragraphs import Passage, by_line
from psvgraph.stages.read.source import Source
from psvgraph.stages.read.speakers import Turn, turns_of
from psvgraph.stages.read.table import Row, Table
from psvgraph.support import InputError, Note, note

_LABELLED = re.compile(r"(pro|con|for|against):(.*)", re.IGNORECASE | re.DOTALL)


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
    texts, wrapped = by_line(text)
    if not texts:
        raise InputError(f"{path} is empty. It needs one argument on each line.")
    if turns := turns_of([Passage(each, number) for number, each in texts.items()]):
        return _transcript(path, turns, texts, notes)
    notes.append(note("layout", "Each {unit} was read as one argument.", unit="paragraph" if wrapped else "line"))
    labelled = {number: found for number, each in texts.items() if (found := _LABELLED.match(each))}
    if len(labelled) == len(texts):
        rows = [Row(number, {"side": found[1], "text": found[2].strip()}) for number, found in labelled.items()]
    else:
        rows = [Row(number, {"text": each}) for number, each in texts.items()]
    return Source("plain text", Table(path, tuple(rows[0].cells), tuple(rows), tuple(notes)))


def _transcript(path: Path, turns: list[Turn], lines: Collection[int], notes: list[Note]) -> Source:
    """A paragraph's page is its line here."""
    rows = [
        Row(turn.at or 0, {"author": turn.who, "text": "\n".join(each.text for each in turn.said)}) for turn in turns
    ]
    before = [Row(number, {"author": "", "text": ""}) for number in lines if number < rows[0].number]
    notes.append(note("layout", "It was read as a transcript: each turn is an argument, by its speaker."))
    skipped = {row.number: "before the first speaker" for row in before}
    return Source("plain text", Table(path, ("author", "text"), (*before, *rows), tuple(notes)), skipped=skipped)
