"""Checks changes to perspectives of one kind against those that the user sees, and adds them to the overrides."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from psvgraph.domain import CONCEPT, Analysis, Finder, Overrides, PerspectiveKind, StanceCorrection, StanceTable
from psvgraph.language.words import identity
from psvgraph.stages.points.own import statements
from psvgraph.stages.signature.own import own_names
from psvgraph.support import InputError

_FLAGS = {
    "concept": {"rename": "--rename", "merge": "--merge"},
    "point": {"rename": "--reword-point", "merge": "--merge-point"},
}


@dataclass
class Changes:
    """`stances` are (argument id, perspective, stance, whether it was drawn at random)."""

    drop: list[str] = field(default_factory=list)
    rename: list[tuple[str, str]] = field(default_factory=list)
    merge: list[tuple[str, str]] = field(default_factory=list)
    add: list[str] = field(default_factory=list)
    stances: list[tuple[str, str, str, bool]] = field(default_factory=list)


class Rows:
    """Finds an argument by its id."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self.finder = analysis, Finder(analysis.arguments)
        self._rows = {argument.id: row for row, argument in enumerate(analysis.arguments)}

    def row(self, id: str) -> int:
        if id not in self._rows:
            example = self._analysis.arguments[0].id
            raise InputError(f"{self._analysis.name!r} has no argument {id!r}. Give an id such as {example!r}.")
        return self._rows[id]


class Editor:
    """Changes `result` in place. A point may also be named by its number in the `table`."""

    def __init__(self, kind: PerspectiveKind, table: StanceTable, result: Overrides, rows: Rows) -> None:
        self.result, self._kind, self._rows = result, kind, rows
        self._table, self._shown, self._flags = table, list(table.column), _FLAGS[kind.noun]
        self._numbered = {} if kind == CONCEPT else {str(n): name for n, name in enumerate(table.column, start=1)}

    def apply(self, changes: Changes) -> None:
        """Stances come before renaming, merging and dropping, so they name their perspectives as the analysis does."""
        for name in self._spelt(changes.add):
            self.add(name)
        self.set_stances(changes.stances)
        for old, new in changes.rename:
            self.rename(old, new)
        for source, target in changes.merge:
            self.merge(source, target)
        for name in changes.drop:
            self.drop(name)

    def add(self, name: str) -> None:
        if name in self._shown:
            return
        if name in self.result.names:
            raise InputError(
                f"{name!r} now goes by {self.result.names[name]!r}. Rename that, or start over with --clear."
            )
        if twins := [each for each in self._shown if identity(each) == identity(name)]:
            raise InputError(
                f"{name!r} is there already, as {twins[0]!r}. To spell it your way, use {self._flags['rename']}."
            )
        if name in self.result.dropped:
            self.result.dropped.remove(name)
            self.result.names[name] = name  # It comes back as it was, and stays.
        else:
            self.result.added.append(name)
        self._shown.append(name)

    def drop(self, name: str) -> None:
        name = self._shown_as(name)
        if len(self._shown) == 1 and self._kind == CONCEPT:
            raise InputError("That would drop the last concept. Add another first, with --add.")
        wordings = self.result.wordings(name)
        for wording in wordings:
            self.result.names.pop(wording, None)
            self.result.dropped.append(wording)
        self.result.stances[:] = [s for s in self.result.stances if s.concept not in (wordings if s.part else [name])]
        self._shown.remove(name)

    def rename(self, old: str, new: str) -> None:
        old, (new,) = self._shown_as(old), self._spelt([new])
        if new in self._shown or self.result.names.get(new, old) != old:
            raise InputError(
                f"There is a {self._kind.noun} {new!r} already. To make one of the two, use {self._flags['merge']}."
            )
        self._move(old, new)
        self._shown.append(new)

    def merge(self, source: str, target: str) -> None:
        source, target = self._shown_as(source), self._shown_as(target)
        if source == target:
            raise InputError(f"{source!r} cannot be merged with itself. Name two {self._kind.noun}s.")
        merged = [each for each in self.result.stances if each.concept in (source, target) and not each.part]
        self.result.stances[:] = [
            each for each in self.result.stances if each.part or each.concept not in (source, target)
        ]
        self.result.stances.extend(
            replace(each, concept=wording, part=True)
            for each in merged
            for wording in self.result.wordings(each.concept)
        )
        self.result.names.update(dict.fromkeys(self.result.wordings(target), target))
        self._move(source, target)

    def set_stances(self, stances: Iterable[tuple[str, str, str, bool]]) -> None:
        places = {
            (self._rows.finder.find(each.target), each.concept, each.part): n
            for n, each in enumerate(self.result.stances)
        }
        words = self._kind.stances
        for id, concept, stance, sampled in stances:
            part = concept not in self._shown and self.result.is_merged(concept)
            row, concept = self._rows.row(id), concept if part else self._shown_as(concept)
            if stance.strip().lower() not in words:
                raise InputError(f"{stance!r} is not a stance. Write {', '.join(words[:2])} or {words[2]}.")
            value, said = words.index(stance.strip().lower()) - 1, None
            if (c := self._table.column.get(concept)) is not None:
                said = self._table.model_values.get((row, c), int(self._table.values[row, c]))
            new = StanceCorrection(self._rows.finder.target(row), concept, value, sampled, part, said)
            if (place := places.setdefault((row, concept, part), len(self.result.stances))) < len(self.result.stances):
                self.result.stances[place] = replace(new, sampled=sampled or self.result.stances[place].sampled)
            else:
                self.result.stances.append(new)

    def _move(self, old: str, new: str) -> None:
        self.result.names.update(dict.fromkeys(self.result.wordings(old), new))
        self.result.stances[:] = [
            replace(s, concept=new) if s.concept == old and not s.part else s for s in self.result.stances
        ]
        self._shown.remove(old)

    def _spelt(self, names: Iterable[str]) -> list[str]:
        return list(own_names(names) if self._kind == CONCEPT else statements(names))

    def _shown_as(self, name: str) -> str:
        wanted = plain_name(self._numbered.get(name.strip(), name))
        if found := next((each for each in self._shown if plain_name(each) == wanted), None):
            return found
        if self._kind == CONCEPT:
            raise InputError(f"There is no concept {name!r}. Give one of: {', '.join(self._shown)}.")
        listed = "".join(f"\n  {n}. {text}" for n, text in self._numbered.items() if text in self._shown)
        raise InputError(
            f"There is no point {name!r}. Give the number or the wording of one of these:{listed or ' none'}"
        )


def plain_name(name: str) -> str:
    return " ".join(name.casefold().split()).removesuffix(".")
