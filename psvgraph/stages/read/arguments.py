"""The rows of a table as the arguments on each of its issues."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from psvgraph.domain import Argument, Side, is_nobody, person_key, stand_in
from psvgraph.stages.read.accounting import named
from psvgraph.stages.read.content import is_binary
from psvgraph.stages.read.limits import check_length
from psvgraph.stages.read.names import asks, role_of
from psvgraph.stages.read.non_answers import ATTACHED, non_answer
from psvgraph.stages.read.roles import Roles
from psvgraph.stages.read.sides import read_side, sides_of
from psvgraph.stages.read.source import Source
from psvgraph.stages.read.table import Row
from psvgraph.support import InputError, Note, count, first_few, note

_RESERVED = ("id", "text", "side", "author")
_SHORT_QUESTION = 4
_OPPOSING = re.compile(r"\byou (oppose|against|object|disagree|opposed)\b", re.IGNORECASE)
_BACKING = re.compile(r"\b(support|for or|or for|agree|favou?r)\b", re.IGNORECASE)


@dataclass
class Part:
    """The rows on one issue. `title` tells it from the others in the file."""

    source: Source
    roles: Roles
    text: str
    title: str
    question: str | None
    rows: list[Row] = field(default_factory=list)

    @cached_property
    def non_answers(self) -> dict[int, str]:
        """The reason, by row number, for each cell that is filled in and still holds no answer."""
        return {
            row.number: why for row in self.rows if row.cells[self.text] and (why := non_answer(row.cells[self.text]))
        }

    @cached_property
    def answered(self) -> list[Row]:
        return [row for row in self.rows if row.cells[self.text] and row.number not in self.non_answers]

    @property
    def columns(self) -> Mapping[str, str]:
        return {"text": self.text, **self.roles.chosen}


def unusable_rows(source: Source, roles: Roles) -> dict[int, str]:
    """The reason, by row number, for each row that no issue could use."""
    reasons = dict(source.skipped)
    for row in source.table.rows:
        if not any(row.cells[text] for text in roles.texts):
            reasons.setdefault(row.number, "no text")
        elif all(why := [non_answer(row.cells[text]) for text in roles.texts if row.cells[text]]):
            reasons.setdefault(row.number, ATTACHED if ATTACHED in why else str(why[0]))
        elif _repeats_header(row):
            reasons.setdefault(row.number, "the header again")
    return reasons


def parts_of(source: Source, roles: Roles) -> list[Part]:
    table = source.table
    rows = [row for row in table.rows if row.number not in source.skipped and not _repeats_header(row)]
    issue, parts = roles.chosen.get("issue", ""), []
    for text in roles.texts:
        by_issue: dict[str, list[Row]] = defaultdict(list)
        for row in rows:
            by_issue[row.cells.get(issue, "")].append(row)
        header = text if roles.texts[1:] else _question(source, roles, text)
        if len(by_issue.keys() - {""}) <= 1:
            by_issue = {max(by_issue, default=""): rows}
        elif lost := [row for row in by_issue.pop("", []) if row.cells[text]]:
            raise InputError(
                f"Row {lost[0].number} of {table.place} has no issue, but the file has several.",
                "Fill it in, or read the file as one issue with {issue_column} none.",
            )
        for value, own in by_issue.items():
            question = f"{value} {text}".strip() if roles.texts[1:] else value or header
            parts.append(Part(source, roles, text, question or table.sheet or "", question, own))
    return parts


def arguments_of(part: Part, notes: list[Note], own_rows: bool = False) -> tuple[Argument, ...]:
    """With `own_rows`, the file's other issues are on other rows, where the same id is not the same person."""
    place, chosen = part.source.table.place, part.roles.chosen
    sides, kept, authors = _sides(part, notes), _kept_names(part, notes), _authors(part)
    _note_non_answers(part, notes)
    arguments: list[Argument] = []
    first_row: dict[str, int] = {}
    for position, row in enumerate(part.rows, start=1):
        if not (text := row.cells[part.text]) or row.number in part.non_answers:
            continue
        check_length(text, f"Row {row.number} of {place}")
        cells = {role: row.cells[column] for role, column in chosen.items()}
        id = cells.get("id") or (f"row-{row.number}" if "id" in chosen else str(position))
        if first_row.setdefault(id, row.number) != row.number:
            raise InputError(
                f"Rows {first_row[id]} and {row.number} of {place} have the same id, {id!r}.",
                "Give each argument its own id, or have them numbered with {id_column} none.",
            )
        others = {name: cell for column, name in kept.items() if (cell := row.cells[column])}
        side, votes = sides.get(cells.get("side", "")), part.source.votes.get(row.number, {})
        where = f"{part.source.table.sheet or ''} row {row.number}".strip() if own_rows else None
        author, identity = authors.get(cells.get("author", ""), (None, None))
        arguments.append(Argument(id, text, side, author, others, votes=votes, row=where, identity=identity))
    return tuple(arguments)


def _question(source: Source, roles: Roles, text: str) -> str | None:
    """A bare "Why?" makes sense only after the question that gave the side."""
    if (role_of(text) and not roles.texts[1:]) or not (asks(text) or source.is_form):
        return source.question
    side = roles.chosen.get("side", "")
    return f"{side} {text}" if side.endswith("?") and len(text.split()) <= _SHORT_QUESTION else text


def _authors(part: Part) -> dict[str, tuple[str | None, str]]:
    """For each spelling in the file, the author to store and their identity. One person keeps their first spelling."""
    column, first, found = part.roles.chosen.get("author"), dict[str, str](), {}
    for cell in dict.fromkeys(part.source.table.values(column) if column else ()):
        key = person_key(cell)
        found[cell] = None if is_nobody(cell) else first.setdefault(key, stand_in(cell)), key
    return found


def _note_non_answers(part: Part, notes: list[Note]) -> None:
    """With one question, the account of the rows says this already."""
    rows: dict[str, list[int]] = defaultdict(list)
    for number, why in part.non_answers.items():
        rows[why].append(number)
    if rows and part.roles.texts[1:]:
        listed = "; ".join(f"{why}: {len(some):,}, at rows {first_few(some)}" for why, some in rows.items())
        notes.append(note("non_answers", "Some cells under this question were not read ({cells}).", cells=listed))
    if attached := len(rows[ATTACHED]):
        says = (
            "Answers that only point to an attachment: {answers:,}. "
            "Attachments are not read, and are often the weightiest responses."
        )
        notes.append(note("attachments", says, "public", answers=attached))


def _repeats_header(row: Row) -> bool:
    return len(row.cells) > 1 and all(column == cell for column, cell in row.cells.items())


def _sides(part: Part, notes: list[Note]) -> dict[str, Side | None]:
    if not (column := part.roles.chosen.get("side")):
        return {}
    sides, neither = sides_of(row.cells[column] for row in part.rows), []
    if is_binary(values := [cell for row in part.answered if (cell := row.cells[column])]):
        sides |= {cell: "con" for cell in values if cell.startswith("0")}
        notes.append(note("sides", "In the column {column}, 1 was read as pro and 0 as con.", column=named(column)))
    if _OPPOSING.search(column) and not _BACKING.search(column):
        says = "The sides may be the wrong way round. A yes to {header!r} was read as pro."
        detail = "Check that it is a yes to the issue too."
        notes.append(note("sides_reversed", says, "public", detail=detail, header=column))
    for row in part.answered:
        if (cell := row.cells[column]) not in sides:
            try:
                sides[cell] = read_side(cell[:80], f"Row {row.number} of {part.source.table.place}")
            except InputError as error:
                raise InputError(error.problem, "With {side_column} none, the column is kept for {group_by}.") from None
        if cell and not sides[cell]:
            neither.append(row.number)
    if neither:
        says, answers = "Neutral or undecided, and so on no side: {answers}.", count(len(neither), "answer")
        notes.append(
            note("undecided", says, "reader", detail="Rows: {rows}.", answers=answers, rows=first_few(neither))
        )
    return sides


def _kept_names(part: Part, notes: list[Note]) -> dict[str, str]:
    """A column `side` that does not give the side needs another name."""
    names = {column: column for column in part.roles.kept}
    for column in names:
        if column.casefold() in _RESERVED:
            while names[column] == column or part.source.table.find(names[column]):
                names[column] += "_column"
            notes.append(
                note("columns", "The column {old} is kept as {new}.", old=named(column), new=named(names[column]))
            )
    return names
