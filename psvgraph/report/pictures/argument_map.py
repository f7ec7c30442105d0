"""The layout of the argument map: each side's strongest arguments in a column, and arrows from their rebuttals."""

import textwrap
from dataclasses import dataclass
from itertools import zip_longest

from psvgraph.domain import Outcome

WIDTH, BOX_WIDTH, BOX_HEIGHT = 520, 228, 76
_TOP, _GAP = 28, 12
_LINE_LENGTH, _LINES = 32, 3


@dataclass(frozen=True)
class Box:
    side: str
    x: int
    y: int
    heading: str
    lines: list[str]
    strongest: bool


@dataclass(frozen=True)
class ArgumentMap:
    """`arrows` are SVG paths, each with the side that it comes from."""

    boxes: list[Box]
    arrows: list[tuple[str, str]]
    height: int


def argument_map(outcome: Outcome) -> ArgumentMap:
    """The sides take turns, and each strong argument has a row, with its rebuttal facing it unless that has one too."""
    turns = zip_longest(*([(side, each) for each in case.strongest] for side, case in outcome.sides.items()))
    rows = [entry for turn in turns for entry in turn if entry]
    boxes = {}
    for row, (side, each) in enumerate(rows):
        remark = f"{each.persuasiveness}/6{'' if each.rebuttals else ' · unanswered'}"
        boxes[each.argument] = _box(side, row, each.argument, remark, each.text, strongest=True)
    arrows = []
    for row, (side, each) in enumerate(rows):
        other = "con" if side == "pro" else "pro"
        for rebuttal in each.rebuttals[:1]:
            facing = _box(other, row, rebuttal.argument, "rebuttal", rebuttal.quote, strongest=False)
            arrows.append((other, _arrow(boxes.setdefault(rebuttal.argument, facing), boxes[each.argument])))
    return ArgumentMap(list(boxes.values()), arrows, _TOP + len(rows) * (BOX_HEIGHT + _GAP))


def _box(side: str, row: int, id: str, remark: str, text: str, strongest: bool) -> Box:
    x, y = 0 if side == "pro" else WIDTH - BOX_WIDTH, _TOP + row * (BOX_HEIGHT + _GAP)
    lines = textwrap.wrap(text, _LINE_LENGTH, max_lines=_LINES, placeholder=" …")
    return Box(side, x, y, f"#{id if len(id) < 10 else '…' + id[-8:]} · {remark}", lines, strongest)


def _arrow(start: Box, end: Box) -> str:
    x1, x2 = (start.x + BOX_WIDTH, end.x - 2) if start.side == "pro" else (start.x, end.x + BOX_WIDTH + 2)
    y1, y2 = start.y + BOX_HEIGHT * (2 if start.y == end.y else 3) // 4, end.y + BOX_HEIGHT // 2
    return f"M{x1} {y1}C{WIDTH // 2} {y1} {WIDTH // 2} {y2} {x2} {y2}"
