"""The corrections and the notes of earlier releases."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import msgspec

from psvgraph.domain import Debate, Finder, Judgements, PerspectiveKind, Removal, Step, Target, point_id
from psvgraph.domain.judgements import Add, Check, Drop, Edit, Merge, Move, Rename
from psvgraph.stages.corrections.removals import removal_note
from psvgraph.support import Note, note

_WARNING = re.compile("The sides may be|These arguments are model-written|The baseline only|Answers that only point to")
_REMOVED = re.compile(r"Removed on request, and so left out: ([\d,]+)")


class OldCorrections:
    """They named everything by its wording. `names` renamed wordings, and merged those that shared a name."""

    def __init__(self, text: str | None) -> None:
        self._all: dict[str, Any] = json.loads(text or "{}")

    def of(self, kind: PerspectiveKind, key: str) -> Any:
        return (self._all if kind == "concept" else self._all.get("points", {})).get(key, {} if key == "names" else [])

    def wordings(self, kind: PerspectiveKind, name: str) -> list[str]:
        """What the model was asked about for what goes by this name. The first gives the whole its id."""
        found = [wording for wording, each in self.of(kind, "names").items() if each == name]
        return sorted(found, key=lambda wording: wording != name) or [name]

    def id_of(self, kind: PerspectiveKind, wording: str) -> str:
        """A point's comes from the name that it went by, which is all that other questions of its survey knew."""
        if kind == "concept":
            return wording
        name = self.of(kind, "names").get(wording, wording)
        return point_id(name if self.wordings(kind, name)[0] == wording else wording)

    def judgements(self, at: str) -> Judgements:
        moves = [Move(_target(each), each["by"], tuple(each["groups"])) for each in self._all.get("groups", [])]
        edits = (*self._edits("concept"), *self._edits("point"), *moves)
        removed = msgspec.convert(self._all.get("removed", []), tuple[Removal, ...])
        return Judgements((Step(at, edits),) if edits else (), removed, tuple(self._all.get("removed_authors", ())))

    def with_cells_of_the_file(self, debate: Debate) -> Debate:
        finder, arguments = Finder(debate.arguments), list(debate.arguments)
        for move in self._all.get("groups", []):
            if move.get("was") is not None and (row := finder.find(_target(move))) is not None:
                cells = {**arguments[row].columns, move["by"]: move["was"]}
                arguments[row] = replace(arguments[row], columns={name: cell for name, cell in cells.items() if cell})
        return replace(debate, arguments=tuple(arguments))

    def _edits(self, kind: PerspectiveKind) -> Iterator[Edit]:
        def checks(on_parts: bool) -> Iterator[Check]:
            for each in self.of(kind, "stances"):
                if each.get("part", False) == on_parts:
                    id = self.id_of(kind, each["concept"] if on_parts else self.wordings(kind, each["concept"])[0])
                    yield Check(kind, id, _target(each), each["value"], each.get("model_value"), each["sampled"])

        yield from (Add(kind, self.id_of(kind, wording), wording) for wording in dict.fromkeys(self.of(kind, "added")))
        yield from checks(on_parts=True)
        for name in dict.fromkeys(self.of(kind, "names").values()):
            first, *others = (self.id_of(kind, wording) for wording in self.wordings(kind, name))
            yield from (Merge(kind, other, first) for other in others)
            yield Rename(kind, first, name)
        yield from checks(on_parts=False)
        yield from (Drop(kind, self.id_of(kind, wording)) for wording in self.of(kind, "dropped"))


def typed_notes(sentences: Iterable[str]) -> tuple[Note, ...]:
    """A warning is for everyone, without the advice at its end. All else stays with the analyst."""
    notes, removed = [], 0
    for text in sentences:
        if found := _REMOVED.match(text):  # Each removal had a note of its own.
            removed += int(found[1].replace(",", ""))
        elif _WARNING.match(text):
            says, _, advice = text.partition(" Check ")
            notes.append(note("stored", "{text}", "public", detail=advice and "Check {what}", text=says, what=advice))
        else:
            notes.append(note("stored", "{text}", text=text))
    return (*notes, removal_note(removed)) if removed else tuple(notes)


def _target(correction: dict[str, Any]) -> Target:
    return Target(**correction["target"])
