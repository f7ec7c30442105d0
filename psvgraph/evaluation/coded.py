"""Reads a survey that people have coded: answers with their codes, and maybe a table that describes the codes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from psvgraph.domain import USER, Argument, Debate, FoundPoint
from psvgraph.evaluation import tables
from psvgraph.evaluation.matches import DENIES, MAKES, SILENT, LabelledIssue
from psvgraph.stages.points.kinds import kind_of
from psvgraph.stages.read.table import Row, Table
from psvgraph.support import File, InputError, Progress

# A narrow claim lies near a large topic, and very few make it. It shows whether counts are inflated.
KINDS = ("topic", "claim", "narrow")


class _Code(NamedTuple):
    wording: str
    kind: str
    description: str = ""


def read_coded(
    table: Table, codes: File | None, issues: Iterable[str], progress: Progress
) -> tuple[list[LabelledIssue], bool]:
    """The questions asked for, and whether the file has denials. Given a table of `codes`, only those are scored."""
    by_question = defaultdict(list)
    for row in table.rows:
        by_question[table.cell(row, "question")].append(row)
    chosen = tables.chosen_issues(table.path, list(by_question), issues)
    described = tables.open_table(codes, ("code",), progress) if codes else None
    read = [_issue(table, question, rows, described) for question, rows in by_question.items() if question in chosen]
    return read, table.find("denies") is not None


def _issue(table: Table, question: str, rows: Sequence[Row], described: Table | None) -> LabelledIssue:
    made, denied = ([_names(table.cell(row, column)) for row in rows] for column in ("codes", "denies"))
    if described:
        own = (row for row in described.rows if described.cell(row, "question") in ("", question))
        codes = {tables.filled(described, row, "code"): _code(described, row) for row in own}
    else:
        codes = {name: _Code(name, kind_of(name)) for names in made for name in names}
    if not codes:
        raise InputError(
            f"{(described or table).path} has no codes for {question or 'its answers'!r}.",
            "Add some, or choose other questions with {issues}.",
        )
    labels = np.array(
        [
            [MAKES if name in makes else DENIES if name in denies else SILENT for name in codes]
            for makes, denies in zip(made, denied, strict=True)
        ]
    )
    arguments = tuple(Argument(str(a), tables.filled(table, row, "text")) for a, row in enumerate(rows))
    points = tuple(
        FoundPoint(wording, "", source=USER, kind="topic" if kind == "topic" else "claim", description=description)
        for wording, kind, description in codes.values()
    )
    debate, kinds = Debate(table.path.stem, question or None, arguments), tuple(each.kind for each in codes.values())
    return LabelledIssue(debate, points, kinds, labels, np.zeros(labels.shape, dtype=bool))


def _names(cell: str) -> list[str]:
    return [name.strip() for name in cell.split("|") if name.strip()]


def _code(table: Table, row: Row) -> _Code:
    wording, given = table.cell(row, "wording") or table.cell(row, "code"), table.cell(row, "kind")
    kind = tables.label(table, row, "kind", {kind: kind for kind in KINDS}) if given else kind_of(wording)
    return _Code(wording, kind, table.cell(row, "description"))
