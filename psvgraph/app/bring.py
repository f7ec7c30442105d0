"""Step 1: the stored analyses, a new file with its plan, and the run."""

import os
from collections import defaultdict
from functools import partial
from typing import Any, cast, get_args

from fastapi import APIRouter, Request, Response
from msgspec.structs import replace

import psvgraph
from psvgraph.api import bringing
from psvgraph.api.bringing import Choice, Preview, Use
from psvgraph.app import worker
from psvgraph.app.jobs import Job
from psvgraph.app.pages import Bench, Form, Posted, TheBench, address
from psvgraph.app.uploads import Upload
from psvgraph.support import InputError, notes_for, write_file

routes = APIRouter()
USES: dict[Use, str] = {
    "text": "Answers to read",
    "group": "Keep, to group by",
    "ignore": "Leave out",
    "id": "Each answer's id",
    "author": "Who wrote it",
    "side": "For or against",
    "issue": "Which question it answers",
    "weight": "Weights",
    "consent": "Consent to publish",
    "attachment": "Names of documents",
}
_CHOICES = ("name", "question", "groups", "frame", "model", "server", "key")


@routes.get("/")
def home(bench: TheBench) -> Response:
    families = defaultdict(list)
    for each in sorted(psvgraph.list_issues(), key=lambda each: each.analyzed_at, reverse=True):
        families[each.part_of or each.name].append(each)
    return bench.page("home", families=families)


@routes.post("/demo")
def demo(bench: TheBench) -> Response:
    return bench.go(bench.jobs.start(Job("Analysing the demo", worker.demo, _frame, "", seconds=40)))


@routes.post("/uploads")
def new_upload(bench: TheBench) -> dict[str, str]:
    return {"id": bench.uploads.new()}


@routes.put("/uploads/{id}")
async def add_file(bench: TheBench, id: str, name: str, request: Request) -> None:
    await bench.uploads[id].add(name, request.stream())


@routes.get("/plan/{id}")
def plan(bench: TheBench, id: str) -> Response:
    upload = bench.uploads[id]
    seen = _preview(upload)
    notes = notes_for("analyst", [note for debate in seen.debates[:1] for note in debate.notes if note.kind != "text"])
    chosen = dict.fromkeys(_CHOICES, "") | upload.choices
    values = {"file": upload.source.name, "notes": notes, "uses": USES, "chosen": chosen}
    name = chosen["name"] or bringing.family_name(upload.source)
    values["taken"] = name if any(name in (each.name, each.part_of) for each in psvgraph.list_issues()) else ""
    return bench.page("plan", id=id, seen=seen, folder=f"{upload.source.parent}{os.sep}", **values)


@routes.post("/plan/{id}")
def change_plan(bench: TheBench, id: str, form: Posted) -> Response:
    upload = bench.uploads[id]
    upload.plan, upload.choices = _changed(_preview(upload), form), {key: form.one(key) for key in _CHOICES}
    if form.one("do") != "run" or (seen := _preview(upload)).problem:
        return bench.go(f"plan/{id}")
    if not form.one("model"):
        return _run(bench, id, seen)
    work = partial(worker.cost, upload.source, *_options(upload, seen))
    job = Job("Working out the cost", work, lambda _: f"cost/{id}/{job.id}", f"plan/{id}")
    return bench.go(bench.jobs.start(job))


@routes.get("/cost/{id}/{job}")
def cost(bench: TheBench, id: str, job: str) -> Response:
    upload = bench.uploads[id]
    server = upload.choices["server"] or os.environ.get("OPENAI_BASE_URL") or "OpenAI"
    answers = [each for debate in _preview(upload).debates for each in debate.arguments]
    values = {"model": upload.choices["model"], "server": server.rpartition("@")[2], "answers": answers}
    return bench.page("cost", id=id, cost=bench.jobs[job].result, **values)


@routes.post("/run/{id}")
def run(bench: TheBench, id: str) -> Response:
    return _run(bench, id, _preview(bench.uploads[id]))


@routes.post("/discard/{id}")
def discard(bench: TheBench, id: str) -> Response:
    bench.uploads.discard(id)
    return bench.go("")


@routes.get("/job/{id}")
def progress(bench: TheBench, id: str) -> Response:
    found = bench.jobs[id]
    return bench.go(found.address) if found.state == "done" else bench.page("job", job=found)


@routes.post("/job/{id}/cancel")
def cancel(bench: TheBench, id: str) -> Response:
    bench.jobs.cancel(bench.jobs[id])
    return bench.go(f"job/{id}")


def _frame(name: str) -> str:
    return address("frame", name=name)


def _preview(upload: Upload) -> Preview:
    if upload.plan is None:
        upload.plan = bringing.earlier_plan(upload.source)
    return bringing.preview(upload.source, upload.plan)


def _changed(seen: Preview, form: Form) -> bringing.Plan:
    """A field's name has the places of its sheet, its column and its value, since names and values may be anything."""
    plan = {}
    for s, (name, sheet) in enumerate(seen.plan.items()):
        columns = {
            column: _choice(choice, seen.values[name].get(column, []), form, f"{s}-{c}")
            for c, (column, choice) in enumerate(sheet.columns.items())
        }
        plan[name] = replace(sheet, columns=columns, blank=tuple(form.lines(f"blank-{s}")))
    return plan


def _choice(old: Choice, values: list[str], form: Form, place: str) -> Choice:
    if (use := form.one(f"use-{place}") or old.use) not in get_args(Use):
        raise InputError("A column cannot be used so.")
    if use != old.use:
        return Choice(cast("Use", use), keep=use == "side")

    def meaning(word: str, before: tuple[str, ...]) -> tuple[str, ...]:
        """A value that was not shown means what it did."""
        shown = (value for v, value in enumerate(values) if form.one(f"means-{place}-{v}") == word)
        return (*shown, *(value for value in before if value not in values))

    question = form.one(f"question-{place}") or None if use == "text" else old.question
    if use == "consent":
        return replace(old, withhold=meaning("withhold", old.withhold), publish=meaning("", old.publish))
    return replace(old, question=question, pro=meaning("pro", old.pro), con=meaning("con", old.con))


def _options(upload: Upload, seen: Preview) -> tuple[dict[str, Any], dict[str, Any]]:
    """Those for reading the file, and the settings of the run."""
    chosen, is_one = upload.choices, len(seen.debates) == 1
    plan = write_file(upload.folder / "plan.toml", bringing.written(seen.plan, upload.source.name).encode())
    reading = {"plan": plan, "name": chosen["name"] or None, "issue": (is_one and chosen["question"]) or None}
    frame = [line.strip() for line in chosen["frame"].split("\n") if line.strip()]
    coder = f"openai:{chosen['model'].removeprefix('openai:')}" if chosen["model"] else None
    return reading, {"group_by": chosen["groups"] or None, "points": frame or None, "coder": coder}


def _run(bench: Bench, id: str, seen: Preview) -> Response:
    upload = bench.uploads[id]
    chosen = upload.choices
    # A key from the environment is for the server that is named there, and goes to no other.
    server = {"OPENAI_BASE_URL": chosen["server"], "OPENAI_API_KEY": chosen["key"]} if chosen["server"] else {}
    server |= {"OPENAI_API_KEY": chosen["key"]} if chosen["key"] else {}
    reading, settings = _options(upload, seen)
    work = partial(worker.analyze, upload.source, reading, settings, server)
    erase = partial(bringing.erase_stopped_run, [each.name for each in psvgraph.read_debates(upload.source, **reading)])

    def then(name: str) -> str:
        bench.uploads.discard(id)
        return address("frame", name=name, told=job.id)

    job = Job(f"Analysing {upload.source.name}", work, then, f"plan/{id}", seen.seconds, erase)
    return bench.go(bench.jobs.start(job))
