"""Which points answer which."""

from typing import Any

from psvgraph.domain import Stances
from psvgraph.language.embedding import Embedder


def find_rebuttals(stances: Stances, frame: Any, embedder: Embedder) -> list[tuple[str, str]]:
    return []
