"""Reads a file that says which texts make which statements."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import USER, Argument, Debate, FoundPoint, Side
from psvgraph.evaluation import tables
from psvgraph.stages.read.sides import read_side
from psvgraph.stages.read.table import Row, Table
from psvgraph.support import InputError

DENIES, SILENT, MAKES, UNDECIDED = 0, 1, 2, -1
LABELS = {"denies": DENIES, "silent": SILENT, "makes": MAKES}
_MATCHES = {"1": MAKES, "0": SILENT}


@dataclass(frozen=True)
class LabelledIssue:
    """`labels` and `opposed` have a row for each argument and a column for each statement.

    `opposed` says that both have a side, and not the same one. `kinds` says under which heading each is scored.
    """

    debate: Debate
    statements: tuple[FoundPoint, ...]
    kinds: tuple[str, ...]
    labels: NDArray[np.int64]
    opposed: NDArray[np.bool_]


def read_matches(table: Table, issues: Iterable[str]) -> tuple[list[LabelledIssue], bool]:
    """The issues asked for, and whether the file tells denial from silence."""
    table.require("statement")
    column, meanings = ("label", LABELS) if table.find("label") else ("match", _MATCHES)
    if not table.find(column):
        raise InputError(
            f"{table.path} has no labels. Add a 'match' column (1, 0) or a 'label' one ({', '.join(LABELS)})."
        )
    by_issue = defaultdict(list)
    for row in table.rows:
        by_issue[table.cell(row, "issue")].append(row)
    chosen = tables.chosen_issues(table.path, list(by_issue), issues)
    read = [
        _issue(table, question, rows, column, meanings) for question, rows in by_issue.items() if question in chosen
    ]
    return read, column == "label"


def _issue(table: Table, question: str, rows: Sequence[Row], column: str, meanings: Mapping[str, int]) -> LabelledIssue:
    pairs: dict[tuple[tuple[str, Side | None], str], int] = {}
    sides: dict[str, set[Side | None]] = defaultdict(set)
    for row in rows:
        place, statement = tables.place(table, row), tables.filled(table, row, "statement")
        said = tables.filled(table, row, "text"), read_side(table.cell(row, "side"), place)
        label = tables.label(table, row, column, meanings)
        if pairs.setdefault((said, statement), label) != label:
            raise InputError(f"{place} gives a pair another label than an earlier row does. Remove one of the two.")
        # With no side of its own, a statement has that of the texts that it was labelled against, if they agree.
        sides[statement].add(read_side(table.cell(row, "statement_side"), place) or said[1])
    row_of = {said: a for a, said in enumerate(dict.fromkeys(said for said, _ in pairs))}
    column_of = {statement: s for s, statement in enumerate(sides)}
    labels = np.full((len(row_of), len(column_of)), UNDECIDED)
    for (said, statement), label in pairs.items():
        labels[row_of[said], column_of[statement]] = label
    opposed = [
        [bool(side) and each in ({"pro"}, {"con"}) and side not in each for each in sides.values()]
        for _, side in row_of
    ]
    arguments = tuple(Argument(str(a), text, side) for (text, side), a in row_of.items())
    claims = tuple(FoundPoint(each, "", source=USER) for each in sides)
    debate = Debate(table.path.stem, question or None, arguments)
    return LabelledIssue(debate, claims, ("claim",) * len(claims), labels, np.array(opposed))
