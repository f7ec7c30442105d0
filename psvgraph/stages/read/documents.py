"""A submission's file as one text, with the place where each page begins."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from psvgraph.domain import Page
from psvgraph.stages.read import limits
from psvgraph.stages.read.paragraphs import Passage, UnreadError, paragraphs_of
from psvgraph.stages.read.pdf import pdf_paragraphs
from psvgraph.stages.read.text import decode, read_bytes
from psvgraph.stages.read.word import word_paragraphs
from psvgraph.support import InputError, first_few

TEXTS = (".txt", ".text", ".md")
READ = (".docx", ".pdf", *TEXTS)
OLD = (".doc", ".rtf", ".odt", ".pages", ".msg", ".eml")
_HEADING_WORDS = 6


class Document(NamedTuple):
    text: str
    pages: tuple[Page, ...] = ()


class Unread(NamedTuple):
    """A file, or some pages of one."""

    name: str
    why: str


def is_inside(path: Path, folder: Path) -> bool:
    """Whether it is a file of that folder, and no link out of it."""
    return path.is_file() and path.resolve().is_relative_to(folder.resolve())


def read_paragraphs(path: Path, encoding: str | None, unread: list[Unread]) -> list[Passage]:
    """None, and an entry in `unread`, for a file that holds no text that can be read."""
    suffix = path.suffix.lower()
    if suffix not in READ:
        unread.append(Unread(path.name, f"a {suffix} file" if suffix else "of no known kind"))
        return []
    data = read_bytes(path)
    try:
        if suffix == ".pdf":
            found, scanned = pdf_paragraphs(path, data)
            unread += [Unread(f"{path.name}, at pages {first_few(scanned)}", "a scan")] if scanned else []
        else:
            found = word_paragraphs(path, data) if suffix == ".docx" else _text_paragraphs(path, data, encoding)
        if not found:
            raise UnreadError("empty")
    except UnreadError as error:
        unread.append(Unread(path.name, str(error)))
        return []
    limits.check_length("".join(each.text for each in found), str(path))
    return found


def document_of(name: str, paragraphs: Sequence[Passage], whole: bool = False) -> Document:
    """Unless it is to be `whole`, it is without headings, and without the address above it or the signature below."""
    body = [each for each in paragraphs if whole or not each.is_heading]
    full = [at for at, each in enumerate(body) if whole or not _stands_alone(each)]
    body = body[full[0] : full[-1] + 1] if full else body or list(paragraphs)
    text, pages = "", list[Page]()
    for each in body:
        text += "" if not text else " " if each.runs_on else "\n\n"
        if not pages or pages[-1].number != each.page:
            pages.append(Page(len(text), name, each.page))
        text += each.text
    return Document(text, tuple(pages))


def joined(documents: Iterable[Document]) -> Document:
    text, pages = "", list[Page]()
    for each in (document for document in documents if document.text):
        text += "\n\n" if text else ""
        pages += [page._replace(start=page.start + len(text)) for page in each.pages]
        text += each.text
    return Document(text, tuple(pages))


def _stands_alone(paragraph: Passage) -> bool:
    """A few words that end in no full stop, and are in no list."""
    is_short = len(paragraph.text.split()) <= _HEADING_WORDS and len(paragraph.text) < 10 * _HEADING_WORDS
    is_open = paragraph.text[-1].isalnum() or paragraph.text[-1] == ","
    return is_short and is_open and not (paragraph.is_item or paragraph.runs_on or paragraph.is_cut)


def _text_paragraphs(path: Path, data: bytes, encoding: str | None) -> list[Passage]:
    try:
        return paragraphs_of(decode(path, data, [], encoding))
    except InputError:
        raise UnreadError("not text") from None
