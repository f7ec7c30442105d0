"""Stakeholder groups, and those that come straight from the data."""

import re
from collections import defaultdict
from collections.abc import Sequence

from psvgraph.domain import INFERRED, OPINION, SIDES, Argument, Group, Grouping
from psvgraph.support import InputError

MOST_GROUPS = 20
_POOLED = "All smaller groups"
_SEPARATOR = re.compile(r"[;|\n]")


def columns_of(arguments: Sequence[Argument]) -> list[str]:
    """The columns that hold a value for some argument, and so can be grouped by."""
    fields = [name for name in ("side", "author") if any(getattr(argument, name) for argument in arguments)]
    return [*fields, *dict.fromkeys(column for argument in arguments for column in argument.columns)]


def resolve(arguments: Sequence[Argument], group_by: str | None) -> str:
    """The column, as the file spells it, or the kind of grouping that `group_by` asks for."""
    columns = {column.casefold(): column for column in columns_of(arguments)}
    if group_by is None:
        sides = {argument.side for argument in arguments}
        default = columns.get("stakeholder") or columns.get("stakeholders")
        return default or ("side" if sides >= set(SIDES) else OPINION)
    asked = group_by.strip().casefold()
    if asked in columns or asked in (OPINION, INFERRED):
        return columns.get(asked, asked)
    choices = ", ".join([*columns.values(), OPINION, INFERRED])
    raise InputError(f"There is no column {group_by!r} with values to group by. Give --group-by one of: {choices}.")


def by_column(arguments: Sequence[Argument], column: str) -> Grouping:
    """A group for each value, the largest first. Values that differ only in letter case are one."""
    members: dict[str, list[int]] = defaultdict(list)
    spelling: dict[str, str] = {}
    cells = [getattr(a, column) if column in ("side", "author") else a.columns.get(column) for a in arguments]
    for row, names in enumerate(_names_in(cells)):
        for name in dict.fromkeys(spelling.setdefault(name.casefold(), name) for name in names):
            members[name].append(row)
    order = sorted(members, key=lambda name: (-len(members[name]), name))
    if column == "side":
        order = [side for side in SIDES if side in members]
    groups = [Group(name, tuple(members[name])) for name in order]
    notes = []
    if len(groups) > MOST_GROUPS:
        groups, small = groups[: MOST_GROUPS - 1], groups[MOST_GROUPS - 1 :]
        groups.append(Group(_POOLED, tuple(sorted({row for group in small for row in group.members}))))
        notes.append(f"The {len(small)} smallest groups are counted together, as {_POOLED!r}.")
    return Grouping(column, "data", tuple(groups), tuple(notes))


def _names_in(cells: list[str | None]) -> list[list[str]]:
    """A comma may be part of a name, so it separates only where one of the parts also stands alone."""
    rows = [[" ".join(name.split()) for name in _SEPARATOR.split(cell or "") if name.strip()] for cell in cells]
    alone = {name.casefold() for names in rows for name in names}

    def split(name: str) -> list[str]:
        parts = [part.strip() for part in name.split(",") if part.strip()]
        return parts if any(part.casefold() in alone for part in parts) else [name]

    return [[part for name in names for part in split(name)] for names in rows]
