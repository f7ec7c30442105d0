"""A file of arguments as debates, one for each issue in it."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from psvgraph.domain import Debate
from psvgraph.report.inspection import inspect
from psvgraph.stages.read.reading import read_file
from psvgraph.support import SILENT, InputError, Progress
from psvgraph.support.messages import Spelling, as_in_python


def read_debates(
    file: str | os.PathLike[str],
    *,
    name: str | None = None,
    issue: str | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    keep_columns: Iterable[str] = (),
) -> list[Debate]:
    """Read a file of arguments, or the folder of a Polis or Remesh export.

    `issue` is the question under debate or, in a file with several, the one to read. A debate is named
    `name`, or after the file; if the file has several issues, a few words of the question follow.
    `columns` maps a role (text, side, id, author or issue) to a column's name, or to "none" for no such column.
    `encoding` is needed for text that is not UTF-8, UTF-16 or Windows-1252.
    Personal details are left out, but for the `keep_columns`.
    """
    return list(
        read_file(file, name=name, issue=issue, columns=columns, encoding=encoding, keep=list(keep_columns)).debates
    )


def check_file(
    file: str | os.PathLike[str], spelling: Spelling = as_in_python, progress: Progress = SILENT, **options: Any
) -> dict[str, Any]:
    """How a file would be read with the `options` of `read_file`, as `psvgraph check` gives it in JSON."""
    with progress.stage("Reading the file"):
        account = read_file(file, **options)
    if not account.rows:
        raise InputError(f"{file} has only a header, and no arguments. Add rows with text.")
    return inspect(account, spelling, progress)
