"""A debate as it comes in: one issue and the arguments on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Side = Literal["pro", "con"]
SIDES: tuple[Side, Side] = ("pro", "con")


@dataclass(frozen=True)
class Argument:
    """One contribution. `columns` holds the cells of its row that psvgraph has no field for."""

    id: str
    text: str
    side: Side | None = None
    author: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Debate:
    """The arguments on one issue. `notes` say what a reader of the results should know about the file."""

    name: str
    question: str | None
    arguments: tuple[Argument, ...]
    notes: tuple[str, ...] = ()
