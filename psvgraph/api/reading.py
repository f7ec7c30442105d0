"""A file of arguments as debates, one for each issue in it."""

import os
from collections.abc import Iterable, Mapping

from psvgraph.domain import Debate
from psvgraph.stages.read.reading import read_file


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
    Contact details are left out, but for the `keep_columns`.
    """
    return list(
        read_file(file, name=name, issue=issue, columns=columns, encoding=encoding, keep=list(keep_columns)).debates
    )
