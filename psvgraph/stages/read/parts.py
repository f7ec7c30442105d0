"""The rows of a table, by the issue that they are on."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from psvgraph.stages.read.guessing import Guess
from psvgraph.stages.read.names import ROLES, asks, role_of
from psvgraph.stages.read.non_answers import ATTACHED
from psvgraph.stages.read.source import Source
from psvgraph.stages.read.table import Row
from psvgraph.support import InputError

_SHORT_QUESTION = 4


@dataclass
class Part:
    """The rows on one issue. `title` tells it from the others in the file.

    Its `texts` are the columns of its question. It may take in the rows' documents too, or have nothing else.
    """

    source: Source
    guess: Guess
    texts: list[str]
    has_documents: bool
    title: str
    question: str | None
    rows: list[Row] = field(default_factory=list)

    def answers(self, row: Row) -> dict[str, str]:
        """By column."""
        return {name: cell for name in self.texts if (cell := row.cells[name]) and not self.guess.blanks.why(cell)}

    @cached_property
    def answered(self) -> list[Row]:
        documents = self.source.documents if self.has_documents else {}
        return [row for row in self.rows if self.answers(row) or row.number in documents]

    @cached_property
    def non_answers(self) -> dict[int, str]:
        """The reason, by row number, for each row that is filled in and still holds no answer."""
        answered = {row.number for row in self.answered}
        filled = ((row.number, row.cells[name]) for row in self.rows for name in self.texts if row.cells[name])
        return {number: str(self.guess.blanks.why(cell)) for number, cell in filled if number not in answered}

    @property
    def columns(self) -> Mapping[str, str]:
        chosen = {role: column for role in ROLES if (column := self.guess.column(role))}  # type: ignore[arg-type]
        return chosen | ({"text": self.texts[0]} if self.texts else {})


def unusable_rows(source: Source, guess: Guess) -> dict[int, str]:
    """The reason, by row number, for each row that no issue could use."""
    reasons, texts = dict(source.skipped), guess.columns("text")
    for row in (each for each in source.table.rows if each.number not in source.documents):
        why = [guess.blanks.why(row.cells[text]) for text in texts if row.cells[text]]
        if all(why):
            lost = source.unread.get(row.number)
            otherwise = ATTACHED if ATTACHED in why else str(why[0]) if why else "no text"
            reasons.setdefault(row.number, lost[0].why if lost else otherwise)
        elif _repeats_header(row):
            reasons.setdefault(row.number, "the header again")
    return reasons


def parts_of(source: Source, guess: Guess) -> list[Part]:
    """Beside several questions, nobody can tell which one a document answers. So the documents are one more."""
    table, issue, parts = source.table, guess.column("issue") or "", []
    rows = [row for row in table.rows if row.number not in source.skipped and not _repeats_header(row)]
    questions = guess.questions()
    if source.documents and len(questions) != 1:
        questions.setdefault(guess.columns("attachment")[0], [])
    several = len(questions) > 1
    for wording, texts in questions.items():
        by_issue: dict[str, list[Row]] = defaultdict(list)
        for row in rows:
            by_issue[row.cells.get(issue, "")].append(row)
        if len(by_issue.keys() - {""}) <= 1:
            by_issue = {max(by_issue, default=""): rows}
        elif lost := [row for row in by_issue.pop("", []) if any(row.cells[text] for text in texts)]:
            raise InputError(
                f"Row {lost[0].number} of {table.place} has no issue, but the file has several.",
                "Fill it in, or read the file as one issue with {issue_column} none.",
            )
        for value, own in by_issue.items():
            question = f"{value} {wording}".strip() if several else value or _question(source, guess, wording, texts)
            parts.append(
                Part(source, guess, texts, not (several and texts), question or table.sheet or "", question, own)
            )
    return parts


def _question(source: Source, guess: Guess, wording: str, texts: list[str]) -> str | None:
    """Of a file that has one. A bare "Why?" makes sense only after the question that gave the side."""
    if texts and wording not in texts:
        return wording
    if not texts or role_of(wording) or not (asks(wording) or source.is_form):
        return source.question
    side = guess.column("side") or ""
    return f"{side} {wording}" if side.endswith("?") and len(wording.split()) <= _SHORT_QUESTION else wording


def _repeats_header(row: Row) -> bool:
    return len(row.cells) > 1 and all(column == cell for column, cell in row.cells.items())
