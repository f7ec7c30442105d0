"""Who answered and what they ticked: the sides and the answers to each closed question, by group.

All of it counts respondents, so every sender of a campaign counts. Only the test of a difference takes them as one.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from psvgraph.domain import (
    SIDES,
    Argument,
    CrossTable,
    Difference,
    Grouping,
    People,
    Share,
    TableRow,
    Turnout,
    weights_of,
)
from psvgraph.stages.findings.standing_out import LEVEL, PARTS, SMALLEST, excesses, is_plain, large_enough, least_shown
from psvgraph.stages.read.sides import sides_of
from psvgraph.stages.stakeholders.groups import LANGUAGE, by_column, cells_of, columns_of, columns_to_offer, group_key
from psvgraph.support.shares import Excess, Flags, Weights, effective_size
from psvgraph.support.statistics import holm

_MOST_ANSWERS = 12


@dataclass(frozen=True)
class Sheet:
    """The rows whose ticks are counted. `senders` has a key for each, which the senders of one campaign share.

    The texts may follow up a closed question, whose header is then in `follows`.
    """

    arguments: Sequence[Argument]
    respondents: People
    senders: Sequence[Hashable]
    follows: str | None = None


class _Tested(NamedTuple):
    answer: int
    test: Excess
    detectable: float | None


def closed_columns(arguments: Sequence[Argument], respondents: People) -> Iterator[Grouping]:
    """The columns with a few answers that recur, each with a group for each answer."""
    for column in (each for each in columns_to_offer(arguments) if each not in ("author", LANGUAGE)):
        answers = by_column(arguments, column)
        answered = respondents.size([row for answer in answers.groups for row in answer.members])
        if 2 <= len(answers.groups) <= _MOST_ANSWERS and answered >= 2 * len(answers.groups):
            yield answers


def unmixed(arguments: Sequence[Argument], answers: Grouping, people: People) -> Flags:
    """Who gave which answer, for a test. Someone whose rows disagree gave none, or writing more would tick more."""
    cells: list[set[str]] = [set() for _ in range(people.total)]
    for person, cell in zip(people.of_row.tolist(), cells_of(arguments, answers.by), strict=True):
        if cell and person >= 0:
            cells[person].add(group_key(cell))
    gave = people.membership([answer.members for answer in answers.groups])
    return np.asarray(gave & np.array([len(each) == 1 for each in cells])[:, None])


def count_turnout(sheet: Sheet, grouping: Grouping) -> Turnout:
    """The side and the question that the texts follow up come first. A column that repeats another is left out."""
    respondents, columns = sheet.respondents, list(closed_columns(sheet.arguments, sheet.respondents))
    source = next((each.by for each in columns if each.by != "side" and _gives_sides(sheet.arguments, each.by)), None)
    left_out = set() if grouping.inferred else {grouping.by}
    if source:
        left_out.add(source if grouping.by == "side" else "side")
    counted = [(each, _table(sheet, grouping, each)) for each in columns if each.by not in left_out]
    counted = [(answers, table) for answers, table in counted if answers.by == source or not _repeats_groups(table)]

    tests = [_test(sheet, grouping, answers, table, len(counted)) for answers, table in counted]
    chances = holm({n: each.test.chance for n, each in enumerate(tests)})
    leading = ("side", source, sheet.follows)
    tables, differences = [], []
    for n in sorted(chances, key=lambda n: (_place(counted[n][1].about, leading), tests[n].test.chance)):
        table = replace(counted[n][1], p_value=min(1.0, chances[n] / PARTS["ticked"]), detectable=tests[n].detectable)
        tables.append(table)
        if table.p_value <= LEVEL:
            differences.append(_difference(table, tests[n].answer, tests[n].test))

    sides: dict[str, int] = {side: respondents.size(_on_side(sheet.arguments, side)) for side in SIDES}
    grouped = respondents.size([row for group in grouping.groups for row in group.members])
    return Turnout(
        people=respondents.total,
        groups={group.name: respondents.size(group.members) for group in grouping.groups},
        ungrouped=respondents.total - grouped,
        sides=sides if all(sides.values()) and (grouping.by == "side" or not source) else {},
        tables=tuple(tables),
        differences=tuple(differences),
    )


def _table(sheet: Sheet, grouping: Grouping, answers: Grouping) -> CrossTable:
    gave = np.zeros((len(sheet.arguments), len(answers.groups)), dtype=bool)
    for column, answer in enumerate(answers.groups):
        gave[list(answer.members), column] = True

    def row(name: str, members: Sequence[int]) -> TableRow:
        answered = np.intersect1d(members, np.flatnonzero(gave.any(axis=1)))
        has = sheet.respondents.prevailing(gave, answered) > 0
        weighted = sheet.respondents.weighted(has, answered)
        return TableRow(name, sheet.respondents.size(answered), tuple(has.sum(axis=0).tolist()), weighted)

    everyone = row("", range(len(gave)))
    return CrossTable(
        kind="side" if answers.by == "side" else "column",
        about=answers.by,
        answers=tuple(answer.name for answer in answers.groups),
        groups=tuple(row(group.name, group.members) for group in grouping.groups),
        p_value=1.0,
        people=everyone.people,
        counts=everyone.counts,
        weighted=everyone.weighted,
    )


def _test(sheet: Sheet, grouping: Grouping, answers: Grouping, table: CrossTable, tables: int) -> _Tested:
    """The answer on which a group stands out most, with a chance that allows for having tried them all.

    The senders of a campaign did not tick by themselves, so those of a group who ticked alike are one case.
    """
    cells = cells_of(sheet.arguments, answers.by)
    groups = sheet.respondents.membership([group.members for group in grouping.groups])[sheet.respondents.of_row]
    in_campaign = np.bincount((senders := People(sheet.senders)).of_row, _first_rows(sheet.respondents)) > 1
    keys = (
        (sender, groups[row].tobytes(), cells[row]) if in_campaign[sender] else int(sheet.respondents.of_row[row])
        for row, sender in enumerate(senders.of_row.tolist())
    )
    cases = People(keys, weights_of(sheet.arguments))
    gave = unmixed(sheet.arguments, answers, cases)
    asked = cases.membership([group.members for group in grouping.groups]) & gave.any(axis=1, keepdims=True)
    tests, totals = excesses(asked, gave, cases), gave[asked.any(axis=1)].sum(axis=0)
    best = min(range(len(tests)), key=lambda a: (float(f"{tests[a].chance:.6g}"), totals[a]))
    # Of two answers that exclude each other, one tells as much as both.
    tried = 1 if len(tests) == 2 and gave.sum(axis=1).max() == 1 else max(int((totals >= SMALLEST).sum()), 1)
    plain = table.groups and is_plain(_shares(table, best), tests[best])
    chance = min(1.0, tests[best].chance * tried) if plain else 1.0
    return _Tested(best, tests[best]._replace(chance=chance), _detectable(asked, tried * tables, cases.weights))


def _detectable(asked: Flags, tries: int, weights: Weights | None) -> float | None:
    """As if the two largest groups were compared alone."""
    rows, groups = large_enough(asked, weights)
    if not len(groups):
        return None
    sizes = sorted(asked[:, groups].sum(axis=0).tolist(), reverse=True)
    m, n, *_ = *sizes, len(rows) - sizes[0]
    bar = -NormalDist().inv_cdf(LEVEL * PARTS["ticked"] / (2 * tries * (len(groups) if len(groups) > 2 else 1)))
    kept = 1 if weights is None else effective_size(weights) / len(weights)
    return least_shown(kept * m * n / (m + n), lambda _: bar)


def _first_rows(people: People) -> Flags:
    first = np.zeros(len(people.of_row), dtype=bool)
    first[np.unique(people.of_row, return_index=True)[1]] = True
    return first


def _difference(table: CrossTable, answer: int, test: Excess) -> Difference:
    higher = test.higher
    if table.kind == "side":  # The count is always of the pro side.
        answer, higher = 0, higher == (answer == 0)
    name = table.groups[test.group].name
    return Difference(
        table.kind, table.about, table.p_value, _shares(table, answer), table.answers[answer], name, higher
    )


def _shares(table: CrossTable, answer: int) -> tuple[Share, ...]:
    return tuple(
        Share(row.name, row.people, row.counts[answer], row.weighted and row.weighted.column(answer))
        for row in table.groups
    )


def _on_side(arguments: Sequence[Argument], side: str) -> list[int]:
    return [row for row, argument in enumerate(arguments) if argument.side == side]


def ticked_sides(arguments: Sequence[Argument]) -> dict[str, str]:
    """For each side, the shortest answer that gave it, if those are words such as "Yes" and "No"."""
    if not any(each.side for each in arguments):
        return {}
    for column in (each for each in columns_of(arguments) if each != "side" and _gives_sides(arguments, each)):
        cells = sorted({*zip(cells_of(arguments, column), cells_of(arguments, "side"), strict=True)})
        names = {side: cell for cell, side in sorted(cells, key=lambda each: -len(each[0])) if side and cell}
        if all(len(name) > 1 and name[0].isalpha() and name.casefold() != side for side, name in names.items()):
            return names
    return {}


def _gives_sides(arguments: Sequence[Argument], column: str) -> bool:
    """Whether each answer in it means one side or none, and says so in its own words."""
    cells = cells_of(arguments, column)
    meant = sides_of(cells)
    agree = (argument.side == meant.get(cell, argument.side) for argument, cell in zip(arguments, cells, strict=True))
    sides = {argument.side for argument in arguments if argument.side}
    return bool(sides) and sides <= set(meant.values()) and all(agree)


def _repeats_groups(table: CrossTable) -> bool:
    if table.kind == "side" or len(table.groups) < 2:
        return False
    filled = np.array([row.counts for row in table.groups]) > 0
    return bool((filled.sum(axis=0) <= 1).all() and (filled.sum(axis=1) <= 1).all())


def _place(column: str, leading: Sequence[str | None]) -> int:
    """What people think tells more than who they are, and a column on who they are is seldom a question."""
    return 0 if column in leading else 1 if "?" in column else 2
