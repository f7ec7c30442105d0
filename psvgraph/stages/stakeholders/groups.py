"""Stakeholder groups, and those that come straight from the data."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from psvgraph.domain import INFERRED, OPINION, SIDES, Argument, Group, Grouping, language_name
from psvgraph.language.english.words import identity
from psvgraph.stages.read.sides import sides_of
from psvgraph.stages.read.weights import looks_like_weights
from psvgraph.stages.stakeholders.bands import bands_of
from psvgraph.stages.stakeholders.scales import in_scale_order
from psvgraph.support import InputError, Note, abridged, note

MOST_GROUPS, _MOST_LISTED = 20, 18
POOLED = "All smaller groups"
LANGUAGE = "answer language"  # It serves as a column wherever there are several.
_SEPARATOR = re.compile(r"[;|]")


def columns_of(arguments: Sequence[Argument]) -> list[str]:
    """The columns that hold a value for some argument, and so can be grouped by."""
    fields = [name for name in ("side", "author") if any(getattr(argument, name) for argument in arguments)]
    columns = [column for argument in arguments for column in argument.columns]
    is_mixed = len({argument.language for argument in arguments}) > 1
    return [*fields, *dict.fromkeys([*columns, *([LANGUAGE] if is_mixed else [])])]


def columns_to_offer(arguments: Sequence[Argument]) -> list[str]:
    """Weights are no groups, though a user who names them gets them."""
    some = arguments[:1000]
    return [
        each for each in columns_of(arguments) if not looks_like_weights(each, [*filter(None, cells_of(some, each))])
    ]


def resolve(arguments: Sequence[Argument], group_by: str | None, follows: str | None = None) -> str:
    """The column, as the file spells it, or the kind of grouping that `group_by` asks for.

    Some words of a header are enough, if no other has them. `follows` is the closed question that the texts explain.
    """
    columns = {column.casefold(): column for column in columns_of(arguments)}
    if group_by is None:
        sides = {argument.side for argument in arguments}
        default = columns.get("stakeholder") or columns.get("stakeholders") or columns.get("polis_group")
        return default or ("side" if sides >= set(SIDES) else columns.get((follows or "").casefold(), OPINION))
    asked = " ".join(group_by.split()).casefold()
    if asked in columns or asked in (OPINION, INFERRED):
        return columns.get(asked, asked)
    found = [column for column in columns.values() if identity(asked) and {*identity(asked)} <= {*identity(column)}]
    if len(found) == 1:
        return found[0]
    if found:
        listed = "".join(f"\n  {abridged(column)}" for column in found[:_MOST_LISTED])
        raise InputError(
            f"Several columns have {group_by!r} in their header.", "Give {group_by} more of one:{found}", found=listed
        )
    # A survey's headers are whole questions, which need a line each.
    names = [*columns_to_offer(arguments)[:_MOST_LISTED], OPINION, INFERRED]
    choices = ", ".join(names) if max(map(len, names)) < 40 else "".join(f"\n  {abridged(name)}" for name in names)
    raise InputError(
        f"There is no column {group_by!r} with values to group by.", "Give {group_by} one of: {known}.", known=choices
    )


def by_column(arguments: Sequence[Argument], column: str) -> Grouping:
    """A group for each value or band, the largest first unless on a scale. Values with one `group_key` are one."""
    cells = cells_of(arguments, column)
    names, order, notes = names_by_cell(column, cells)
    members: dict[str, list[int]] = {name: [] for name in order}
    for row, cell in enumerate(cells):
        for name in names[cell]:
            members[name].append(row)
    groups = tuple(Group(name, tuple(rows)) for name, rows in members.items() if rows)
    return Grouping(column, "data", groups, tuple(notes))


def group_key(name: str) -> str:
    """The same whatever its letter case, its form in Unicode, and any full stop at its end."""
    return unicodedata.normalize("NFKC", name).casefold().rstrip(". ")


def cells_of(arguments: Sequence[Argument], column: str) -> list[str]:
    if column == LANGUAGE and not any(LANGUAGE in each.columns for each in arguments):
        return [language_name(each.language) for each in arguments]
    return [(getattr(a, column) if column in ("side", "author") else a.columns.get(column)) or "" for a in arguments]


def names_by_cell(
    column: str, cells: Sequence[str], others: Iterable[str] = ()
) -> tuple[dict[str, list[str]], list[str], list[Note]]:
    """The groups that each cell names, all groups in order, and notes. `others` are named alike, and shape nothing."""
    counts, spelling = Counter(cells), dict[str, str]()
    bands = None if column == "author" else bands_of(column, [cell for cell in cells if cell])
    names = {
        cell: [band] if bands and (band := bands.of(cell)) else [spelling.setdefault(group_key(n), n) for n in some]
        for cell, some in _names_in(dict.fromkeys([*counts, *others])).items()
    }
    sizes = Counter[str]()
    for cell, some in names.items():
        sizes.update(dict.fromkeys(some, counts[cell]))
    fixed = SIDES if column == "side" else bands.names if bands else ()
    order = [name for name in fixed if name in sizes]
    order += sorted(sizes.keys() - set(order), key=lambda name: (-sizes[name], name))
    notes = [bands.note] if bands else []
    if len(order) > MOST_GROUPS:
        says = "The {number} smallest groups are counted together, as {name!r}."
        notes.append(note("pooled_groups", says, "reader", number=len(order) - MOST_GROUPS + 1, name=POOLED))
        order = [*order[: MOST_GROUPS - 1], POOLED]
    elif not fixed and column != "author":
        order = in_scale_order(order)
    kept = set(order)
    pooled = {cell: list(dict.fromkeys(n if n in kept else POOLED for n in some)) for cell, some in names.items()}
    return pooled, order, notes


def _names_in(cells: Collection[str]) -> dict[str, list[str]]:
    """A comma or a line break may be part of a name, so it separates only where one of the parts also stands alone.

    Even then, what follows a yes or a no, or goes on in lower case, only qualifies it: "Yes, sometimes".
    """
    whole = {" ".join(cell.split()) for cell in cells if "\n" not in cell}

    def names_of(cell: str) -> list[str]:
        is_wrapped = " ".join(cell.split()) in whole or not any(line.strip() in whole for line in cell.split("\n"))
        names = _SEPARATOR.split(cell if is_wrapped else cell.replace("\n", ";"))
        return [" ".join(name.split()) for name in names if name.strip()]

    rows = {cell: names_of(cell) for cell in cells}
    alone = {name.casefold() for names in rows.values() for name in names}

    def split(name: str) -> list[str]:
        first, *rest = [part.strip() for part in name.split(",") if part.strip()] or [name]
        new = [part for part in rest if part.casefold() not in alone]
        if new and (sides_of([first]) or (first[0].isupper() and any(part[0].islower() for part in new))):
            return [name]
        return [first, *rest] if any(part.casefold() in alone for part in (first, *rest)) else [name]

    return {cell: [part for name in names for part in split(name)] for cell, names in rows.items()}
