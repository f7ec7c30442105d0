"""The functions that take a whole survey."""

from collections.abc import Iterable

from psvgraph.api.issues import agreement
from psvgraph.domain import Analysis, Survey
from psvgraph.support import SILENT, Progress


def open_named(
    name: str, *, group_by: str | None = None, stakeholders: Iterable[str] = (), progress: Progress = SILENT
) -> Analysis | Survey:
    """The stored issue or survey of this name. Groups asked for here replace the stored ones."""
    return agreement(name, group_by=group_by, stakeholders=stakeholders, progress=progress)
