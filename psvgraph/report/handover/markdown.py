"""A document as Markdown."""

import re
from collections.abc import Iterable, Sequence

from psvgraph.report.blocks import (
    BarChart,
    Block,
    Bullets,
    Contents,
    Grid,
    Heading,
    Level,
    Paragraph,
    Quotation,
    Words,
)
from psvgraph.report.english.labels import PEOPLE, POINT, quoted
from psvgraph.report.english.numbers import Figure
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
            return f"> {quoted(_text(block.text))}" + (f" ({_text(block.source)})" if block.source else "")
        case Grid():
            firsts = [_first(row[0], block.level(n)) for n, row in enumerate(block.rows)]
            return _table(block.header, firsts, [row[1:] for row in block.rows])
        case BarChart():
            firsts = [_first(bar.text, bar.level) + (f": {_text(bar.note)}" if bar.note else "") for bar in block.bars]
            figures = [[bar.total, *map(Figure, bar.parts[:-1])] for bar in block.bars]
            return f"{_table([POINT, PEOPLE, *block.series[:-1]], firsts, figures)}\n\n*{_text(block.caption)}*"


def _table(header: Sequence[str], firsts: Sequence[str], figures: Sequence[Sequence[Words]]) -> str:
    rows = ([first, *map(_text, row)] for first, row in zip(firsts, figures, strict=True))
    lines = (map(_text, header), ["---", *["--:"] * (len(header) - 1)], *rows)
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _first(words: Words, level: Level) -> str:
    return {"topic": "**{}**", "under": "↳ {}", "": "{}"}[level].format(_text(words))


def _text(words: Words) -> str:
    text = xml_text(str(words))
    return re.sub(r"^(\d+)([.)] )", r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
