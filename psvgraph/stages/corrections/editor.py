"""Checks changes to perspectives of one kind against those that the user sees, and turns them into edits."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from psvgraph.domain import WORDS, Finder, Issue, PerspectiveKind, Vectors, point_id
from psvgraph.domain.judgements import Add, Change, Check, Drop, Merge, Rename
from psvgraph.language.english.words import identity
from psvgraph.stages.points.own import plain_name, statements
from psvgraph.stages.signature.own import own_names
from psvgraph.support import InputError


class StanceChange(NamedTuple):
    """It is `sampled` if a review sheet drew the pair at random. `teaches` is as in a `Check`.

    A sheet may be brought back twice, so its rows are taken `once`.
    """

    argument: str
    perspective: str
    stance: str
    sampled: bool = False
    teaches: bool = False
    once: bool = False


@dataclass
class Changes:
    """What the user asks for, with each perspective as they named it. Those from `move` on are for points alone."""

    drop: list[str] = field(default_factory=list)
    rename: list[tuple[str, str]] = field(default_factory=list)
    merge: list[tuple[str, str]] = field(default_factory=list)
    add: list[str] = field(default_factory=list)
    stances: list[StanceChange] = field(default_factory=list)
    move: list[tuple[str, str | None]] = field(default_factory=list)
    split: list[tuple[str, Sequence[str]]] = field(default_factory=list)
    kinds: list[tuple[str, str]] = field(default_factory=list)
    notes: list[tuple[str, str]] = field(default_factory=list)
    quotes: list[tuple[str, Sequence[str]]] = field(default_factory=list)


class Editor:
    """Whatever was shown before the changes keeps its name, number and id until all of them are made.

    What was dropped, merged or renamed earlier is still known by its old name, as a review sheet may use that.
    """

    def __init__(self, kind: PerspectiveKind, issue: Issue, vectors: Vectors) -> None:
        self._kind, self._vectors, self._overrides = kind, vectors, issue.judgements.overrides(kind)
        self._table = vectors.point_table if kind == "point" else vectors.table
        self._read = issue.readings.columns(kind)
        # Each is by id: the names before the changes and after those so far, and what each part is merged into.
        self._before = {each.id: each.name for each in self._table.perspectives}
        self._shown = dict(self._before)
        self._whole = {part: each.id for each in self._table.perspectives for part in each.parts}
        self._whole |= {part: id for id, shape in self._overrides.dropped.items() for part in shape.ids}
        self._wordings = issue.readings.wordings(kind, [*self._whole])
        self._drawn = {id: {each.target for each in some} for id, some in issue.judgements.drawn.items()}
        self._edits: list[Change] = []

    def edits_for(self, changes: Changes) -> list[Change]:
        """A change that changes nothing makes no edit."""
        for name in self._spelt(changes.add):
            self._add(name)
        self._reshape(changes)
        self._check_all(changes.stances, Finder(self._vectors.arguments if changes.stances else ()))
        for old, new in changes.rename:
            self._rename(self._find(old), *self._spelt([new]))
        for source, target in changes.merge:
            self._merge(self._find(source), self._find(target))
        self._rearrange(changes)
        for name in changes.drop:
            self._drop(self._find(name))
        return self._edits

    def _reshape(self, changes: Changes) -> None:
        """For the `PointEditor`, before the checks."""

    def _rearrange(self, changes: Changes) -> None:
        """For the `PointEditor`, after the merges."""

    def _add(self, name: str) -> None:
        if name in self._shown.values():
            return
        same = identity if self._kind == "concept" else plain_name
        if twins := [each for each in self._shown.values() if same(each) == same(name)]:
            advice = "To spell it your way, use " + ("{rename}." if self._kind == "concept" else "{reword_points}.")
            raise InputError(f"{name!r} is there already, as {twins[0]!r}.", advice)
        known = self._look_up(name)
        id = self._whole.get(known, known) if known else None
        if id in self._shown:
            raise InputError(f"{name!r} now goes by {self._shown[id]!r}. Rename that, or undo the change.")
        id = id or (name if self._kind == "concept" else point_id(name, {*self._wordings, *self._shown}))
        comes_back = self._overrides.dropped.get(id)
        called = (comes_back and comes_back.name) or self._wordings.get(id, name)
        if called in self._shown.values():
            raise InputError(f"{name!r} would come back as {called!r}, which is another's name now. Rename that first.")
        self._shown[id] = called
        self._edits.append(Add(self._kind, id, "") if comes_back else self._new(id, name))

    def _new(self, id: str, name: str) -> Add:
        return Add(self._kind, id, name)

    def _check_all(self, changes: Sequence[StanceChange], finder: Finder) -> None:
        for change in changes:
            self._check(change, finder)

    def _check(self, change: StanceChange, finder: Finder) -> None:
        row = self._vectors.debate.row_of(change.argument)
        words, stance = WORDS[self._kind], change.stance.strip().lower()
        if self._vectors.roster.voice[row] is None:
            raise InputError(
                f"No model read argument {change.argument!r}, so it is in no tally. If it is not in English, translate "
                "it and analyse again."
            )
        if stance not in words:
            raise InputError(f"{change.stance!r} is not a stance. Write {words[0]}, {words[1]} or {words[2]}.")
        id, target, value = self._find(change.perspective), finder.target(row), words.index(stance) - 1
        column = self._table.columns[self._table.place[self._before[id]]] if id in self._before else self._read.get(id)
        said = column.model_values.get(row, int(column.values[row])) if column else None
        earlier = [shape.checks[target] for shape in self._overrides.every_shape(id) if target in shape.checks]
        sampled = change.sampled or any(each.sampled for each in earlier) or target in self._drawn.get(id, ())
        teaches = change.teaches or any(each.teaches for each in earlier)
        is_repeat = earlier and (earlier[-1].value, earlier[-1].sampled, earlier[-1].teaches) == (
            value,
            sampled,
            teaches,
        )
        if not (change.once and is_repeat):
            self._edits.append(Check(self._kind, id, target, value, said, sampled, teaches))

    def _rename(self, id: str, name: str) -> None:
        if name == self._shown.get(self._whole.get(id, id)):
            return
        if name in self._shown.values():
            advice = "To make one of the two, use " + ("{merge}." if self._kind == "concept" else "{merge_points}.")
            raise InputError(f"There is a {self._kind} {name!r} already.", advice)
        self._shown[self._still_shown(id)] = name
        self._edits.append(Rename(self._kind, id, name))

    def _merge(self, id: str, into: str) -> None:
        if id == into:
            raise InputError(f"{self._called(id)!r} cannot be merged with itself. Name two {self._kind}s.")
        into = self._whole.get(into, into)
        if self._whole.get(id, id) != into:
            self._still_shown(into)
            del self._shown[self._still_shown(id)]
            self._whole = {part: into if whole == id else whole for part, whole in (self._whole | {id: id}).items()}
            self._edits.append(Merge(self._kind, id, into))

    def _drop(self, id: str) -> None:
        if self._whole.get(id, id) in self._shown:
            del self._shown[self._still_shown(id)]
            self._edits.append(Drop(self._kind, id))
        if self._kind == "concept" and not self._shown:
            raise InputError("That would drop the last concept.", "Add another first, with {add}.")

    def _still_shown(self, id: str) -> str:
        if id not in self._shown:
            raise InputError(f"{self._called(id)!r} was dropped or merged, so that change cannot be made.")
        return id

    def _called(self, id: str) -> str:
        return self._before.get(id) or self._wordings.get(id, id)

    def _spelt(self, names: list[str]) -> list[str]:
        return list(own_names(names) if self._kind == "concept" else statements(names))

    def _look_up(self, given: str) -> str | None:
        """The id of what the user means. Its exact name goes before one that differs in letter case or a full stop."""
        dropped = {id: shape.name for id, shape in self._overrides.dropped.items() if shape.name}
        former = {id: self._wordings[id] for id in self._whole if id in self._wordings}
        names = [(name, id) for known in (self._before, self._shown, dropped, former) for id, name in known.items()]
        if self._kind == "point":
            names += [(id, id) for id in self._whole]
            names += [(str(number), id) for number, id in enumerate(self._before, start=1)]
        exact = (id for name, id in names if name == given.strip())
        alike = (id for name, id in names if plain_name(name) == plain_name(given))
        return next(exact, None) or next(alike, None)

    def _find(self, given: str) -> str:
        if id := self._look_up(given):
            return id
        if self._kind == "concept":
            raise InputError(f"There is no concept {given!r}. Give one of: {', '.join(self._shown.values())}.")
        known = "".join(f"\n  {n}. {text} [{id}]" for n, (id, text) in enumerate(self._before.items(), start=1))
        raise InputError(
            f"There is no point {given!r}. Give the id, number or wording of one of these:{known or ' none'}"
        )
