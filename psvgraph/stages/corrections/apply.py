"""Lays the user's judgements on top of the models' readings. No model runs."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from typing import Generic, NamedTuple, TypeVar

from psvgraph.domain import (
    COMMON_SHARE,
    USER,
    Column,
    Concept,
    ConceptReading,
    Finder,
    Issue,
    Link,
    Overrides,
    People,
    Point,
    PointReading,
    Shape,
    StanceTable,
    Vectors,
)
from psvgraph.language.english.words import find_words
from psvgraph.stages.corrections.columns import Overruling, without_rows
from psvgraph.stages.corrections.groups import with_moved_cells
from psvgraph.stages.corrections.topics import silenced, two_levels, with_claims
from psvgraph.stages.points.denials import without_denied

R = TypeVar("R", ConceptReading, PointReading)


class _Shown(NamedTuple, Generic[R]):
    """A perspective as the user sees it. `parts` are the readings that it is made of, in the order of the run."""

    name: str
    shape: Shape
    parts: list[R]
    column: Column
    is_topic: bool

    @property
    def id(self) -> str:
        return self.shape.id

    @property
    def ids(self) -> tuple[str, ...]:
        return self.shape.ids


def judged(issue: Issue) -> Vectors:
    readings, judgements, voices = issue.readings, issue.judgements, issue.roster.voices
    debate, overruling = with_moved_cells(issue.debate, judgements.moves), Overruling(issue)

    by_name = {each.concept.name: each for each in readings.concepts}
    concepts = list(_shown(by_name, {name: name for name in by_name}, judgements.overrides("concept"), overruling))
    columns = tuple(without_rows(each.column, readings.empty) for each in concepts)
    table = StanceTable(debate.arguments, voices, tuple(map(_concept, concepts)), columns)

    by_id = {each.point.id: each for each in readings.points}
    wordings = {id: each.point.text for id, each in by_id.items()}
    overrides = judgements.overrides("point")
    topics = {id for id, each in by_id.items() if each.point.kind == "topic"} | overrides.made_topics
    points = list(_shown(by_id, wordings, overrides, overruling, topics))
    parents = _parents(points, overrides)
    points = _in_topics(points, parents, overrides, overruling)
    rebuttals = _rebuttals(points, parents)
    points.sort(key=lambda each: -voices.count(each.column.counted_values).share)
    checking, statements, read = {}, [], readings.columns("point")
    for each in points:
        below = [other.shape for other in points if parents.get(other.id) == each.id]
        checking[each.id] = overruling.lessons.checking(each.shape, below, read)
        basis = overruling.lessons.basis(each.shape, checking[each.id], any(part.taught for part in each.parts))
        point = replace(_point(each, parents.get(each.id), voices, concepts, rebuttals), basis=basis)
        statements.append(_with_remarks(point, overrides, overruling.finder))
    point_table = StanceTable(debate.arguments, voices, tuple(statements), tuple(each.column for each in points))

    matchers = {each.source.model for each in readings.points}
    return Vectors(
        debate=replace(debate, notes=debate.notes + readings.notes),
        roster=issue.roster,
        table=without_denied(table, point_table),
        point_table=point_table,
        links={(row, c): link for c, each in enumerate(concepts) for row, link in _links(each.parts).items()},
        record=issue.record,
        points_sought=readings.points_sought,
        empty=readings.empty,
        matcher=matchers.pop() if len(matchers) == 1 else None,
        checking=checking,
        written=judgements.written,
        prose=readings.prose,
    )


def _with_remarks(point: Point, overrides: Overrides, finder: Finder) -> Point:
    """A merged point has those of all its parts."""
    picked = (finder.find(target) for id in point.parts for target in overrides.picks.get(id, ()))
    note = " ".join(filter(None, map(overrides.notes.get, point.parts)))
    return replace(point, note=note, picked=tuple(row for row in picked if row is not None))


def _shown(
    readings: Mapping[str, R],
    wordings: Mapping[str, str],
    overrides: Overrides,
    overruling: Overruling,
    topics: Collection[str] = (),
) -> Iterator[_Shown[R]]:
    """A merged perspective takes the place of the first of its parts. A wording gives way to a name that was given."""
    shape_of = {id: shape for shape in overrides.shapes.values() for id in shape.ids}
    columns, done, given = {id: each.column for id, each in readings.items()}, set(overrides.hidden), overrides.names
    for id, reading in readings.items():
        unwanted = (reading.on_request and id not in overrides.added) or wordings[id] in given
        if id in done or (unwanted and id not in shape_of):
            continue
        shape = shape_of.get(id, Shape(id))
        done.update(shape.ids)
        name = shape.name or wordings.get(shape.id, wordings[id])
        ids, is_topic = shape.ids, any(each in topics for each in shape.ids)
        if column := overruling.column(shape, columns, name, is_topic):
            yield _Shown(name, shape, [readings[each] for each in readings if each in ids], column, is_topic)


def _concept(shown: _Shown[ConceptReading]) -> Concept:
    parts = [each.concept for each in shown.parts]
    return replace(
        parts[0],
        name=shown.name,
        subject=any(part.subject for part in parts),
        usual_favor=next((part for part in parts if part.name == shown.id), parts[0]).usual_favor,
        also=tuple(dict.fromkeys(word for part in parts for word in part.also)),
        parts=() if shown.ids == (shown.name,) else shown.ids,
    )


def _links(parts: Sequence[ConceptReading]) -> dict[int, Link]:
    """Each argument's plainest tie to any of the parts."""
    links = [item for part in parts for item in part.links.items()]
    links.sort(key=lambda item: (item[1].via != "mention", item[1].via == "path"))
    return dict(sorted(dict(reversed(links)).items()))


def _parents(points: Sequence[_Shown[PointReading]], overrides: Overrides) -> dict[str, str]:
    """The id of the topic that each point is under, by its own id. One whose topic was dropped is under none."""
    topics = {id: each.id for each in points if each.is_topic for id in each.ids}
    moved_first = sorted(points, key=lambda each: each.id not in overrides.placed)
    wanted = {each.id: _put_under(each, overrides) for each in moved_first}
    return two_levels({id: topics[topic] for id, topic in wanted.items() if topic in topics})


def _put_under(point: _Shown[PointReading], overrides: Overrides) -> str:
    """By the user, or else by the run. That topic may since have been merged into another."""
    first = min(point.parts, key=lambda part: point.ids.index(part.point.id))
    return overrides.placed.get(point.id, first.point.parent) or ""


def _in_topics(
    points: Sequence[_Shown[PointReading]], parents: Mapping[str, str], overrides: Overrides, overruling: Overruling
) -> list[_Shown[PointReading]]:
    """A topic's total takes in the points under it, and the user's "silent" on a topic holds for those too."""
    by_id = {each.id: each for each in points}
    for id, topic in parents.items():
        silent = overruling.silent_on(by_id[topic].shape, _put_under(by_id[id], overrides))
        by_id[id] = by_id[id]._replace(column=silenced(by_id[id].column, silent))
    for topic in set(parents.values()):
        below = [each.column for id, each in by_id.items() if parents.get(id) == topic]
        by_id[topic] = by_id[topic]._replace(column=with_claims(by_id[topic].column, below))
    return list(by_id.values())


def _rebuttals(points: Sequence[_Shown[PointReading]], parents: Mapping[str, str]) -> list[tuple[str, str]]:
    """Opposed claims, unless they are under different topics."""
    claims = [each for each in points if not each.is_topic]
    return [
        (one.name, other.name)
        for one, other in permutations(claims, 2)
        if any(id in other.ids for part in one.parts for id in part.rebuts)
        and len({parents.get(one.id), parents.get(other.id)} - {None}) < 2
    ]


def _point(
    shown: _Shown[PointReading],
    parent: str | None,
    voices: People,
    concepts: Sequence[_Shown[ConceptReading]],
    rebuttals: Sequence[tuple[str, str]],
) -> Point:
    """It is about the concepts in its wording, and those that half of its makers name, if two do."""
    made = voices.count(shown.column.counted_values)
    makers = set(made.rows)

    def is_about(concept: _Shown[ConceptReading]) -> bool:
        naming = makers & {row for part in concept.parts for row in part.named_by}
        return len(naming) >= max(2, len(makers) / 2) or bool(find_words(concept.name, shown.name))

    worded = next((part.point for part in shown.parts if part.point.text == shown.name), None)
    return Point(
        id=shown.id,
        text=shown.name,
        source=worded.source if worded else USER,
        rare=(worded or shown.parts[0].point).rare and made.number < COMMON_SHARE * made.base,
        concepts=tuple(sorted(concept.name for concept in concepts if is_about(concept))),
        rebuts=tuple(sorted(other for point, other in rebuttals if point == shown.name)),
        parts=shown.ids,
        is_topic=shown.is_topic,
        parent=parent,
        read_by=tuple(dict.fromkeys(part.source.model for part in shown.parts)),
    )
