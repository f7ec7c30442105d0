"""What the reader of each kind of document gives."""

import re
from itertools import pairwise
from typing import NamedTuple

ITEM = re.compile(r"\s*([-*•▪●◦·\N{EN DASH}\uf0a7\uf0b7]|\(?(\d{1,2}|[a-z]|[ivx]{1,4})\))\s+")
_SHORTEST_WRAPPED_LINE = 30


class UnreadError(Exception):
    """Says in a few words why a document's text cannot be had."""


class Passage(NamedTuple):
    """One that a page's end divides `is_cut`, and its rest `runs_on`. An item is in a list or a table."""

    text: str
    page: int | None = None
    is_heading: bool = False
    is_item: bool = False
    is_cut: bool = False
    runs_on: bool = False


def paragraphs_of(text: str) -> list[Passage]:
    return [
        Passage(each, is_heading=each.startswith("# ") or each.startswith("##"), is_item=bool(ITEM.match(each)))
        for each in by_line(text)[0].values()
    ]


def by_line(text: str) -> tuple[dict[int, str], bool]:
    """Each line by its number or, if lines break inside sentences, each paragraph. The second value says which."""
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]
    wrapped, parts = _is_wrapped(lines), list[tuple[int, list[str]]]()
    for number, line in lines:
        if wrapped and parts and number == parts[-1][0] + len(parts[-1][1]):
            parts[-1][1].append(line)
        else:
            parts.append((number, [line]))
    return {number: " ".join(part) for number, part in parts}, wrapped


def _is_wrapped(lines: list[tuple[int, str]]) -> bool:
    """Whether blank lines part the text, and most other line ends fall inside a sentence."""
    breaks = [(first, second) for (at, first), (next_at, second) in pairwise(lines) if next_at == at + 1]
    inside = sum(
        len(first) >= _SHORTEST_WRAPPED_LINE and first[-1] not in ".!?" and second[0].islower()
        for first, second in breaks
    )
    return len(breaks) < len(lines) - 1 and inside * 2 >= len(breaks) > 0
