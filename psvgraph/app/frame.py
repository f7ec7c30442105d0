"""Step 2: the tree of topics and claims, and the answers behind it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from fastapi import APIRouter, Response

import psvgraph
from psvgraph.api import workbench
from psvgraph.app import worker
from psvgraph.app.jobs import Job
from psvgraph.app.pages import Bench, Form, Posted, TheBench, address, check_unchanged
from psvgraph.domain import Analysis, CountedPoint, Survey
from psvgraph.support import InputError
from psvgraph.support.contacts import mask

routes = APIRouter()
AT_ONCE = 25  # answers on a page


@routes.get("/frame")
def frame(bench: TheBench, name: str, told: str = "") -> Response:
    subject, notes = workbench.stored(name), job.notes if (job := bench.jobs.all.get(told)) else []
    if isinstance(subject, Survey):
        return bench.page("survey", survey=subject, notes=notes)
    return bench.page("frame", analysis=subject, notes=notes)


@routes.get("/point")
def point(bench: TheBench, name: str, id: str, page: int = 1) -> Response:
    analysis = workbench.question(name)
    found = workbench.point_of(analysis, id)
    ids, here = [each.argument for each in found.quotes if each.stance == "makes"], {"name": name, "id": id}
    return _answers(bench, "point", analysis, ids, page, here, point=found)


@routes.get("/answers")
def answers(bench: TheBench, name: str, uncovered: bool = False, q: str = "", page: int = 1) -> Response:
    analysis, words = workbench.question(name), q.casefold().split()
    among = analysis.arguments
    if uncovered:
        among = tuple(among[analysis.debate.rows[id]] for id in analysis.coverage.uncovered)
    ids = [each.id for each in among if all(word in each.text.casefold() for word in words)]
    return _answers(bench, "answers", analysis, ids, page, {"name": name, "uncovered": uncovered, "q": q}, point=None)


@routes.post("/ask")
def ask(bench: TheBench, name: str, form: Posted) -> Response:
    work, back = partial(worker.ask, name, form.one("statement")), address("frame", name=name)
    job = Job("Finding who says it", work, lambda _: address("asked", name=name, job=job.id), back)
    return bench.go(bench.jobs.start(job))


@routes.get("/asked")
def asked(bench: TheBench, name: str, job: str, page: int = 1) -> Response:
    analysis, found = workbench.question(name), bench.jobs[job].result
    if any(each.id == found.id for each in analysis.points):
        return bench.go(address("point", name=name, id=found.id))
    ids = [each.argument for each in found.quotes if each.argument in analysis.debate.rows]
    return _answers(bench, "asked", analysis, ids, page, {"name": name, "job": job}, point=found)


@routes.post("/change")
def change(bench: TheBench, name: str, form: Posted) -> Response:
    """What may need a model is a job. All else is done before the next page comes."""
    do, id, text, other = (form.one(key) for key in ("do", "point", "text", "other"))
    back, tree = form.one("back") or address("frame", name=name), address("frame", name=name)
    slow: dict[str, dict[str, Any]] = {
        "add": {"add_points": [text]},
        "split": {"split_points": {id: form.lines("text")}},
        "kind": {"point_kinds": {id: other}},
    }
    if do == "split" and len(form.lines("text")) < 2:
        raise InputError("A split needs two parts or more, each on a line of its own.")
    if do in slow:
        work = partial(worker.correct, name, slow[do])
        return bench.go(bench.jobs.start(Job("Reading the answers again", work, lambda _: tree, back)))
    quick: dict[str, dict[str, Any]] = {
        "rename": {"reword_points": {id: text}},
        "merge": {"merge_points": {id: other}},
        "move": {"move_points": {id: other or None}},
        "drop": {"drop_points": [id]},
        "note": {"point_notes": {id: text}},
    }
    if do in ("rename", "note"):
        now = workbench.point_of(workbench.question(name), id)
        check_unchanged(mask(now.text) if do == "rename" else now.note, form)
    if do in quick:
        psvgraph.correct(name, **quick[do])
    elif do == "undo":
        _undo(name, form)
    elif do in ("makes", "silent"):
        psvgraph.correct(name, point_stances=[(form.one("answer"), id, do)])
    elif do in ("quote", "unquote"):
        psvgraph.correct(name, point_quotes={id: _picks(workbench.question(name), id, form.one("answer"), do)})
    else:
        raise InputError("The workbench has no such change.")
    return bench.go(tree if do in ("merge", "drop") else back)


def _undo(name: str, form: Form) -> None:
    if not (step := workbench.last_step(name)) or step.mark != form.one("step"):
        raise InputError("Something else was changed meanwhile, in another window. Look at it again before you undo.")
    psvgraph.correct(name, undo=True)


def _picks(analysis: Analysis, id: str, answer: str, do: str) -> list[str]:
    point = workbench.point_of(analysis, id)
    return [*(each for each in picked(analysis, point) if each != answer), *([answer] if do == "quote" else [])]


def picked(analysis: Analysis, point: CountedPoint | None) -> list[str]:
    """The answers that the user chose to quote."""
    rows = (row for each in analysis.statements if point and each.id == point.id for row in each.picked)
    return [analysis.arguments[row].id for row in rows if point and analysis.arguments[row].id in point.made_by]


def _answers(
    bench: Bench,
    view: str,
    analysis: Analysis,
    ids: Sequence[str],
    page: int,
    here: dict[str, Any],
    point: CountedPoint | None,
) -> Response:
    pages = max(-(-len(ids) // AT_ONCE), 1)
    page = min(max(page, 1), pages)
    shown, quotes = [], {each.argument: each.text for each in point.quotes} if point else {}
    made = [set(each.made_by) for each in analysis.points]
    for id in ids[(page - 1) * AT_ONCE : page * AT_ONCE]:
        row = analysis.debate.rows[id]
        groups = [analysis.grouping.label(group.name) for group in analysis.grouping.groups if row in group.members]
        points = [each for each, some in zip(analysis.points, made, strict=True) if id in some]
        shown.append({"answer": analysis.arguments[row], "quote": quotes.get(id), "groups": groups, "points": points})
    values = {"shown": shown, "total": len(ids), "page": page, "pages": pages, "picked": picked(analysis, point)}
    return bench.page(view, analysis=analysis, point=point, view=view, here=here, **values)
