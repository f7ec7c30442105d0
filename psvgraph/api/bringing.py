"""A file as it would be read, for a screen on which its plan is changed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from psvgraph.domain import Debate, Roster
from psvgraph.graph.issues import discard_drafts
from psvgraph.graph.records import kept_plan
from psvgraph.pipeline.startup import connect, working_on
from psvgraph.report.inspection import estimated_seconds
from psvgraph.stages.findings.tables import closed_columns
from psvgraph.stages.read.formats import open_file
from psvgraph.stages.read.given import Given, NoTextColumnError
from psvgraph.stages.read.plan import Choice, Plan, SheetPlan, Use, plan_of, written
from psvgraph.stages.read.reading import DoubtError, family_name, read_file
from psvgraph.support import SILENT, InputError

__all__ = [
    "Choice",
    "Plan",
    "Preview",
    "SheetPlan",
    "Use",
    "earlier_plan",
    "erase_stopped_run",
    "family_name",
    "has_answers",
    "preview",
    "written",
]

_VALUES = 60


@dataclass(frozen=True)
class Preview:
    """By sheet and column, `values` has the first few that differ. With a `problem`, there are no `debates`."""

    plan: Plan
    values: Mapping[str, Mapping[str, list[str]]]
    debates: tuple[Debate, ...] = ()
    problem: InputError | None = None

    @property
    def seconds(self) -> int:
        return estimated_seconds(self.debates)

    @property
    def groupings(self) -> list[str]:
        """The columns by which every question can be grouped."""
        found = [[g.by for g in closed_columns(each.arguments, Roster.of(each).respondents)] for each in self.debates]
        return [column for column in (found[0] if found else ()) if all(column in some for some in found)]


def preview(file: Path, plan: Plan) -> Preview:
    """It raises only what no plan could mend."""
    given = Given(plan=plan)
    tables = [source.table for source in open_file(file, given, None, SILENT)[0]]
    values = {
        table.sheet or "": {column: list(dict.fromkeys(table.values(column)))[:_VALUES] for column in table.columns}
        for table in tables
    }
    try:
        account = read_file(file, given=given)
    except DoubtError as doubt:
        return Preview(doubt.plan, values, problem=doubt)
    except InputError as error:
        if not (plan or isinstance(error, NoTextColumnError)):
            raise
        unknown = {sheet: SheetPlan(dict.fromkeys(columns, Choice("ignore"))) for sheet, columns in values.items()}
        return Preview(plan or unknown, values, problem=error)
    return Preview(account.plan, values, account.debates)


def erase_stopped_run(names: Iterable[str]) -> None:
    """Its drafts and parses hold answers, and are in no list. A chat model's replies were paid for, and stay."""
    from psvgraph.pipeline import memory  # It imports the models.

    for name in names:
        with working_on(name, SILENT) as graph:
            memory.erase(name)
            discard_drafts(graph, name)


def has_answers(table: Path) -> bool:
    """One that merely lists a folder's documents has none."""
    try:
        read_file(table)
    except InputError as error:
        return not isinstance(error, NoTextColumnError)
    return True


def earlier_plan(file: Path) -> Plan:
    """The one that is kept under the file's name, if the file can be read by it."""
    with connect() as graph:
        kept = kept_plan(graph, family_name(file))
    try:
        return read_file(file, given=Given(plan=plan_of(kept, "that was kept"))).plan if kept else {}
    except InputError:
        return {}
