"""The parts of a document. What it says is laid down once in these, and each format only draws them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Heading:
    """Level 0 is the title. A `new_page` starts where there are pages."""

    level: int
    text: str
    new_page: bool = False


@dataclass(frozen=True)
class Paragraph:
    text: str
    small: bool = False


@dataclass(frozen=True)
class Bullets:
    items: list[str]


@dataclass(frozen=True)
class Quotation:
    text: str
    source: str


@dataclass(frozen=True)
class Grid:
    """The first column is words, and the others are figures."""

    header: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class Bar:
    """`parts` has a count for each of the chart's series."""

    text: str
    total: int
    parts: tuple[int, ...]


@dataclass(frozen=True)
class BarChart:
    """The `series` are all people, the sure and the less sure, or each side and those on neither."""

    title: str
    caption: str
    series: tuple[str, ...]
    bars: list[Bar]


@dataclass(frozen=True)
class Contents:
    """The `headings` of the document that a reader can go to, each with a remark."""

    headings: list[tuple[str, str]]


Block = Heading | Paragraph | Bullets | Quotation | Grid | BarChart | Contents
