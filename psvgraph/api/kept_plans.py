"""Reads a file for a run, by the plan that the last run under its name was given."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from psvgraph.api.reading import Columns, given_by, read_as
from psvgraph.domain import Debate
from psvgraph.graph.address import has_server
from psvgraph.graph.records import kept_plan
from psvgraph.pipeline.startup import connect
from psvgraph.stages.read.formats import open_file
from psvgraph.stages.read.given import MisfitError
from psvgraph.stages.read.plan import plan_of
from psvgraph.stages.read.reading import family_name
from psvgraph.support import SILENT, File, InputError, Progress, note


def read_for_run(
    file: File,
    progress: Progress,
    *,
    name: str | None = None,
    columns: Columns | None = None,
    keep: Iterable[str] = (),
    plan: File | None = None,
    choose_again: bool = False,
    **options: Any,
) -> list[Debate]:
    """A file that cannot even be opened is refused before the database is asked for one."""
    given, stop, debates = given_by(columns, keep, plan), None, list[Debate]()
    try:
        debates = read_as(given, file, name=name, progress=progress, **options)
    except InputError as error:
        open_file(Path(file), given, options.get("encoding"), SILENT)
        stop = error
    if not (plan or choose_again) and has_server():
        with connect(progress) as graph:
            kept = kept_plan(graph, name or family_name(Path(file)))
        try:
            if kept:
                debates = read_as(replace(given, plan=plan_of(kept, "that was kept")), file, name=name, **options)
                says = "It is read by the plan, and any weights and consent, of the earlier run."
                progress.tell(note("kept_plan", says, advice="{choose_again} reads it afresh."))
                return debates
        except MisfitError:
            progress.note("The plan that was kept under this name is for other columns, and was not used.")
    if stop:
        raise stop
    return debates
