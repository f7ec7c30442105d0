"""Coders copy their examples from the answers, so a removal has to reach the user's code frame too."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

import msgspec

from psvgraph.domain import FoundPoint, Issue, Step
from psvgraph.domain.judgements import Edit, Reframe
from psvgraph.stages.points.own import plain_name


def without_examples(issue: Issue, rows: Collection[int]) -> Issue:
    """Less each example that stands in one of these answers and in no other. What was read with its help stays."""
    texts = [plain_name(argument.text) for argument in issue.debate.arguments]

    def kept(examples: Iterable[str]) -> list[str]:
        found = {each: {row for row, text in enumerate(texts) if _bare(each) in text} for each in examples}
        return [each for each, where in found.items() if not where or where.difference(rows)]

    def in_details(details: Mapping[str, Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
        less = {text: {**each, "examples": kept(each.get("examples", ()))} for text, each in details.items()}
        return {text: rest for text, each in less.items() if (rest := {k: v for k, v in each.items() if v})}

    def in_edit(edit: Edit) -> Edit:
        if isinstance(edit, Reframe):
            return msgspec.structs.replace(edit, point_details=in_details(edit.point_details))
        return edit

    def in_point(point: FoundPoint) -> FoundPoint:
        return replace(point, examples=tuple(kept(point.examples)))

    readings, history = issue.readings, issue.judgements.history
    return replace(
        issue,
        record={**issue.record, "point_details": in_details(issue.record.get("point_details", {}))},
        readings=replace(
            readings,
            points=tuple(replace(each, point=in_point(each.point)) for each in readings.points),
            idle_points=tuple(map(in_point, readings.idle_points)),
        ),
        judgements=replace(issue.judgements, history=tuple(Step(s.at, tuple(map(in_edit, s.edits))) for s in history)),
    )


def _bare(example: str) -> str:
    return plain_name(example.strip('"“”'))
