"""Moves arguments to the groups that the user named."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from psvgraph.domain import Argument, Debate, Finder, Group, Grouping
from psvgraph.domain.judgements import Move, SurveyMove


def with_moved_cells(debate: Debate, moves: Sequence[Move]) -> Debate:
    """Rewrite the cells of moved arguments, so that nothing lists one under its old group.

    A side, a band or an inferred group is no cell: those moves are left to `with_moves`.
    """
    if not moves:
        return debate
    finder, arguments = Finder(debate.arguments), list(debate.arguments)
    cells = {by: cells_in(arguments, by) for by in {move.by for move in moves}}
    for move in moves:
        row = finder.find(move.target)
        sets_cell = move.sets_cell if isinstance(move, SurveyMove) else are_cells(move, cells[move.by])
        if row is not None and sets_cell:
            columns = {**arguments[row].columns, move.by: "; ".join(move.groups)}
            arguments[row] = replace(arguments[row], columns={name: cell for name, cell in columns.items() if cell})
    return replace(debate, arguments=tuple(arguments))


def cells_in(arguments: Sequence[Argument], column: str) -> set[str]:
    return {each.columns[column] for each in arguments if column in each.columns}


def are_cells(move: Move, cells: set[str]) -> bool:
    return bool(cells) and cells.issuperset(move.groups)


def with_moves(grouping: Grouping, arguments: Sequence[Argument], moves: Sequence[Move]) -> Grouping:
    """A move is left out if its argument or one of its groups is gone."""
    moves = [move for move in moves if move.by == grouping.by]
    finder, names = Finder(arguments if moves else ()), {group.name for group in grouping.groups}
    spelt, places = {name.casefold(): name for name in names}, {}
    for move in moves:
        row = finder.find(move.target)
        if row is not None and (isinstance(move, SurveyMove) or names.issuperset(move.groups)):
            places[row] = [spelt.get(name.casefold(), name) for name in move.groups]
    before = {row: tuple(group.name for group in grouping.groups if row in group.members) for row in sorted(places)}
    return replace(grouping, groups=placed(grouping.groups, places), moved=before)


def without_moves(grouping: Grouping) -> Grouping:
    return replace(grouping, groups=placed(grouping.groups, grouping.moved), moved={})


def placed(groups: Sequence[Group], places: Mapping[int, Sequence[str]]) -> tuple[Group, ...]:
    """With each of these rows in just the groups that are named for it."""
    members = {group.name: set(group.members) - places.keys() for group in groups}
    for row, names in places.items():
        for name in names:
            members.setdefault(name, set()).add(row)
    return tuple(Group(name, tuple(sorted(rows))) for name, rows in members.items() if rows)
