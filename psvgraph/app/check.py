"""Step 3: one answer at a time, and a yes or a no."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

import psvgraph
from psvgraph.api import workbench
from psvgraph.app.pages import Posted, TheBench, address
from psvgraph.support import InputError

routes = APIRouter()


@routes.get("/check")
def check(
    bench: TheBench,
    name: str,
    id: str = "",
    more: bool = False,
    skip: Annotated[tuple[str, ...], Query()] = (),
    just_skipped: bool = False,
) -> Response:
    """With `more`, it goes on drawing when there are enough checks."""
    analysis = workbench.question(name)
    if not analysis.points:
        raise InputError("There is no point to check yet. Add one in the frame.")
    waiting = workbench.in_need_of_checks(analysis)
    point = workbench.point_of(analysis, id) if id else (waiting or analysis.points)[0]
    stage, answer = workbench.stage_of(analysis, point), None
    if stage != "done" or more:
        skip = skip if stage == "teach" else ()  # To pass over a drawn answer would bias the estimate.
        offered = psvgraph.to_check(name, point.id, len(skip) + 1, sample=stage != "teach")
        answer = next((analysis.arguments[analysis.debate.rows[each]] for each in offered if each not in skip), None)
    quote = next((each.text for each in point.quotes if answer and each.argument == answer.id), None)
    here = {"name": name, "id": point.id, "more": more, "skip": skip}
    values = {
        "stage": stage,
        "answer": answer,
        "quote": quote,
        "waiting": waiting,
        "here": here,
        "just_skipped": just_skipped,
    }
    return bench.page("check", analysis=analysis, point=point, **values)


@routes.post("/check")
def judge(bench: TheBench, name: str, id: str, form: Posted) -> Response:
    answer, is_yes = [form.one("answer")], form.one("says") == "yes"
    psvgraph.teach(name, id, makes=answer if is_yes else (), silent=() if is_yes else answer)
    return bench.go(form.one("back") or address("check", name=name, id=id))
