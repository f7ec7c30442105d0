"""What people ticked: the sides and the answers to each closed question, by group."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, takewhile

import numpy as np

from psvgraph.domain import CrossTable, Difference, DifferenceKind, Group, Grouping, Share, TableRow, Vectors
from psvgraph.stages.findings.differences import LEVEL, PARTS
from psvgraph.stages.findings.people import SMALLEST, People
from psvgraph.stages.stakeholders.groups import by_column, cells_of, columns_of
from psvgraph.support.shares import Flags
from psvgraph.support.statistics import holm

_MOST_ANSWERS = 12


def closed_columns(vectors: Vectors, people: People) -> Iterator[tuple[Grouping, Flags]]:
    """The columns with a few answers that recur, and who gave which. Someone whose rows disagree gave none."""
    for column in columns_of(vectors.arguments):
        answers = by_column(vectors.arguments, column)
        if column == "author" or not 2 <= len(answers.groups) <= _MOST_ANSWERS:
            continue
        if 2 * sum(group.name[0].isdigit() for group in answers.groups) > len(answers.groups) and not answers.notes:
            answers = replace(answers, groups=tuple(sorted(answers.groups, key=_place_on_scale)))
        cells = np.array([cell.casefold() for cell in cells_of(vectors.arguments, column)])
        filled = cells != ""
        kinds = np.unique([people.of_row[filled], np.unique(cells[filled], return_inverse=True)[1]], axis=1)[0]
        gave = people.membership(answers) & (np.bincount(kinds, minlength=people.count) == 1)[:, None]
        if gave.any(axis=1).sum() >= 2 * len(answers.groups):
            yield answers, gave


def cross_tables(vectors: Vectors, grouping: Grouping, people: People) -> tuple[list[CrossTable], list[Difference]]:
    """The side and the question that the texts follow up come first. A column that repeats the groups is left out."""
    if len(grouping.groups) < 2:
        return [], []
    membership, names = people.membership(grouping), [group.name for group in grouping.groups]
    found = []
    for answers, gave in closed_columns(vectors, people):
        asked = membership & (gave.sum(axis=1, keepdims=True) > 0)
        counts = asked.T.astype(np.int64) @ gave
        repeats = ((counts > 0).sum(axis=0) <= 1).all() and ((counts > 0).sum(axis=1) <= 1).all()
        if (answers.by == grouping.by and not grouping.inferred) or (repeats and answers.by != "side"):
            continue
        tests = people.test(asked, gave, by_length=False)
        # Of two answers that exclude each other, one tells as much as both.
        tried = 1 if len(tests) == 2 and gave.sum(axis=1).max() == 1 else max((counts.sum(axis=0) >= SMALLEST).sum(), 1)
        best = min(range(len(tests)), key=lambda a: (float(f"{tests[a].chance:.6g}"), counts[:, a].sum()))
        rows = tuple(map(TableRow, names, asked.sum(axis=0).tolist(), map(tuple, counts.tolist())))
        found.append((answers, rows, best, tests[best], min(1.0, tests[best].chance * int(tried))))
    chances = holm({n: chance for n, (*_, chance) in enumerate(found)})
    tables, differences = [], []
    for n in sorted(chances, key=lambda n: (_place(found[n][0].by, vectors.follows), found[n][-1])):
        answers, rows, best, test, _ = found[n]
        kind: DifferenceKind = "side" if answers.by == "side" else "column"
        chance, given = min(1.0, chances[n] / PARTS["ticked"]), tuple(group.name for group in answers.groups)
        tables.append(CrossTable(kind, answers.by, given, rows, chance))
        if chance <= LEVEL:
            # For sides, the count is always of the pro side.
            best, higher = (0, test.higher == (best == 0)) if kind == "side" else (best, test.higher)
            shares = tuple(Share(row.name, row.people, row.counts[best]) for row in rows)
            differences.append(Difference(kind, answers.by, chance, shares, given[best], names[test.group], higher))
    return tables, differences


def without_rare_answers(table: CrossTable, fewest: int) -> CrossTable:
    """The answers that under `fewest` people gave are counted together, and not named."""
    counts = np.array([row.counts for row in table.groups])
    if not (rare := counts.sum(axis=0) < fewest).any():
        return table
    counts = np.column_stack([counts[:, ~rare], counts[:, rare].sum(axis=1)]).tolist()
    rows = tuple(replace(row, counts=tuple(some)) for row, some in zip(table.groups, counts, strict=True))
    return replace(table, answers=(*compress(table.answers, ~rare), "Rarer answers"), groups=rows)


def _place_on_scale(answer: Group) -> float:
    return float("".join(takewhile(str.isdecimal, answer.name)) or "inf")


def _place(column: str, follows: str | None) -> int:
    """What people think tells more than who they are, and a column on who they are is seldom a question."""
    return 0 if column in ("side", follows) else 1 if "?" in column else 2
