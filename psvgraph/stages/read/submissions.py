"""Documents as a table with a row for each respondent, or for each turn of a transcript."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from psvgraph.stages.read.documents import OLD, READ, Document, Unread, document_of, is_inside, read_paragraphs
from psvgraph.stages.read.limits import check_bytes, check_files
from psvgraph.stages.read.paragraphs import Passage
from psvgraph.stages.read.source import Source
from psvgraph.stages.read.speakers import turns_of
from psvgraph.stages.read.table import Row, Table
from psvgraph.support import InputError, Progress, note

_ON_A_FORM = 3
_COLUMNS = ("id", "author", "file")


def files_in(folder: Path) -> list[Path]:
    """With those of its subfolders, if any of them is a document. Hidden files and Word's lock files are none."""
    files = []
    for path in folder.rglob("*"):
        if is_inside(path, folder) and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts):
            files.append(path)
            check_files(folder, len(files))
    return sorted(files) if any(path.suffix.lower() in (*READ, *OLD) for path in files) else []


def _without_the_form(read: list[list[Passage]]) -> list[list[Passage]]:
    """A question that stands in three documents or more is the form's, and nobody's own words."""
    uses = Counter(text for some in read for text in {each.text for each in some if each.text.endswith(("?", ":"))})
    return [[each for each in some if uses[each.text] < _ON_A_FORM] or some for some in read]


def submissions(place: Path, files: Sequence[Path], encoding: str | None, progress: Progress) -> Source:
    """Files that differ only in their ending are one respondent's. The subfolders are kept, to group by."""
    for path in (each for each in files if each.suffix.lower() in READ):
        check_bytes(path, path.stat().st_size)
    rows, documents, unread, ids = list[Row](), dict[int, list[Document]](), dict[int, list[Unread]](), Counter[str]()
    read, losses = list[list[Passage]](), defaultdict[Path, list[Unread]](list)
    with progress.stage("Reading the documents", len(files)) as advance:
        for path in files:
            read.append(read_paragraphs(path, encoding, losses[path]))
            advance(1)
        for path, paragraphs in zip(files, _without_the_form(read), strict=True):
            within = path.relative_to(place) if place.is_dir() else Path(path.name)
            name, lost = within.with_suffix("").as_posix(), losses[path]
            turns = [(f"{who} ({name})" if files[1:] else who, said) for who, _, said in turns_of(paragraphs)]
            for author, said in turns or [(name, paragraphs)]:
                ids[name] += 1
                id = f"{name}-{ids[name]}" if turns or ids[name] > 1 else name
                cells = dict(zip(_COLUMNS, (id, author, path.name), strict=True))
                rows.append(Row(len(rows) + 1, cells | {"folder": "/".join(within.parts[:-1])}))
                if said:
                    documents[len(rows)] = [document_of(path.name, said, whole=bool(turns))]
            unread |= {len(rows): lost} if lost else {}
    if not documents:
        why = "; ".join(f"{each.name} is {each.why}" for some in list(unread.values())[:5] for each in some)
        raise InputError(f"No text could be read from {place}: {why}. Save it as .docx, or as a PDF with text in it.")
    told = note("layout", "Headings, addresses, page numbers and running headers are left out of each document.")
    table = Table(place, (*_COLUMNS, "folder"), tuple(rows), (told,))
    return Source("documents", table, survey=True, documents=documents, unread=unread)
