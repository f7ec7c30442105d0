"""The part of ConceptNet that comes with psvgraph: one edge a line, as start, type and end."""

import hashlib
import lzma
from pathlib import Path

from psvgraph.support import paths


def core_file() -> Path:
    return paths.bundled("graphdb") / "conceptnet" / "core.tsv.xz"


def core_name(packed: bytes) -> str:
    """By this the graph knows which cores it has."""
    return hashlib.sha256(packed).hexdigest()


def core_rows(packed: bytes) -> list[list[str]]:
    return [line.split("\t") for line in lzma.decompress(packed).decode().splitlines()]
