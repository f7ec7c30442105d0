"""The layout of the argument map: each side's strongest arguments in a column, and arrows from their rebuttals."""

import textwrap
from dataclasses import dataclass

from psvgraph.debate import SIDES
from psvgraph.outcome.result import Outcome

WIDTH, BOX_WIDTH, BOX_HEIGHT = 520, 210, 76
_TOP, _GAP = 28, 12
_LINE_LENGTH, _LINES = 29, 3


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
    boxes: dict[str, Box] = {}

    def add(side: str, id: str, remark: str, text: str, strongest: bool) -> None:
        x = 1 if side == "pro" else WIDTH - BOX_WIDTH - 1
        y = _TOP + (BOX_HEIGHT + _GAP) * sum(box.side == side for box in boxes.values())
        lines = textwrap.wrap(text, _LINE_LENGTH, max_lines=_LINES, placeholder=" …")
        boxes.setdefault(id, Box(side, x, y, f"#{id if len(id) < 10 else '…' + id[-8:]} · {remark}", lines, strongest))

    for side, case in outcome.sides.items():
        for each in case.strongest:
            remark = f"{each.persuasiveness}/6{'' if each.rebuttals else ' · unanswered'}"
            add(side, each.argument, remark, each.text, True)
    arrows: list[tuple[str, str]] = []
    for side, other in (SIDES, SIDES[::-1]):
        for each in outcome.sides[side].strongest:
            for rebuttal in each.rebuttals[:1]:
                add(other, rebuttal.argument, "rebuttal", rebuttal.quote, False)
                arrows.append((other, _arrow(boxes[rebuttal.argument], boxes[each.argument])))
    return ArgumentMap(list(boxes.values()), arrows, max(box.y for box in boxes.values()) + BOX_HEIGHT + 2)


def _arrow(start: Box, end: Box) -> str:
    """Arrows leave a box below its middle and arrive above it, so that two never hide each other."""
    x1, x2 = (start.x + BOX_WIDTH, end.x - 2) if start.side == "pro" else (start.x, end.x + BOX_WIDTH + 2)
    y1, y2, middle = start.y + BOX_HEIGHT * 2 // 3, end.y + BOX_HEIGHT // 3, WIDTH // 2
    return f"M{x1} {y1}C{middle} {y1} {middle} {y2} {x2} {y2}"
