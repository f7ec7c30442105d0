"""What the user has decided. It lies on top of the readings, as a history of steps of which the last can be undone.

An edit names a point by its id, and a concept by the name that the models read it under.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, Literal, Self

from msgspec import Struct

from psvgraph.domain.checking import Draw
from psvgraph.domain.found import PointKind
from psvgraph.domain.perspectives import PerspectiveKind
from psvgraph.domain.targets import Removal, Target


class _Tagged(Struct, tag=True, frozen=True):
    """It is stored with the name of its class, so those names must stay."""


class Add(_Tagged, frozen=True):
    """A new perspective, or a dropped one that comes back as it was. A new point is `read_as` a claim or a topic."""

    kind: PerspectiveKind
    id: str
    wording: str
    read_as: PointKind = "claim"


class Drop(_Tagged, frozen=True):
    kind: PerspectiveKind
    id: str


class Rename(_Tagged, frozen=True):
    kind: PerspectiveKind
    id: str
    name: str


class Merge(_Tagged, frozen=True):
    kind: PerspectiveKind
    id: str
    into: str


class Check(_Tagged, frozen=True):
    """The user's stance for one argument, beside the model's. A `sampled` pair was drawn at random: a fair test.

    One that `teaches` bears on how other arguments are read for its point.
    """

    kind: PerspectiveKind
    id: str
    target: Target
    value: int
    model_value: int | None
    sampled: bool
    teaches: bool = False


class Nest(_Tagged, frozen=True):
    """A point goes `under` a topic, or under none."""

    id: str
    under: str | None


class Recast(_Tagged, frozen=True):
    """A claim is shown as a topic, or as a claim again. Its reading stays."""

    id: str
    to: PointKind


class Split(_Tagged, frozen=True):
    """The `edits` add a point's parts and place them, and drop the point unless they are under it."""

    id: str
    edits: tuple[Add | Nest | Drop, ...]

    @property
    def parts(self) -> list[str]:
        return [edit.id for edit in self.edits if isinstance(edit, Add)]


class Annotate(_Tagged, frozen=True):
    """The user's note on a point. An empty one takes it away."""

    id: str
    text: str


class Pick(_Tagged, frozen=True):
    """The answers to quote for a point, ahead of any others."""

    id: str
    targets: tuple[Target, ...]


Part = Literal["title", "summary", "survey title", "survey summary"]


class Write(_Tagged, frozen=True):
    """A part of the briefing in the user's words. A survey's are kept with each of its questions."""

    part: Part
    text: str


class Move(_Tagged, frozen=True):
    """An argument's `groups`, whenever the issue is grouped `by` the same thing."""

    target: Target
    by: str
    groups: tuple[str, ...]


class SurveyMove(Move, frozen=True):
    """A move of a survey's respondent, as it holds for one of their answers. Its group may be new to that question.

    It `sets_cell` unless its groups are sides or bands.
    """

    sets_cell: bool


class Clear(_Tagged, frozen=True):
    """Sets aside all edits before it."""


class Reframe(_Tagged, frozen=True):
    """A run put aside these points and concepts of the user's, which an undo brings back.

    The fields are those of an issue's settings.
    """

    code_frame: tuple[str, ...]
    own_points: tuple[str, ...]
    own_concepts: tuple[str, ...]
    point_details: dict[str, dict[str, Any]] = {}

    def is_lost_in(self, other: "Reframe") -> bool:
        """Whether any of these is not among the other's, or is there with other details."""
        points = {*other.code_frame, *other.own_points}
        return not set(other.own_concepts).issuperset(self.own_concepts) or any(
            text not in points or self.point_details.get(text) != other.point_details.get(text)
            for text in self.code_frame + self.own_points
        )


class Displace(_Tagged, frozen=True):
    """This analysis took its name from another, which is now stored as `kept_as`."""

    kept_as: str


OnPoint = Nest | Recast | Split | Annotate | Pick
Change = Add | Drop | Rename | Merge | Check | OnPoint  # an edit to a perspective
Edit = Change | Write | Move | Clear | Reframe | Displace


@dataclass(frozen=True)
class Step:
    """All that one command did, and when. The time is exact enough to order the steps of several issues."""

    at: str
    edits: tuple[Edit, ...]

    @classmethod
    def now(cls, edits: Iterable[Edit]) -> Self:
        return cls(datetime.now(UTC).isoformat(timespec="microseconds"), tuple(edits))


@dataclass
class Shape:
    """What the user has made of one perspective: another `name`, the `parts` that were merged, and stances set on it.

    A check that was made before a merge is on its part, and applies before the parts are joined.
    """

    id: str
    name: str | None = None
    parts: "tuple[Shape, ...]" = ()
    checks: dict[Target, Check] = field(default_factory=dict)

    def all_shapes(self) -> "Iterator[Shape]":
        for part in self.parts:
            yield from part.all_shapes()
        yield self

    @property
    def ids(self) -> tuple[str, ...]:
        """Those of the readings that it is made of, its own first."""
        return tuple(each.id for each in self.all_shapes() if not each.parts)


@dataclass
class Overrides:
    """Where the edits to one kind of perspective have led. All are by id.

    Points are also `placed` under a topic or under none, and have `notes` and `picks`. Claims are `made_topics`.
    """

    added: dict[str, Add] = field(default_factory=dict)
    shapes: dict[str, Shape] = field(default_factory=dict)
    dropped: dict[str, Shape] = field(default_factory=dict)
    placed: dict[str, str | None] = field(default_factory=dict)
    made_topics: set[str] = field(default_factory=set)
    notes: dict[str, str] = field(default_factory=dict)
    picks: dict[str, tuple[Target, ...]] = field(default_factory=dict)

    @property
    def pinned(self) -> list[str]:
        """The ids that the user has worked on. They stay, whether or not a later run chooses them again."""
        return [id for shape in self.shapes.values() for id in shape.ids]

    @property
    def hidden(self) -> list[str]:
        return [id for shape in self.dropped.values() for id in shape.ids]

    @property
    def names(self) -> list[str]:
        """Those that the user gave."""
        return [shape.name for shape in self.shapes.values() if shape.name]

    def every_shape(self, id: str) -> list[Shape]:
        """Those with this id, dropped or not. A merged whole comes after its first part, whose id it has."""
        wholes = (*self.shapes.values(), *self.dropped.values())
        return [shape for whole in wholes for shape in whole.all_shapes() if shape.id == id]

    def apply(self, edit: Change) -> None:
        own = Shape(edit.id)
        match edit:
            case Add() if edit.id in self.dropped:
                self.shapes[edit.id] = self.dropped.pop(edit.id)
            case Add():
                self.added[edit.id] = edit
            case Drop():
                self.dropped[edit.id] = self.shapes.pop(edit.id, own)
            case Rename():
                self.shapes.setdefault(edit.id, own).name = edit.name
            case Merge():
                into = self.shapes.get(edit.into, Shape(edit.into))
                self.shapes[into.id] = Shape(into.id, into.name, (into, self.shapes.pop(edit.id, own)))
            case Check():
                shapes = self.every_shape(edit.id) or [self.shapes.setdefault(edit.id, own)]
                shapes[-1].checks[edit.target] = edit
            case Nest():
                self.placed[edit.id] = edit.under
                for id in filter(None, (edit.id, edit.under)):
                    self.shapes.setdefault(id, Shape(id))
            case Recast():
                self.made_topics -= {*self.shapes.setdefault(edit.id, own).ids}
                self.made_topics |= {edit.id} if edit.to == "topic" else set()
            case Annotate():
                self.notes[self.shapes.setdefault(edit.id, own).id] = edit.text
            case Pick():
                self.picks[self.shapes.setdefault(edit.id, own).id] = edit.targets
            case Split():
                for each in edit.edits:
                    self.apply(each)


@dataclass(frozen=True)
class Judgements:
    """Removals are no part of the `history`: what was removed is erased, so it cannot come back.

    In a survey, `survey_moves` follow from the histories of all its questions. `removed_beside` has the removals from
    questions that were left too small to keep, by what their names add to that of the survey.

    `drawn` has, by the id of a point, the answers that were drawn at random for it, in order. A draw is never undone,
    or one could draw until the result suits.
    """

    history: tuple[Step, ...] = ()
    removed: tuple[Removal, ...] = ()
    removed_authors: tuple[str, ...] = ()
    survey_moves: tuple[SurveyMove, ...] = ()
    removed_beside: dict[str, tuple[Removal, ...]] = field(default_factory=dict)
    drawn: dict[str, tuple[Draw, ...]] = field(default_factory=dict)

    def with_step(self, step: Step) -> "Judgements":
        return replace(self, history=(*self.history, step))

    @cached_property
    def edits(self) -> list[Edit]:
        """Those that are in force: all since the last `Clear`."""
        edits: list[Edit] = []
        for edit in (edit for step in self.history for edit in step.edits):
            if isinstance(edit, Clear):
                edits.clear()
            else:
                edits.append(edit)
        return edits

    @property
    def moves(self) -> list[Move]:
        """The latest for each argument and grouping. Those of the survey have the last word."""
        moves = [*(each for each in self.edits if isinstance(each, Move)), *self.survey_moves]
        return list({(each.target, each.by): each for each in moves}.values())

    @property
    def written(self) -> dict[Part, str]:
        return {each.part: each.text for each in self.edits if isinstance(each, Write)}

    def overrides(self, kind: PerspectiveKind) -> Overrides:
        result = Overrides()
        for edit in self.edits:
            if isinstance(edit, Change) and kind == ("point" if isinstance(edit, OnPoint) else edit.kind):
                result.apply(edit)
        return result
