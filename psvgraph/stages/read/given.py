"""What the user says of a file's columns, by a plan and by options, in the names that its table has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import cast

from msgspec.structs import replace

from psvgraph.stages.read.accounting import named
from psvgraph.stages.read.names import ROLES, plain
from psvgraph.stages.read.plan import Choice, Plan, SheetPlan, Use
from psvgraph.stages.read.source import Source
from psvgraph.support import InputError, as_tuple

_BY_NAME: tuple[Use, ...] = ("text", "side", "id", "author", "issue")
_KEPT: tuple[Use, ...] = ("weight", "consent")
PLANNED = "the plan says so"


class NoTextColumnError(InputError):
    """In a workbook, such a sheet is passed over if another has arguments."""


class MisfitError(InputError):
    """The plan is for another file altogether."""


@dataclass(frozen=True)
class Given:
    """`columns` has the names that options give to each role, where "none" is no column. Options overrule the `plan`.

    `keep` names columns of personal details that are to be stored all the same.
    """

    columns: Mapping[str, Sequence[str]] = field(default_factory=dict)
    keep: Sequence[str] = ()
    plan: Plan = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        """Those that the header must have."""
        return [name for some in self.columns.values() for name in some if name.casefold() != "none"]

    def to_keep(self) -> Plan:
        """For later runs: the plan, with the columns of weights and of consent that options name."""
        plan = self.plan
        for use in (each for each in _KEPT if each in self.columns):
            given = {name: Choice(use) for name in self.columns[use] if _is_one(use, name)}
            plan = {
                sheet: replace(
                    own, columns=given | {c: e for c, e in own.columns.items() if (e.use == use) == (c in given)}
                )
                for sheet, own in (plan or ({"": SheetPlan()} if given else {})).items()
            }
        return plan

    def sheet(self, name: str | None) -> SheetPlan:
        return self.plan.get(name or "") or self.plan.get("") or SheetPlan()


def by_role(columns: Mapping[str, str | Sequence[str] | None]) -> dict[str, tuple[str, ...]]:
    given = {role: as_tuple(names) for role, names in columns.items() if names is not None and names != ()}
    if unknown := given.keys() - set(ROLES):
        raise InputError(f"A column cannot have the role {min(unknown)!r}. The roles are: {', '.join(ROLES)}.")
    if several := [
        role for role, names in given.items() if names[1:] and role not in ("text", "attachment", "consent")
    ]:
        raise InputError(f"Only one column can give the {several[0]}.", "Give {" + several[0] + "_column} once.")
    return given


def settled(source: Source, given: Given) -> dict[str, Choice]:
    """A column `side`, and any other that has the very name of its role, is as good as given."""
    table, planned = source.table, given.sheet(source.table.sheet).columns
    if 2 * sum(not _find(source, name) for name in planned) > len(planned) > 1:
        raise MisfitError(f"The plan is for another file: {table.place} lacks most of its columns. Name the right one.")
    choices = {}
    for name, choice in planned.items():
        follows = choice.follows and column_named(source, choice.follows, "plan")
        choices[column_named(source, name, "plan")] = replace(choice, follows=follows, why=PLANNED)
    for role, names in given.columns.items():
        wanted = [column_named(source, name, f"{role}_column") for name in names if _is_one(role, name)]
        choices = {column: each for column, each in choices.items() if (each.use == role) == (column in wanted)}
        choices |= {each: Choice(cast("Use", role), why="you named it") for each in wanted if each not in choices}
    for role in _BY_NAME:
        is_open = role not in given.columns and all(each.use != role for each in choices.values())
        if is_open and (column := table.find(role)) and column not in choices and (role != "text" or not table.codes):
            choices[column] = Choice(role, why="its name")
    return choices


def _find(source: Source, name: str) -> str | None:
    spellings = {**{column: column for column in source.table.columns}, **source.aliases}
    alike = (column for spelling, column in spellings.items() if plain(spelling) == plain(name) != "")
    return source.table.find(" ".join(name.split())) or next(alike, None)


def column_named(source: Source, name: str, option: str) -> str:
    table = source.table
    if column := _find(source, name):
        return column
    problem = f"There is no column {named(name)} in {table.place}."
    if option == "plan":
        raise InputError(problem, "Change its name in the plan, or take it out. {choose_again} drops a kept plan.")
    listed = ", ".join(table.columns)
    raise (NoTextColumnError if option == "text_column" else InputError)(
        problem,
        "Give {" + option + "} one of these: {columns}.",
        columns=listed if len(listed) < 600 else f"{named(*table.columns)}, which `psvgraph check` lists in its plan",
    )


def _is_one(role: str, name: str) -> bool:
    return role == "text" or name.casefold() != "none"
