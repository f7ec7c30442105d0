"""The guess at a table's columns, while it is made and when it is done."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from psvgraph.stages.read.accounting import named
from psvgraph.stages.read.blanks import Blanks
from psvgraph.stages.read.contacts import contact_details
from psvgraph.stages.read.content import openness, options_in
from psvgraph.stages.read.given import Given, settled
from psvgraph.stages.read.names import asks, role_of, usually
from psvgraph.stages.read.plan import Choice, SheetPlan, Use
from psvgraph.stages.read.source import Source
from psvgraph.support import Note
from psvgraph.support.messages import Value

# An openness from which a column is worth a note, and a share or a chance that leaves no doubt.
NEARLY_OPEN, SURE = -1.5, 0.75


@dataclass
class Guess:
    """The `plan` has every column. Each of the `doubts` would change the results, so the user must settle it.

    It is `unnamed` if no header is a usual name for the text, a code or a question with its mark.
    """

    plan: SheetPlan
    blanks: Blanks
    notes: list[Note] = field(default_factory=list)
    doubts: list[Note] = field(default_factory=list)
    unnamed: bool = False

    def columns(self, use: Use) -> list[str]:
        return [column for column, choice in self.plan.columns.items() if choice.use == use]

    def column(self, use: Use) -> str | None:
        return next(iter(self.columns(use)), None)

    def questions(self) -> dict[str, list[str]]:
        """The columns of each open question, by its wording."""
        found: dict[str, list[str]] = {}
        for column in self.columns("text"):
            found.setdefault(self.plan.columns[column].question or column, []).append(column)
        return found


class Guessing:
    """A file with a column `text` is written for psvgraph: other names do not change its ids, authors or issues."""

    def __init__(self, source: Source, given: Given, issue: str | None) -> None:
        self.source, self.table, self.given, self.issue = source, source.table, given, issue
        self.literal = bool(self.table.find("text")) and not source.survey
        self.survey = source.survey or (not self.literal and sum(map(asks, self.table.columns)) > 1)
        self.choices = settled(source, given)
        blanks = Blanks(source, given.sheet(self.table.sheet), self.literal)
        self.result = Guess(SheetPlan(), blanks)
        self.values = {column: blanks.others(column) for column in self.table.columns}
        # A scale recurs over the columns that use it.
        self.scales = {each for some in self.values.values() for each in options_in(some) if not each.endswith(".")}
        self.openness = {column: self._openness(column) for column in self.free}

    @property
    def free(self) -> list[str]:
        return [name for name in self.table.columns if name not in self.choices and name not in self.source.unkept]

    def columns(self, use: str) -> list[str]:
        return [column for column in self.table.columns if column in self.choices and self.choices[column].use == use]

    def choose(self, columns: Sequence[str], use: Use, why: str, keep: bool = False) -> None:
        self.choices |= dict.fromkeys(columns, Choice(use, keep=keep, why=why))

    def note(self, kind: str, says: str, advice: str, columns: Sequence[str], **values: Value) -> None:
        self.result.notes.append(Note(kind, says, {"columns": named(*columns), **values}, advice=advice))

    def doubt(self, says: str, advice: str, columns: Sequence[str], **values: Value) -> None:
        values |= {"columns": named(*columns), "place": self.table.place}
        self.result.doubts.append(Note("doubt", says, values, advice=advice))

    def named(self, role: str) -> list[str]:
        """The free columns with a name that is usual for the role, in either row of the header."""
        free = {column: column for column in self.free}
        names = {code: column for code, column in self.source.aliases.items() if column in free} | free
        return list(dict.fromkeys(names[name] for name in usually(role, list(names))))

    def _openness(self, column: str) -> float:
        values = self.result.blanks.answers(column)
        takes_no_text = role_of(column) not in (None, "text", "side") or column in self.table.closed
        if takes_no_text or self.holds_questions(column) or contact_details(values):
            return float("-inf")
        return openness(column, values, self.scales)

    def holds_questions(self, column: str) -> bool:
        values = self.values[column]
        return 0 < len(set(values)) * 2 <= len(values) and all(value.endswith("?") for value in values)
