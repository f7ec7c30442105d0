"""A table with what its format says about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from psvgraph.domain import Votes
from psvgraph.stages.read.documents import Document, Unread
from psvgraph.stages.read.table import Table
from psvgraph.support import Note


@dataclass(frozen=True)
class Source:
    """`questions` are columns that are known to hold answers, and `unkept` those that no argument is to carry.

    By row number, `skipped` gives the reason, `votes` the tallies, and the last two the files that came with it.
    `aliases` are other names that options may use for columns.
    """

    format: str
    table: Table
    question: str | None = None
    survey: bool = False
    questions: tuple[str, ...] = ()
    unkept: frozenset[str] = frozenset()
    skipped: Mapping[int, str] = field(default_factory=dict)
    aliases: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[Note, ...] = ()
    votes: Mapping[int, Votes] = field(default_factory=dict)
    documents: Mapping[int, Sequence[Document]] = field(default_factory=dict)
    unread: Mapping[int, Sequence[Unread]] = field(default_factory=dict)

    @property
    def is_form(self) -> bool:
        """Whether every header is a question that was put to people, whatever it looks like."""
        return self.format in ("Forms", "Qualtrics") or bool(self.table.codes)
