"""The functions behind `psvgraph teach`."""

from collections.abc import Iterable
from dataclasses import replace

from psvgraph.api.current import judged_issue, remember
from psvgraph.domain import WORDS, Analysis
from psvgraph.graph.records import write_record
from psvgraph.pipeline import changes
from psvgraph.pipeline.startup import working_on
from psvgraph.stages.corrections.editor import Changes, StanceChange
from psvgraph.stages.corrections.edits import Request, edits_for, with_draws
from psvgraph.stages.corrections.point_editor import PointEditor
from psvgraph.stages.teaching.choosing import most_helpful, next_drawn
from psvgraph.support import SILENT, InputError, Progress, as_tuple


def to_check(name: str, point: str, count: int = 5, *, sample: bool = False, progress: Progress = SILENT) -> list[str]:
    """The ids of the answers whose yes or no on a point would help most, counted for it or not.

    With `sample`, they are drawn at random, and their checks give the point an estimate. A drawn answer is offered
    again until it is checked. There are fewer than `count` only if no more are left.
    """
    if count < 1:
        raise InputError("At least one answer must be asked for.", "Give {count} a number such as 5.")
    with working_on(name, progress) as graph:
        issue, vectors = judged_issue(graph, name)
        id, arguments = PointEditor(issue, vectors).whole_of(str(point)), vectors.arguments
        if not sample:
            return [arguments[row].id for row in most_helpful(vectors.checking[id], count)]
        rows = next_drawn(vectors.checking[id], count, id)
        judgements = with_draws(issue, vectors, [(id, row, len(arguments)) for row in rows])
        if judgements != issue.judgements:
            write_record(graph.write, replace(issue, judgements=judgements), before=issue)
        return [arguments[row].id for row in rows]


def teach(
    name: str,
    point: str,
    *,
    makes: Iterable[str] = (),
    silent: Iterable[str] = (),
    denies: Iterable[str] = (),
    progress: Progress = SILENT,
) -> Analysis:
    """Record which answers make a point, by their ids. The model learns from them, and the issue is counted again.

    One call is one step of the issue's history, which `correct(name, undo=True)` takes back.
    """
    said: dict[str, str] = {}
    for stance, ids in zip(WORDS["point"], (denies, silent, makes), strict=True):
        for id in map(str, as_tuple(ids)):
            if said.setdefault(id, stance) != stance:
                raise InputError(f"Answer {id!r} is given as both {said[id]} and {stance}. Choose one.")
    with working_on(name, progress) as graph:
        issue, shown = judged_issue(graph, name)
        whole = PointEditor(issue, shown).whole_of(str(point))
        checks = [StanceChange(id, whole, stance, teaches=True) for id, stance in said.items()]
        edits = edits_for(Request(points=Changes(stances=checks)), issue, shown)
        return remember(graph, changes.make_edits(graph, issue, shown, edits, None, progress))


def point_ids(name: str, points: Iterable[str], progress: Progress) -> list[str]:
    """Of these points, or else of all, in the order of the briefing."""
    with working_on(name, progress) as graph:
        issue, vectors = judged_issue(graph, name)
    if not vectors.statements:
        raise InputError(f"{name!r} has no points to check. Add one with `psvgraph correct --add-point`.")
    editor = PointEditor(issue, vectors)
    return [editor.whole_of(each) for each in points] or [each.id for each in vectors.statements]
