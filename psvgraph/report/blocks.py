"""The parts of a document. What it says is laid down once in these, and each format only draws them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from string import Formatter
from typing import Literal

# The answers behind a number or a name, as filters such as {"group": "Traders", "point": "Shops will close"}.
View = Mapping[str, object]
NO_VIEW = ""  # As the point of a view, it stands for the answers that give no view. None is for the uncovered ones.
# A row's place in a code frame: a topic, a point under the topic before it, or a point by itself.
Level = Literal["topic", "under", ""]


@dataclass(frozen=True)
class Linked:
    """Words that open a `view`, in a format that has the answers."""

    text: str
    view: View

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Number(ABC):
    """A count of people, which is None if it is withheld. It may be given with its `share`.

    An estimate lies `within` two others. `english.numbers.Figure` puts it in words.
    """

    value: int | None
    view: View | None = None
    share: float | None = None
    within: tuple[int, int] | None = None

    @abstractmethod
    def __str__(self) -> str: ...


@dataclass(frozen=True)
class Text:
    """Words with links and numbers among them."""

    spans: tuple[str | Linked | Number, ...]

    def __str__(self) -> str:
        return "".join(map(str, self.spans))


Words = str | Linked | Number | Text


def say(template: str, **values: Words) -> Text:
    """As `str.format`. Only our own literal sentences may be templates."""
    parts = ((words, values[name] if name else "") for words, name, _, _ in Formatter().parse(template))
    return joined("", (each for both in parts for each in both))


def joined(between: str, parts: Iterable[Words]) -> Text:
    spans: list[str | Linked | Number] = []
    for part in parts:
        spans += [between, *(part.spans if isinstance(part, Text) else [part])]
    return Text(tuple(span for span in spans[1:] if span != ""))


def in_question(number: int, words: Words) -> Text:
    """On a survey's front page, its views are of the question with this number."""
    spans = joined("", [words]).spans
    return Text(
        tuple(
            s if isinstance(s, str) or s.view is None else replace(s, view={**s.view, "question": number})
            for s in spans
        )
    )


@dataclass(frozen=True)
class Heading:
    """Level 0 is the title. A `new_page` starts where there are pages."""

    level: int
    text: str
    new_page: bool = False


@dataclass(frozen=True)
class Paragraph:
    text: Words
    small: bool = False


@dataclass(frozen=True)
class Bullets:
    items: list[Words]


@dataclass(frozen=True)
class Quotation:
    text: str
    source: str
    language: str = ""


@dataclass(frozen=True)
class Grid:
    """The first column is words, and the others are figures. The rows of a code frame have `levels`."""

    header: list[str]
    rows: list[list[Words]]
    levels: tuple[Level, ...] = ()

    def level(self, row: int) -> Level:
        return self.levels[row] if self.levels else ""

    @property
    def lines(self) -> list[list[Words]]:
        return [[*self.header], *self.rows]


@dataclass(frozen=True)
class Bar:
    """`parts` has a count for each of the chart's series. A format may set the bars of one `section` apart.

    The `note` goes below the text, and has no bar.
    """

    text: str
    total: Number
    parts: tuple[int, ...]
    section: str = ""
    level: Level = ""
    note: Words = ""

    def __str__(self) -> str:
        return f"{self.text}: {self.total}" + (f". {self.note}" if self.note else "")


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

    headings: list[tuple[str, Words]]


Block = Heading | Paragraph | Bullets | Quotation | Grid | BarChart | Contents
