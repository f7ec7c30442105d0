"""Step 4: the analyst's own words, the groups, the files, and taking somebody out."""

from functools import partial
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Response

import psvgraph
from psvgraph import Survey
from psvgraph.api import database, workbench
from psvgraph.api.issues import regroup_named
from psvgraph.app import worker
from psvgraph.app.jobs import Job
from psvgraph.app.pages import Posted, TheBench, address, check_unchanged
from psvgraph.support import safe_name

routes = APIRouter()
_OFFICE = "application/vnd.openxmlformats-officedocument"
_TYPES = {"docx": f"{_OFFICE}.wordprocessingml.document", "xlsx": f"{_OFFICE}.spreadsheetml.sheet"}


@routes.get("/send")
def send(bench: TheBench, name: str, public: bool = False) -> Response:
    subject = workbench.stored(name)
    first = subject.questions[0] if isinstance(subject, Survey) else subject
    values = {"written": _written(subject), "is_survey": first is not subject, "public": public}
    return bench.page("send", name=name, analysis=first, groupings=workbench.groupings(first), **values)


@routes.post("/write")
def write(
    bench: TheBench, name: str, part: Literal["title", "summary"], form: Posted, public: bool = False
) -> Response:
    check_unchanged(_written(workbench.stored(name))[part], form)
    words: dict[str, Any] = {part: form.one("text")}
    psvgraph.correct(name, **words)
    return bench.go(address("send", name=name, public=public))


@routes.post("/groups")
def groups(bench: TheBench, name: str, form: Posted, public: bool = False) -> Response:
    regroup_named(name, form.one("groups"))
    return bench.go(address("send", name=name, public=public))


@routes.get("/file/{format}")
def file(name: str, format: Literal["briefing", "html", "docx", "xlsx"], public: bool = False) -> Response:
    content = workbench.file_of(workbench.stored(name), format, public)
    if format == "briefing":
        return Response(content, media_type="text/html")
    saved_as = quote(f"{safe_name(name)}{'-public' * public}.{format}")
    headers = {"Content-Disposition": f"attachment; filename*=utf-8''{saved_as}"}
    return Response(content, media_type=_TYPES.get(format, "text/html"), headers=headers)


@routes.get("/report")
def report(name: str) -> Response:
    return Response(workbench.file_of(workbench.question(name), "html", False), media_type="text/html")


@routes.get("/remove")
def confirm_removal(bench: TheBench, name: str, answer: str) -> Response:
    if answer not in (analysis := workbench.question(name)).debate.rows:
        return bench.go(address("answers", name=name))
    return bench.page("remove", analysis=analysis, answer=analysis.arguments[analysis.debate.row_of(answer)])


@routes.post("/remove")
def remove(bench: TheBench, name: str, answer: str) -> Response:
    debate = workbench.question(name).debate
    argument = debate.arguments[debate.row_of(answer)]
    # Where each question has rows of its own, an id does not tell whose the other answers are.
    whole = debate.part_of if debate.part_of and (argument.author or not argument.row) else name
    who = {"authors": [argument.author]} if argument.author else {"arguments": [answer]}

    def then(is_left: bool) -> str:
        bench.jobs.forget_results()
        return address("frame", name=whole, told=job.id) if is_left else ""

    job = Job("Removing the respondent", partial(worker.remove, whole, who), then, address("frame", name=name))
    return bench.go(bench.jobs.start(job))


@routes.get("/neo4j")
def neo4j(bench: TheBench, name: str) -> Response:
    server = None if database.own_server() else database.server_status()
    analysis = workbench.question(name)
    link = server and database.with_graph(str(server.browser_url), analysis.name)
    password = server and server.password_file and Path(server.password_file).read_text(encoding="utf-8").strip()
    return bench.page("neo4j", analysis=analysis, server=server, link=link, password=password)


def _written(subject: psvgraph.Analysis | Survey) -> dict[str, str]:
    own = subject.written
    if isinstance(subject, Survey):
        return {"title": own.get("survey title", ""), "summary": own.get("survey summary", "")}
    return {"title": own.get("title", ""), "summary": own.get("summary", "")}
