"""The changes that only points know: those to their kinds, and to the topics that they are under."""

from collections.abc import Sequence

from psvgraph.domain import Finder, Issue, PointKind, Vectors
from psvgraph.domain.judgements import Add, Annotate, Change, Drop, Nest, Pick, Recast, Split
from psvgraph.stages.corrections.editor import Changes, Editor, StanceChange
from psvgraph.stages.points.kinds import kind_of
from psvgraph.stages.points.own import kind_named, plain_name
from psvgraph.support import InputError


class PointEditor(Editor):
    """A frame has two levels. The count of a topic is never shown as that of a claim."""

    def __init__(self, issue: Issue, vectors: Vectors) -> None:
        super().__init__("point", issue, vectors)
        self._read_as = {each.id: each.kind for each in issue.readings.known_points}
        self._made_topics = set(self._overrides.made_topics)
        self._under = {each.id: each.parent for each in vectors.statements}
        self._stated: dict[str, PointKind] = {}  # by the plain name of a point that may be new

    def edits_for(self, changes: Changes) -> list[Change]:
        self._stated = {plain_name(topic): "topic" for _, topic in changes.move if topic}
        self._stated |= {plain_name(point): kind_named(kind) for point, kind in changes.kinds}
        return super().edits_for(changes)

    def _reshape(self, changes: Changes) -> None:
        """A point is split as the kind that it is given, and its parts may be given kinds too."""
        for point, kind in changes.kinds:
            if (id := self._look_up(point)) and id in self._shown:
                self._recast(id, kind_named(kind))
        parts: dict[str, list[str]] = {}
        for point, some in changes.split:
            parts.setdefault(self._find(point), []).extend(some)
        for id, wordings in parts.items():
            self._split(self._still_shown(id), self._spelt(wordings))
        for point, kind in changes.kinds:
            if (id := self._find(point)) not in parts:
                self._recast(self._still_shown(id), kind_named(kind))

    def _rearrange(self, changes: Changes) -> None:
        for point, topic in changes.move:
            is_none = not topic or (plain_name(topic) == "none" and not self._look_up(topic))
            self._place(self.whole_of(point), None if is_none else self.whole_of(topic or ""))
        for point, text in changes.notes:
            id = self.whole_of(point)
            parts = [part for part in sorted(self._parts(id) - {id}) if self._overrides.notes.get(part)]
            self._edits += [*(Annotate(part, "") for part in parts), Annotate(id, " ".join(text.split()))]
        for point, ids in changes.quotes:
            self._pick(self.whole_of(point), ids, changes.stances)

    def _pick(self, id: str, ids: Sequence[str], checks: Sequence[StanceChange]) -> None:
        rows, finder = [self._vectors.debate.row_of(each) for each in ids], Finder(self._vectors.arguments)
        made = {each.argument for each in checks if each.stance == "makes" and self._whole_id(each.perspective) == id}
        column = self._table.columns[self._table.place[self._before[id]]] if id in self._before else None
        for each, row in zip(ids, rows, strict=True):
            if self._vectors.arguments[row].confidential:
                raise InputError(f"The author of answer {each!r} asked not to be published. Choose another quote.")
            if each not in made and not (column and column.counted_values[row] > 0):
                raise InputError(
                    f"Answer {each!r} is not counted for {self._shown[id]!r}, so it cannot be its quote.",
                    "If it makes the point, say so with {point_stances}.",
                )
        parts = [part for part in sorted(self._parts(id) - {id}) if self._overrides.picks.get(part)]
        self._edits += [*(Pick(part, ()) for part in parts), Pick(id, tuple(map(finder.target, rows)))]

    def _new(self, id: str, name: str) -> Add:
        self._read_as[id] = self._stated.get(plain_name(name)) or kind_of(name)
        return Add("point", id, name, self._read_as[id])

    def _recast(self, id: str, kind: PointKind) -> None:
        if self._is_topic(id) == (kind == "topic"):
            return
        if kind == "topic":
            self._made_topics.add(id)
        elif self._below(id):
            raise InputError(f"{self._shown[id]!r} holds other points, so it stays a topic. Move them out first.")
        elif any(self._read_as.get(part) == "topic" for part in self._parts(id)):
            raise InputError(
                f"{self._shown[id]!r} was read as a topic, so it counts all who write about it, whatever they say.",
                "Give a statement to {add_points} together with {point_kinds}, or set its kind in your frame.",
            )
        else:
            self._made_topics -= self._parts(id)
        self._edits.append(Recast(id, kind))

    def _split(self, id: str, parts: Sequence[str]) -> None:
        """A topic gets its parts under it. Any other point, and a topic on the second level, gives way to them."""
        if len(parts) < 2:
            raise InputError(f"{self._shown[id]!r} needs two parts or more.", "Give {split_points} each of them.")
        stays, start = self._is_topic(id) and not self._topic_of(id), len(self._edits)
        topic = id if stays else self._topic_of(id)
        for part in parts:
            if part in self._shown.values():
                raise InputError(f"{part!r} is a point already. Give each part a wording of its own.")
            self._add(part)
            self._place(self.whole_of(part), topic)
        if not stays:
            self._drop(id)
        self._edits[start:] = [Split(id, tuple(e for e in self._edits[start:] if isinstance(e, Add | Nest | Drop)))]

    def _place(self, id: str, topic: str | None) -> None:
        if topic == self._topic_of(id):
            return
        if topic:
            name = self._shown[topic]
            if topic == id:
                raise InputError(f"{name!r} cannot be under itself. Name another topic.")
            if not self._is_topic(topic):
                advice = "Name a topic, or make it one with {point_kinds}."
                raise InputError(f"{name!r} is a claim, and only a topic holds others.", advice)
            self._check_levels(id, topic)
            if above := self._topic_of(topic):
                raise InputError(
                    f"{name!r} is under {self._shown[above]!r}, and a frame has two levels. Move it out of that first."
                )
        self._under[id] = topic
        self._edits.append(Nest(id, topic))

    def _check_levels(self, id: str, topic: str) -> None:
        if self._below(id):
            raise InputError(
                f"{self._shown[id]!r} holds other points, so it cannot be under {self._shown[topic]!r}: a frame has "
                "two levels. Move those out first, or merge the two topics."
            )

    def _merge(self, id: str, into: str) -> None:
        """The whole has the kind and the topic of `into`. A claim that is under none takes the other's."""
        whole = self._whole.get(into, into)
        if id != whole and id in self._shown and whole in self._shown:
            if self._is_topic(id) and not self._is_topic(whole):
                raise InputError(
                    f"{self._shown[id]!r} is a topic, and not all who write about it make the claim "
                    f"{self._shown[whole]!r}. Merge the claim into the topic, or move it under that."
                )
            if (above := self._topic_of(whole)) and above != id:
                self._check_levels(id, above)
            if not self._is_topic(whole) and not above:
                self._place(whole, self._topic_of(id))
        super()._merge(id, into)

    def _check_all(self, changes: Sequence[StanceChange], finder: Finder) -> None:
        """Of an earlier check and a new one that are at odds, on a topic and on a point under it, the new one holds."""
        super()._check_all(changes, finder)
        said = {(each.argument, self._whole_id(each.perspective)): each.stance.strip().lower() for each in changes}
        for (argument, id), stance in said.items():
            if stance == "denies" and self._is_topic(id):
                name = self._shown.get(id) or self._called(id)
                raise InputError(f"{name!r} is a topic, which nobody denies. Write makes if {argument!r} is about it.")
            for other in self._below(id) if stance == "silent" else ():
                if said.get((argument, other), "silent") != "silent":
                    raise InputError(
                        f"Argument {argument!r} cannot be silent on {self._shown[id]!r} and count for "
                        f"{self._shown[other]!r}, which is under that. Change one of the two."
                    )
                if self._set_earlier(argument, other) and (argument, other) not in said:
                    self._check(StanceChange(argument, other, "silent"), finder)
            topic = self._topic_of(id) if stance != "silent" else None
            if topic and self._set_earlier(argument, topic) == 0 and (argument, topic) not in said:
                self._check(StanceChange(argument, topic, "makes"), finder)

    def _set_earlier(self, argument: str, id: str) -> int | None:
        if id not in self._before:
            return None
        row, column = self._vectors.debate.row_of(argument), self._table.columns[self._table.place[self._before[id]]]
        return int(column.counted_values[row]) if row in column.model_values else None

    def _whole_id(self, given: str) -> str:
        id = self._find(given)
        return self._whole.get(id, id)

    def whole_of(self, given: str) -> str:
        """The id of the point that the user means, or of the one that it was merged into."""
        return self._still_shown(self._whole_id(given))

    def _parts(self, id: str) -> set[str]:
        return {id, *(part for part, whole in self._whole.items() if whole == id)}

    def _is_topic(self, id: str) -> bool:
        return any(part in self._made_topics or self._read_as.get(part) == "topic" for part in self._parts(id))

    def _topic_of(self, id: str) -> str | None:
        topic = self._whole.get(self._under.get(id) or "", self._under.get(id))
        return topic if topic in self._shown and topic != id else None

    def _below(self, topic: str) -> list[str]:
        return [id for id in self._shown if self._topic_of(id) == topic]
