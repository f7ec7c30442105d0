"""What a correction to the points did besides what it was asked to, so that no count changes in silence."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import OwnPoint, Vectors
from psvgraph.domain.judgements import Add, Drop, Edit, Split
from psvgraph.stages.points.own import kinds_note
from psvgraph.support import Note, count, note


def effects(edits: Sequence[Edit], before: Vectors, after: Vectors) -> Iterator[Note]:
    old, new, people = _makers(before), _makers(after), after.roster.voices
    names = {each.id: each.text for each in before.statements}
    splits = [edit for edit in edits if isinstance(edit, Split)]
    every = [*edits, *(edit for each in splits for edit in each.edits)]
    if own := [OwnPoint(e.wording, e.read_as) for e in every if isinstance(e, Add) and e.kind == "point" and e.wording]:
        yield kinds_note(own, "If one is taken wrongly, {undo} this, and do it again with {point_kinds}.")

    for split in (each for each in splits if each.id in old.keys() - new.keys()):
        in_parts = np.any([np.zeros_like(old[split.id]), *(new[id] for id in split.parts if id in new)], axis=0)
        if lost := people.count(old[split.id] | in_parts).number - people.count(in_parts).number:
            says = "Counted for “{point}” and for none of its parts: {lost}."
            yield note("split", says, point=names[split.id], lost=count(lost, "person", "people"))

    for id in (edit.id for edit in edits if isinstance(edit, Drop) and edit.kind == "point"):
        if below := sum(each.parent == id and each.id in new for each in before.statements):
            says = "“{topic}” is dropped, and what it held stays: {below}."
            yield note("dropped_topic", says, topic=names[id], below=count(below, "point"))

    for topic in (each for each in after.statements if each.is_topic and each.id in old):
        was, now = people.count(old[topic.id]).number, people.count(new[topic.id]).number
        if was != now:
            says = "The total of “{topic}” goes from {was} to {now}."
            yield note("topic_total", says, topic=topic.text, was=was, now=now)


def _makers(vectors: Vectors) -> dict[str, NDArray[np.bool_]]:
    """By the id of each point, whether each argument makes it."""
    table = vectors.point_table
    return {each.id: column.counted_values > 0 for each, column in zip(table.perspectives, table.columns, strict=True)}
