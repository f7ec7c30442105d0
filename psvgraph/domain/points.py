"""A point with the people who make it and who deny it."""

from dataclasses import dataclass

from psvgraph.domain.differences import VoteTally
from psvgraph.domain.found import PointKind


@dataclass(frozen=True)
class PointTally:
    """Of the `people` in the group or on the side of this `name`, so many make the point and so many deny it."""

    name: str
    people: int
    makes: int
    denies: int


@dataclass(frozen=True)
class PointQuote:
    """`text` is one sentence of the argument whose id is `argument`. Its `stance` is "makes" or "denies"."""

    argument: str
    text: str
    stance: str


@dataclass(frozen=True)
class CountedPoint:
    """So many voices (`people`) make it, some of them `plainly`, and so many deny it.

    `made_by` and `denied_by` are the ids of the arguments that they are counted for, and `quotes` has a sentence from
    each, the most telling first. It is `mostly` made by the "pro" or the "con" side, or by "both". The groups in
    `shared_by` make it alike. `finding` is the verdict on its makers against its deniers, as for a concept. `votes`
    adds up the real votes on the arguments that make it. The other fields are those of a `Point`.
    """

    id: str
    text: str
    kind: PointKind
    parent: str | None
    source: str
    rare: bool
    people: int
    plainly: int
    deniers: int
    made_by: tuple[str, ...]
    denied_by: tuple[str, ...]
    quotes: tuple[PointQuote, ...]
    concepts: tuple[str, ...]
    rebuts: tuple[str, ...]
    groups: tuple[PointTally, ...]
    sides: tuple[PointTally, ...]
    finding: str
    mostly: str | None
    shared_by: tuple[str, ...]
    votes: tuple[VoteTally, ...]


@dataclass(frozen=True)
class Theme:
    """Several `points` that are about one `concept`. `people` make at least one of them."""

    concept: str
    points: tuple[str, ...]
    people: int
