"""Issues with stances laid down by hand, for tests of what follows from them. No model and no database is needed."""

from dataclasses import replace

import numpy as np

from psvgraph import Argument, Debate
from psvgraph.domain import (
    Chosen,
    Column,
    Concept,
    ConceptReading,
    FoundPoint,
    Issue,
    Judgements,
    PointReading,
    Provenance,
    Readings,
    Roster,
    Version,
    point_id,
)
from psvgraph.pipeline.counting import count
from psvgraph.stages.campaigns import find_campaigns
from psvgraph.stages.corrections.apply import judged
from psvgraph.stages.stakeholders.groups import by_column

_VALUES = {"-": -1, ".": 0, "+": 1}
_SOURCE = Provenance("made up", "", None)
RECORD = {
    "stance_model": "made up",
    "embedding_model": "none",
    "concepts": 30,
    "own_concepts": [],
    "signature": "balanced",
    "alignment": "joins",
    "psvgraph": "0",
    "analyzed_at": "2026-01-01",
}


def issue_of(debate, concepts, points=None, group_by="group", topics=None):
    """`concepts` and `points` map each name to a mark for every argument, such as "+.-". Copies form campaigns.

    `topics` maps those of the points that are topics to the points under them.
    """
    topics = topics or {}

    def column(marks):
        values = np.array([_VALUES[mark] for mark in marks])
        quotes = {row: debate.arguments[row].text for row in np.flatnonzero(values).tolist()}
        return Column(np.eye(3)[values + 1] * 0.85 + 0.05, values != 0, quotes)

    def concept(name, marks):
        named = name if isinstance(name, Concept) else Concept(name, "shared", False, 0.5)
        return ConceptReading(_SOURCE, column(marks), False, named, {}, frozenset())

    def point(text, marks):
        parent = next((point_id(topic) for topic, below in topics.items() if text in below), None)
        found = FoundPoint(text, "", id=point_id(text), kind="topic" if text in topics else "claim", parent=parent)
        return PointReading(_SOURCE, column(marks), False, found)

    readings = Readings(
        tuple(concept(*each) for each in concepts.items()),
        tuple(point(*each) for each in (points or {}).items()),
        Chosen([], len(debate.arguments)),
    )
    roster = Roster.of(debate, find_campaigns(debate.arguments))
    made = Issue(debate, roster, readings, Judgements(), RECORD, Version("made up"))
    return replace(made, grouping=by_column(debate.arguments, group_by))


def issue(rows, concepts=None, text="Argument {row}.", points=None, topics=None):
    """Each row is (group, stances) or (group, stances, author), with stances such as "+.-"."""
    marks = list(zip(*(row[1] for row in rows), strict=True))
    concepts = concepts or [f"concept {c}" for c in range(len(marks))]
    arguments = tuple(
        Argument(str(i), text.replace("{row}", str(i)), None, row[2] if row[2:] else None, {"group": row[0]})
        for i, row in enumerate(rows)
    )
    debate = Debate("made up", "Is this made up?", arguments)
    return issue_of(debate, dict(zip(concepts, marks, strict=True)), points, topics=topics)


def vectors(rows, concepts=None, **options):
    return judged(issue(rows, concepts, **options))


def analysis(rows, concepts=None, **options):
    return count(issue(rows, concepts, **options))


def with_cells(made, change, **fields):
    """`change(row, argument)` gives each argument's fields that are to differ, and `fields` those of the debate."""
    arguments = tuple(replace(each, **change(row, each)) for row, each in enumerate(made.debate.arguments))
    debate = replace(made.debate, arguments=arguments, **fields)
    roster = Roster.of(debate, find_campaigns(arguments))
    return replace(made, debate=debate, roster=roster, grouping=by_column(arguments, "group"))


def with_points(made, *points):
    """Vectors in which the fields of each point are changed as a dict says."""
    changed = tuple(replace(each, **fields) for each, fields in zip(made.statements, points, strict=True))
    return replace(made, point_table=replace(made.point_table, perspectives=changed))
