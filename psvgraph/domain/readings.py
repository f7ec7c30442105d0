"""What the models said about an issue. A run makes it, and no judgement of the user's changes it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain.found import Emptiness, FoundPoint
from psvgraph.domain.perspectives import Column, Concept, PerspectiveKind
from psvgraph.domain.signature import Chosen
from psvgraph.support import Note


class Link(NamedTuple):
    """How alignment tied an argument to a concept: by words `written` in it, by ConceptNet's `triples`, or both."""

    via: str
    written: str | None
    triples: list[str] | None


class Provenance(NamedTuple):
    """A `model`, a stamp of the `code` that ran it, and the `question`. Stances are used again if all are the same."""

    model: str
    code: str
    question: str | None


@dataclass(frozen=True, eq=False)
class Reading:
    """One model's stances on one wording.

    One that was read `on_request` is there only for a judgement's sake, and is shown only while that judgement holds.
    """

    source: Provenance
    column: Column
    on_request: bool


@dataclass(frozen=True, eq=False)
class ConceptReading(Reading):
    """`links` has, by row, how an argument evokes the concept. Those in `named_by` name it in their own words."""

    concept: Concept
    links: dict[int, Link]
    named_by: frozenset[int]


@dataclass(frozen=True, eq=False)
class PointReading(Reading):
    """`rebuts` has the ids of the claims that this one contradicts.

    It is `taught` if a chat model read only some of the answers, and the local one learnt from it for the rest.
    """

    point: FoundPoint
    rebuts: tuple[str, ...] = ()
    taught: bool = False


@dataclass(frozen=True)
class Prose:
    """A summary by a chat `model`, in `pieces`: its own words, and between them the ids of points.

    It holds while the points are `ranked` as it was told, and so worded. That has their ids and wordings.
    """

    model: str
    pieces: tuple[str, ...]
    ranked: tuple[tuple[str, str], ...]


@dataclass(frozen=True, eq=False)
class Readings:
    """`chosen` is the signature as Cypher chose it. `notes` are what the run had to say about the models' work.

    Without `points_sought`, the analysis is older than points. The `idle_points` were corrected by the user and have
    since given way to a code frame. `pro_stance` is the question, its subject, and how a yes stands on that.
    `same_points` pairs the id of a point with that of the same point under another question of the survey.
    `empty` says, by row, why an answer gives no view. Such an answer is counted for no point. The `sketches`
    have a row for each answer, by which checks teach. An analysis from an earlier release has none.
    """

    concepts: tuple[ConceptReading, ...]
    points: tuple[PointReading, ...]
    chosen: Chosen
    notes: tuple[Note, ...] = ()
    points_sought: bool = True
    idle_points: tuple[FoundPoint, ...] = ()
    pro_stance: tuple[str, str, int] | None = None
    same_points: tuple[tuple[str, str], ...] = ()
    empty: dict[int, Emptiness] = field(default_factory=dict)
    sketches: NDArray[np.int8] | None = None
    prose: Prose | None = None

    @property
    def known_points(self) -> list[FoundPoint]:
        return [*(each.point for each in self.points), *self.idle_points]

    def columns(self, kind: PerspectiveKind) -> dict[str, Column]:
        """By id."""
        if kind == "point":
            return {each.point.id: each.column for each in self.points}
        return {each.concept.name: each.column for each in self.concepts}

    def wordings(self, kind: PerspectiveKind, ids: Iterable[str]) -> dict[str, str]:
        """What the models were asked about for those of these ids that are still known. A concept's id is just that."""
        known = {each.id: each.text for each in self.known_points}
        return {id: known.get(id, id) for id in ids if kind == "concept" or id in known}
