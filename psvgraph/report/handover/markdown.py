"""A document as Markdown."""

import re
from collections.abc import Iterable

from psvgraph.report.blocks import (
    BarChart,
    Block,
    Bullets,
    Contents,
    Grid,
    Heading,
    Number,
    Paragraph,
    Quotation,
    Words,
)
from psvgraph.support import xml_text

# What starts markup anywhere, what does so only at the start of a line, and what makes an address a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$#!@]|^[-+=]|:(?=//)|(?<=www)\.")


def to_markdown(blocks: Iterable[Block]) -> bytes:
    return ("\n\n".join(map(_draw, blocks)) + "\n").encode()


def _draw(block: Block) -> str:
    match block:
        case Heading():
            return f"{'#' * (block.level + 1)} {_text(block.text)}"
        case Paragraph():
            return f"*{_text(block.text)}*" if block.small else _text(block.text)
        case Bullets():
            return "\n".join(f"- {_text(item)}" for item in block.items)
        case Contents():
            return "\n".join(f"- **{_text(heading)}** {_text(remark)}" for heading, remark in block.headings)
        case Quotation():
            return f"> “{_text(block.text)}”" + (f" ({_text(block.source)})" if block.source else "")
        case Grid():
            rule = ["---", *["--:"] * (len(block.header) - 1)]
            lines = (map(_text, block.header), rule, *(map(_text, row) for row in block.rows))
            return "\n".join(f"| {' | '.join(line)} |" for line in lines)
        case BarChart():
            rows: list[list[Words]] = [[bar.text, bar.total, *map(Number, bar.parts[:-1])] for bar in block.bars]
            return f"{_draw(Grid(['Point', 'People', *block.series[:-1]], rows))}\n\n*{_text(block.caption)}*"


def _text(words: Words) -> str:
    text = xml_text(str(words))
    return re.sub(r"^(\d+)([.)] )", r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
