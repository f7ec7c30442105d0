"""Files in ConceptNet's official format: five columns, of which we need the relation and its two ends."""

import gzip
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from psvgraph.graph.conceptnet.relations import RELATIONS
from psvgraph.support import Advance, InputError

_ENGLISH = "/c/en/"
_LONGEST_LINE = 1 << 20
_LONGEST_NAME = 1000  # Neo4j cannot index a key of more than 8 kB.
_PROGRESS_ROWS = 10_000
_REASONS = {
    "not_english": "not between English concepts",
    "self_loop": "from a concept to itself",
    "unknown_relation": "with a relation that ConceptNet does not have",
    "malformed": "malformed",
}


class Edge(NamedTuple):
    start: str
    type: str
    end: str


@dataclass
class Counts:
    """What became of a file's rows. Of the rows that were `kept`, `added` were new to the graph.

    `left_out` counts rows by reason: not_english, self_loop, unknown_relation or malformed.
    """

    read: int = 0
    kept: int = 0
    added: int = 0
    left_out: Counter[str] = field(default_factory=Counter)
    first_malformed_line: int | None = None

    def reasons(self) -> str:
        """`left_out` in words."""
        parts = [f"{count:,} {_REASONS[reason]}" for reason, count in self.left_out.most_common()]
        return f"left out: {', '.join(parts) or 'none'}"


def read_edges(file: Path, counts: Counts, advance: Advance = lambda steps: None) -> Iterator[Edge]:
    """Stream the English edges of a plain or gzipped file. `advance` is told of the bytes read."""
    for number, line in enumerate(_lines(file, advance), start=1):
        if not line.strip():
            continue
        counts.read += 1
        outcome = _parse(line)
        if isinstance(outcome, Edge):
            counts.kept += 1
            yield outcome
        else:
            counts.left_out[outcome] += 1
            if outcome == "malformed" and counts.first_malformed_line is None:
                counts.first_malformed_line = number


def _lines(file: Path, advance: Advance) -> Iterator[bytes]:
    with file.open("rb") as raw:
        stream = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
        reported = 0
        try:
            for number, line in enumerate(iter(lambda: stream.readline(_LONGEST_LINE), b""), start=1):
                if len(line) == _LONGEST_LINE:
                    raise InputError(f"Line {number} of {file} is over 1 MB long. Give a ConceptNet dump.")
                yield line
                if number % _PROGRESS_ROWS == 0 and raw.seekable():
                    advance(raw.tell() - reported)
                    reported = raw.tell()
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise InputError(f"{file} is damaged or cut short ({error}). Get a whole copy of it.") from error


def _parse(line: bytes) -> Edge | str:
    """The row's edge, or the reason to leave the row out."""
    try:
        _, relation, start, end, _ = line.decode().split("\t")
    except ValueError:
        return "malformed"
    if not (relation.startswith("/r/") and start.startswith("/c/")):
        return "malformed"
    if not (end.startswith("/c/") or relation == "/r/ExternalURL"):
        return "malformed"
    if not (start.startswith(_ENGLISH) and end.startswith(_ENGLISH)):
        return "not_english"
    edge = Edge(_name(start), _edge_type(relation), _name(end))
    if not (0 < len(edge.start) <= _LONGEST_NAME and 0 < len(edge.end) <= _LONGEST_NAME):
        return "malformed"
    if edge.type not in RELATIONS:
        return "unknown_relation"
    return "self_loop" if edge.start == edge.end else edge


def _name(uri: str) -> str:
    """`/c/en/death_penalty/n/wn/act` is "death penalty"."""
    return " ".join(uri.split("/")[3].replace("_", " ").lower().split())


@lru_cache(maxsize=256)
def _edge_type(relation: str) -> str:
    """`/r/IsA` is IS_A, and `/r/dbpedia/knownFor` is DBPEDIA_KNOWN_FOR."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|/", "_", relation.removeprefix("/r/").rstrip("/")).upper()
