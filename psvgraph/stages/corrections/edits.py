"""Checks what a user asks for against the analysis that they see, and adds it to the corrections."""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace

from psvgraph.domain import (
    STANCE_WORDS,
    Analysis,
    Corrections,
    Finder,
    GroupCorrection,
    Removal,
    StanceCorrection,
    digest,
)
from psvgraph.language.words import identity
from psvgraph.stages.signature.own import own_names
from psvgraph.support import InputError

VALUES = {word: value for value, word in STANCE_WORDS.items()}


@dataclass
class Edits:
    """`stances` are (argument id, concept, stance, whether it was drawn at random). `groups` is by argument id."""

    drop: list[str] = field(default_factory=list)
    rename: list[tuple[str, str]] = field(default_factory=list)
    merge: list[tuple[str, str]] = field(default_factory=list)
    add: list[str] = field(default_factory=list)
    stances: list[tuple[str, str, str, bool]] = field(default_factory=list)
    groups: dict[str, list[str]] = field(default_factory=dict)


def edited(analysis: Analysis, edits: Edits) -> Corrections:
    """Stances come before renaming, merging and dropping, so they name their concepts as the analysis does."""
    editor = _Editor(analysis)
    for name in own_names(edits.add):
        editor.add(name)
    editor.set_stances(edits.stances)
    editor.set_groups(edits.groups)
    for old, new in edits.rename:
        editor.rename(old, new)
    for source, target in edits.merge:
        editor.merge(source, target)
    for name in edits.drop:
        editor.drop(name)
    return editor.result


def with_removals(analysis: Analysis, ids: Iterable[str], authors: Iterable[str]) -> Corrections:
    """What is removed already is no error, so that a removal that was cut short can be run again."""
    ids, authors, old = list(ids), list(authors), analysis.corrections
    if not (ids or authors):
        raise InputError("Name what to remove, with --argument ID or --author NAME.")
    editor = _Editor(analysis)
    done = {removal.target.id for removal in old.removed} - {argument.id for argument in analysis.arguments}
    rows, known = {editor.row(id) for id in ids if id not in done}, {argument.author for argument in analysis.arguments}
    authors = [author for author in authors if digest(author) not in old.removed_authors]
    if unknown := [author for author in authors if author not in known]:
        raise InputError(f"No argument of {analysis.name!r} has the author {unknown[0]!r}. Spell it as the file does.")
    gone = rows | {row for row, argument in enumerate(analysis.arguments) if argument.author in authors}
    if len(analysis.arguments) - len(gone) < 2:
        raise InputError("That would leave fewer than two arguments. Remove the whole issue with `psvgraph delete`.")
    find, targets = editor.finder.find, map(editor.finder.target, sorted(gone))
    return replace(
        old,
        stances=[each for each in old.stances if find(each.target) not in gone],
        groups=[each for each in old.groups if find(each.target) not in gone],
        removed=[*old.removed, *(Removal(each, len(set(editor.finder.rows[each.text]) - gone)) for each in targets)],
        removed_authors=[*old.removed_authors, *map(digest, authors)],
    )


class _Editor:
    def __init__(self, analysis: Analysis) -> None:
        self.result, self.finder = deepcopy(analysis.corrections), Finder(analysis.arguments)
        self._analysis = analysis
        self._shown = [concept.name for concept in analysis.concepts]
        self._rows = {argument.id: row for row, argument in enumerate(analysis.arguments)}

    def row(self, id: str) -> int:
        if id not in self._rows:
            example = self._analysis.arguments[0].id
            raise InputError(f"{self._analysis.name!r} has no argument {id!r}. Give an id such as {example!r}.")
        return self._rows[id]

    def add(self, name: str) -> None:
        if name in self._shown:
            return
        if name in self.result.names:
            raise InputError(
                f"{name!r} now goes by {self.result.names[name]!r}. Rename that, or start over with --clear."
            )
        if twins := [each for each in self._shown if identity(each) == identity(name)]:
            raise InputError(f"{name!r} is there already, as {twins[0]!r}. To spell it your way, use --rename.")
        if name in self.result.dropped:
            self.result.dropped.remove(name)
            self.result.names[name] = name  # It comes back as it was, and stays.
        else:
            self.result.added.append(name)
        self._shown.append(name)

    def drop(self, name: str) -> None:
        name = self._concept(name)
        if len(self._shown) == 1:
            raise InputError("That would drop the last concept. Add another first, with --add.")
        wordings = self.result.wordings(name)
        for wording in wordings:
            self.result.names.pop(wording, None)
            self.result.dropped.append(wording)
        self.result.stances[:] = [s for s in self.result.stances if s.concept not in (wordings if s.part else [name])]
        self._shown.remove(name)

    def rename(self, old: str, new: str) -> None:
        old, (new,) = self._concept(old), own_names([new])
        if new in self._shown or self.result.names.get(new, old) != old:
            raise InputError(f"There is a concept {new!r} already. To make one of the two, use --merge.")
        self._move(old, new)
        self._shown.append(new)

    def merge(self, source: str, target: str) -> None:
        source, target = self._concept(source), self._concept(target)
        if source == target:
            raise InputError(f"{source!r} cannot be merged with itself. Name two concepts.")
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
            (self.finder.find(each.target), each.concept, each.part): n for n, each in enumerate(self.result.stances)
        }
        for id, concept, stance, sampled in stances:
            part = concept not in self._shown and self.result.is_merged(concept)
            row, concept = self.row(id), concept if part else self._concept(concept)
            if stance.strip().lower() not in VALUES:
                raise InputError(f"{stance!r} is not a stance. Write against, neutral or for.")
            new = StanceCorrection(self.finder.target(row), concept, VALUES[stance.strip().lower()], sampled, part)
            if (place := places.setdefault((row, concept, part), len(self.result.stances))) < len(self.result.stances):
                self.result.stances[place] = replace(new, sampled=sampled or self.result.stances[place].sampled)
            else:
                self.result.stances.append(new)

    def set_groups(self, groups: Mapping[str, Sequence[str]]) -> None:
        grouping, rows = self._analysis.grouping, {self.row(id): names for id, names in groups.items()}
        known = {group.name.casefold(): group.name for group in grouping.groups}
        self.result.groups[:] = [
            each for each in self.result.groups if each.by != grouping.by or self.finder.find(each.target) not in rows
        ]
        for row, names in rows.items():
            cleaned = [" ".join(name.split()) for name in names if name.strip() and name.strip().lower() != "none"]
            if unknown := [name for name in cleaned if name.casefold() not in known]:
                raise InputError(
                    f"There is no group {unknown[0]!r}. Give none, or one of: {', '.join(known.values())}."
                )
            spelt = list(dict.fromkeys(known[name.casefold()] for name in cleaned))
            self.result.groups.append(GroupCorrection(self.finder.target(row), grouping.by, spelt))

    def _move(self, old: str, new: str) -> None:
        self.result.names.update(dict.fromkeys(self.result.wordings(old), new))
        self.result.stances[:] = [
            replace(s, concept=new) if s.concept == old and not s.part else s for s in self.result.stances
        ]
        self._shown.remove(old)

    def _concept(self, name: str) -> str:
        spelt = " ".join(name.lower().split())
        if spelt not in self._shown:
            raise InputError(f"There is no concept {name!r}. Give one of: {', '.join(self._shown)}.")
        return spelt
