"""Moves arguments to the groups that the user named."""

from dataclasses import replace

from psvgraph.domain import Argument, Corrections, Debate, Finder, Group, Grouping, Vectors


def correct_groups(vectors: Vectors, grouping: Grouping) -> Grouping:
    asked = [each for each in vectors.corrections.groups if each.by == grouping.by]
    if not asked:
        return grouping
    finder, names = Finder(vectors.arguments), {group.name for group in grouping.groups}
    rows = ((finder.find(each.target), each.groups) for each in asked)
    moved = {row: groups for row, groups in rows if row is not None and set(groups) <= names}
    groups = []
    for group in grouping.groups:
        members = {*group.members} - moved.keys() | {row for row, some in moved.items() if group.name in some}
        groups += [Group(group.name, tuple(sorted(members)))] if members else []
    return replace(grouping, groups=tuple(groups), corrected=tuple(sorted(moved)))


def with_moves(debate: Debate, corrections: Corrections) -> tuple[Debate, Corrections]:
    """Rewrite the cells of moved arguments, so that nothing lists one under its old group.

    A side, a band or an inferred group is no cell: those moves are left to `correct_groups`.
    """
    finder, arguments, moves = Finder(debate.arguments if corrections.groups else ()), list(debate.arguments), []
    cells = {by: {each.columns.get(by, "") for each in arguments} for by in {move.by for move in corrections.groups}}
    for move in corrections.groups:
        row, known = finder.find(move.target), cells[move.by] - {""}
        if row is None or not known or not known >= {*move.groups}:
            moves.append(replace(move, was=None))
        else:
            moves.append(replace(move, was=arguments[row].columns.get(move.by, "")))
            arguments[row] = _with_cell(arguments[row], move.by, "; ".join(move.groups))
    return replace(debate, arguments=tuple(arguments)), replace(corrections, groups=moves)


def without_moves(debate: Debate, corrections: Corrections) -> Debate:
    """With the cells that the file had."""
    finder, arguments = Finder(debate.arguments if corrections.groups else ()), list(debate.arguments)
    for move in corrections.groups:
        if move.was is not None and (row := finder.find(move.target)) is not None:
            arguments[row] = _with_cell(arguments[row], move.by, move.was)
    return replace(debate, arguments=tuple(arguments))


def _with_cell(argument: Argument, column: str, cell: str) -> Argument:
    return replace(argument, columns={name: each for name, each in {**argument.columns, column: cell}.items() if each})
