"""A point with the people who make it and who deny it."""

from collections.abc import Mapping
from dataclasses import dataclass

from psvgraph.domain.checking import Basis, Estimate
from psvgraph.domain.differences import VoteTally
from psvgraph.domain.found import Emptiness, PointKind
from psvgraph.domain.weighted import Weighted


@dataclass(frozen=True)
class PointTally:
    """Of the `people` in the group or on the side of this `name`, so many make the point and so many deny it."""

    name: str
    people: int
    makes: int
    denies: int
    weighted: Weighted | None = None  # of those who make it


@dataclass(frozen=True)
class PointQuote:
    """`text` is one sentence of the argument whose id is `argument`. Its `stance` is "makes" or "denies".

    The few that are `telling` are the ones to show: they are the clearest, and none repeats another. One from a
    document has its `file`, and its `page` if that is known.
    """

    argument: str
    text: str
    stance: str
    telling: bool
    file: str | None = None
    page: int | None = None


@dataclass(frozen=True)
class CountedPoint:
    """So many voices (`people`) make it, some of them `plainly`, and so many deny it. They are this `share` of all
    whose answers were read, by their weights if there are any.

    `made_by` and `denied_by` are the ids of the arguments that they are counted for, and `quotes` has a sentence from
    each, the most telling first. It is `mostly` made by the "pro" or the "con" side, or by "both". The groups in
    `shared_by` make it alike. `finding` is the verdict on its makers against its deniers, as for a concept. `votes`
    adds up the real votes on the arguments that make it. The user has made so many `checks` of it, and if enough were
    drawn at random there is an `estimate`. The other fields are those of a `Point`.

    Those who write about a topic may hold any view of it. So a topic is shared by nobody, and has no finding and no
    votes. The groups that write about it alike are in `raised_by`.
    """

    id: str
    text: str
    kind: PointKind
    parent: str | None
    source: str
    rare: bool
    people: int
    share: float
    plainly: int
    deniers: int
    made_by: tuple[str, ...]
    denied_by: tuple[str, ...]
    quotes: tuple[PointQuote, ...]
    concepts: tuple[str, ...]
    rebuts: tuple[str, ...]
    groups: tuple[PointTally, ...]
    sides: tuple[PointTally, ...]
    finding: str | None
    mostly: str | None
    shared_by: tuple[str, ...]
    raised_by: tuple[str, ...]
    votes: tuple[VoteTally, ...]
    read_by: tuple[str, ...]
    basis: Basis
    checks: int
    estimate: Estimate | None
    note: str


@dataclass(frozen=True)
class Theme:
    """A topic's label (`concept`), the wordings of the `points` under it, and the `people` who write about it."""

    concept: str
    points: tuple[str, ...]
    people: int


@dataclass(frozen=True)
class Coverage:
    """Of the answers that were read, so many give a view, and so many of those are `covered` by a point.

    `empty` counts the others by why they give none. A campaign is one answer in these numbers. `uncovered` has the
    ids of the arguments that give a view and make no point, and `without_view` those of the empty ones.
    """

    with_view: int
    covered: int
    empty: Mapping[Emptiness, int]
    uncovered: tuple[str, ...]
    without_view: tuple[str, ...]

    @property
    def share(self) -> float | None:
        return self.covered / self.with_view if self.with_view else None
