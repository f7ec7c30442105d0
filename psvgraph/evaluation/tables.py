"""What the labelled files have in common: cells that must be filled, fixed labels, and issues."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from psvgraph.domain import STANCES, Debate, check_debate
from psvgraph.stages.read.reading import read_file
from psvgraph.stages.read.table import Row, Table, read_table
from psvgraph.support import File, InputError, Progress, as_tuple

T = TypeVar("T")


def open_table(file: File, columns: Sequence[str], progress: Progress) -> Table:
    table = read_table(Path(file))
    for column in columns:
        table.require(column)
    if not table.rows:
        raise InputError(f"{table.path} has only a header. Add rows with {', '.join(columns)}.")
    for note in table.notes:
        progress.tell(note)
    return table


def kind_of(file: Path) -> str:
    """What a labelled file measures, to judge by its columns: stance, points or agreement."""
    has = read_table(file).find
    if has("concept") and has("label"):
        return "stance"
    is_matched = has("statement") and (has("match") or has("label"))
    return "points" if has("text") and (is_matched or has("codes")) else "agreement"


def place(table: Table, row: Row) -> str:
    return f"Row {row.number} of {table.path}"


def filled(table: Table, row: Row, name: str) -> str:
    if not (cell := table.cell(row, name)):
        raise InputError(f"{place(table, row)} has no {name}. Fill it in, or remove the row.")
    return cell


def pair(table: Table, row: Row) -> tuple[str, str]:
    return filled(table, row, "text"), filled(table, row, "concept")


def label(table: Table, row: Row, name: str, meanings: Mapping[str, T]) -> T:
    cell = filled(table, row, name)
    if cell.casefold() not in meanings:
        raise InputError(f"{place(table, row)} has {cell!r} under {name!r}. Write one of: {', '.join(meanings)}.")
    return meanings[cell.casefold()]


def stance(table: Table, row: Row) -> int:
    """The row's `label`, as a column of the probabilities."""
    return label(table, row, "label", {name: column for column, name in enumerate(STANCES)})


def chosen_issues(file: File, questions: Sequence[str], asked: Iterable[str]) -> set[str]:
    """The questions asked for, in any letter case, or all of them if none is."""
    chosen: set[str] = set()
    for issue in as_tuple(asked):
        matches = [question for question in questions if question.casefold() == issue.strip().casefold()]
        if not matches:
            listed = "".join(f"\n  {question}" for question in questions if question)
            advice = "Give {issues} one of these:{listed}" if listed else "Add an 'issue' column, or drop {issues}."
            raise InputError(f"{file} has no issue {issue!r}.", advice, listed=listed)
        chosen.update(matches)
    return chosen or set(questions)


def open_debates(file: File, asked: Iterable[str], progress: Progress) -> tuple[list[Debate], list[Debate]]:
    """All debates of a file, and those asked for. As in `analyze`, a file that names no issue takes the one given."""
    debates, asked = list(read_file(file).debates), as_tuple(asked)
    if debates[0].question is None and len(asked) == 1:
        debates = [replace(debates[0], question=asked[0].strip())]
    questions = chosen_issues(file, [debate.question or "" for debate in debates], asked)
    chosen = [debate for debate in debates if (debate.question or "") in questions]
    for debate in chosen:
        check_debate(debate)
    for note in dict.fromkeys(note for debate in chosen for note in debate.notes):
        progress.tell(note)
    return debates, chosen


def debates_of_row(table: Table, row: Row, debates: Sequence[Debate]) -> Sequence[Debate]:
    """The debate that the row's `issue` names, or all of them if it names none."""
    issue = table.cell(row, "issue")
    named = [debate for debate in debates if (debate.question or "").casefold() == issue.casefold()]
    if issue and not named:
        raise InputError(
            f"{place(table, row)} is on the issue {issue!r}, which the file of arguments does not have.",
            "Word it the same in both, or remove the row. If the arguments name no issue, give it with {issues}.",
        )
    return named or debates


def title(debate: Debate) -> str:
    return debate.question or debate.name
