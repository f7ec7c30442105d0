"""A table of arguments as debates, one for each issue in it."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from psvgraph.debate import Argument, Debate
from psvgraph.errors import InputError
from psvgraph.read.contests import read_contests
from psvgraph.read.sides import read_side
from psvgraph.read.table import Row, Table, read_table

_ROLES = ("text", "id", "side", "issue", "author")


def read_debates(file: str | os.PathLike[str], *, name: str | None = None, issue: str | None = None) -> list[Debate]:
    """Read a file of arguments.

    `issue` is the question under debate or, in a file with several, the one to read. A debate is named
    `name`, or after the file; if the file has several issues, a few words of the question follow.
    """
    if {".json", ".jsonl"} & set(Path(file).suffixes):
        return _contests(Path(file), name, issue)
    table = read_table(Path(file))
    table.require("text")
    roles = {role: column for role in _ROLES if (column := table.find(role))}
    by_issue: dict[str, list[Row]] = defaultdict(list)
    for row in table.rows:
        by_issue[row.cells[roles["issue"]] if "issue" in roles else ""].append(row)
    if len(by_issue.keys() - {""}) <= 1:
        question = issue or max(by_issue, default="") or None
        return [_debate(table, table.rows, roles, table.path.stem if name is None else name, question)]
    if "" in by_issue:
        raise InputError(
            f"Row {by_issue[''][0].number} of {table.path} has no issue, but the file has several. Fill it in."
        )
    names = _issue_names(name or table.path.stem, list(by_issue))
    if issue is not None:
        question = _chosen_issue(table, list(by_issue), issue)
        return [_debate(table, by_issue[question], roles, name or names[question], question)]
    return [_debate(table, rows, roles, names[question], question) for question, rows in by_issue.items()]


def _contests(path: Path, name: str | None, issue: str | None) -> list[Debate]:
    debates = [contest.debate for contest in read_contests(path)]
    if len(debates) == 1:
        return [replace(debates[0], name=name or debates[0].name, question=issue or debates[0].question)]
    if issue is None:
        return [replace(debate, name=f"{name}-{debate.name}") if name else debate for debate in debates]
    for debate in debates:
        if issue.strip().casefold() in (debate.name.casefold(), (debate.question or "").casefold()):
            return [replace(debate, name=name or debate.name)]
    raise InputError(f"{path} has no debate {issue!r}. Give --issue a motion or an id, such as {debates[0].name!r}.")


def _debate(table: Table, rows: Sequence[Row], roles: dict[str, str], name: str, question: str | None) -> Debate:
    arguments: list[Argument] = []
    blank: list[str] = []
    first_row: dict[str, int] = {}
    for row in rows:
        cells = {role: row.cells[column] for role, column in roles.items()}
        if not cells["text"]:
            blank.append(str(row.number))
            continue
        id = cells.get("id") or (f"row-{row.number}" if "id" in roles else str(len(arguments) + len(blank) + 1))
        if first_row.setdefault(id, row.number) != row.number:
            raise InputError(
                f"Rows {first_row[id]} and {row.number} of {table.path} have the same id, {id!r}. "
                "Give each argument its own id, or remove the id column."
            )
        side = read_side(cells.get("side", ""), f"Row {row.number} of {table.path}")
        others = {column: cell for column, cell in row.cells.items() if cell and column not in roles.values()}
        arguments.append(Argument(id, cells["text"], side, cells.get("author") or None, others))
    notes = [*table.notes, *([f"Rows with no text were left out: {', '.join(blank)}."] if blank else [])]
    return Debate(name, question, tuple(arguments), tuple(notes))


def _chosen_issue(table: Table, questions: list[str], asked: str) -> str:
    for question in questions:
        if question.casefold() == asked.strip().casefold():
            return question
    listed = "".join(f"\n  {question}" for question in questions)
    raise InputError(f"{table.path} has no issue {asked!r}. Give --issue one of these:{listed}")


def _issue_names(stem: str, questions: list[str]) -> dict[str, str]:
    names: dict[str, str] = {}
    for position, question in enumerate(questions, start=1):
        name = "-".join([stem, *re.findall(r"\w+", question.casefold())[:8]])
        names[question] = f"{name}-{position}" if name in names.values() else name
    return names
