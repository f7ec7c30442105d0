"""Long lists, a piece at a time."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
ROWS = 500  # for one write to the graph


def batches(items: Sequence[T], size: int = ROWS) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
