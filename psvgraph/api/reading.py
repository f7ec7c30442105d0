"""A file of arguments as debates, one for each issue in it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from psvgraph.domain import Debate
from psvgraph.report.inspection import inspect
from psvgraph.stages.read.given import Given, by_role
from psvgraph.stages.read.plan import Plan, plan_of, written
from psvgraph.stages.read.reading import DoubtError, read_file
from psvgraph.stages.read.text import read_text
from psvgraph.support import SILENT, File, InputError, Progress, as_tuple, note, write_file
from psvgraph.support.messages import Spelling, as_in_python

Columns = Mapping[str, str | Sequence[str] | None]


def read_debates(
    file: File,
    *,
    name: str | None = None,
    issue: str | None = None,
    columns: Columns | None = None,
    encoding: str | None = None,
    keep_columns: Iterable[str] = (),
    plan: File | None = None,
    progress: Progress = SILENT,
) -> list[Debate]:
    """Read a file of arguments, a folder of documents, or the folder of a Polis or Remesh export.

    `issue` is the question under debate or, in a file with several, the one to read. A debate is named
    `name`, or after the file; if the file has several issues, a few words of the question follow.
    `columns` maps a role (text, side, id, author, issue, weight, consent or attachment) to a column's name, or to
    "none" for no such column. The text may have a list of columns. A reading `plan` says more, but gives way.
    `encoding` is needed only if it is guessed wrongly. Personal details are left out, but for the `keep_columns`.
    """
    given = given_by(columns, keep_columns, plan)
    return read_as(given, file, name=name, issue=issue, encoding=encoding, progress=progress)


def demo_debate() -> Debate:
    (read,) = read_debates(Path(__file__).parent.parent / "demo" / "animal-hunting.csv")
    told = note("demo", "These arguments are model-written, for the demo. They are nobody's real views.", "public")
    return Debate("demo", "Should animal hunting be banned?", read.arguments, (told,))


def given_by(columns: Columns | None, keep: Iterable[str], plan: File | None) -> Given:
    planned = plan_of(read_text(Path(plan), []), Path(plan)) if plan else {}
    return Given(by_role(columns or {}), as_tuple(keep), planned)


def read_as(given: Given, file: File, **options: Any) -> list[Debate]:
    """Each has the plan that is to be kept with it. `options` are those of `read_file`."""
    kept = given.to_keep()
    text = written(kept, Path(file).name) if kept else None
    return [replace(each, plan=text) for each in read_file(file, given=given, **options).debates]


def check_file(
    file: File,
    spelling: Spelling = as_in_python,
    progress: Progress = SILENT,
    *,
    columns: Columns | None = None,
    keep: Iterable[str] = (),
    plan: File | None = None,
    write_plan: Path | None = None,
    **options: Any,
) -> dict[str, Any]:
    """How a file would be read with the `options` of `read_file`, as `psvgraph check` gives it in JSON.

    The plan is written even if a doubt stops the reading, since it is the way to settle one.
    """

    def save(found: Plan) -> None:
        if write_plan:
            write_file(write_plan, written(found, Path(file).name).encode())
            progress.note(f"The plan is written to {write_plan}.")

    if write_plan and write_plan.exists() and not (plan and write_plan.samefile(plan)):
        raise InputError(f"{write_plan} is there already.", "Give {write_plan} another name, or delete that file.")
    try:
        with progress.stage("Reading the file"):
            account = read_file(file, given=given_by(columns, keep, plan), progress=progress, **options)
    except DoubtError as doubt:
        save(doubt.plan)
        raise
    if not account.rows:
        raise InputError(f"{file} has only a header, and no arguments. Add rows with text.")
    save(account.plan)
    return inspect(account, spelling, progress)
