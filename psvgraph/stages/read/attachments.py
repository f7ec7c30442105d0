"""The documents that a table's rows name."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import unquote

from psvgraph.stages.read.content import mostly, spread
from psvgraph.stages.read.documents import OLD, READ, Document, Unread, document_of, is_inside, read_paragraphs
from psvgraph.stages.read.limits import check_files
from psvgraph.stages.read.source import Source
from psvgraph.support import Progress

_ENDINGS = "|".join(each[1:] for each in (*READ, *OLD))
_FILE = re.compile(rf"(?s).*\S\.({_ENDINGS})(\?\S*)?", re.IGNORECASE)
_ANY_FILE = re.compile(r"(\S+\s+){0,12}\S*\S\.[A-Za-z]{2}\w{0,3}(\?\S*)?")
_BETWEEN = re.compile(r"[;|\n]|(?<=\.\w{3}),|(?<=\.\w{4}),")


def names_files(values: Sequence[str]) -> bool:
    """Some must be documents. An answer that ends in a file's name is longer than one."""
    return mostly(_ANY_FILE, values) and any(map(_FILE.fullmatch, spread(values)))


def with_attachments(source: Source, columns: Sequence[str], encoding: str | None, progress: Progress) -> Source:
    """A cell may be a respondent's, so only a file in the table's own folder, or one or two below it, is read."""
    rows = [row for row in source.table.rows if row.number not in source.skipped]
    wanted = [(row.number, name) for row in rows for column in columns for name in _names(row.cells[column])]
    if not wanted:
        return source
    check_files(source.table.path, len(wanted))
    folder, files = source.table.path.parent, defaultdict(list)
    for path in (path for pattern in ("*", "*/*", "*/*/*") for path in folder.glob(pattern)):
        files[path.name.casefold()].append(path)
    documents, unread = defaultdict[int, list[Document]](list), defaultdict[int, list[Unread]](list)
    with progress.stage("Reading the attachments", len(wanted)) as advance:
        for number, name in wanted:
            found = [path for path in files[name.casefold().rpartition("/")[2]] if is_inside(path, folder)]
            found = [
                path
                for path in found
                if f"/{path.relative_to(folder).as_posix()}".casefold().endswith(f"/{name}".casefold())
            ]
            found = [path for path in found if path == folder / name] or found
            if len(found) != 1:
                unread[number].append(Unread(name.rpartition("/")[2], "there twice" if found else "not found"))
            elif paragraphs := read_paragraphs(found[0], encoding, unread[number]):
                documents[number].append(document_of(found[0].name, paragraphs))
            advance(1)
    return replace(source, documents=dict(documents), unread={row: some for row, some in unread.items() if some})


def _names(cell: str) -> list[str]:
    names = (name.strip().replace("\\", "/") for name in _BETWEEN.split(cell))
    return [
        unquote(name.partition("?")[0]).rpartition("/")[2] if "://" in name else name.removeprefix("./")
        for name in names
        if "." in name
    ]
