"""The body of a Word document, with its tables, and with tracked changes as if they were accepted."""

import io
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from psvgraph.stages.read.excel import OLD_OFFICE, check_packing
from psvgraph.stages.read.paragraphs import Passage, UnreadError
from psvgraph.support import InputError

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
# Text that was moved away, and the copy of a text box for old programs.
_UNSEEN = {f"{_W}moveFrom", "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"}
_HEADINGS = ("heading", "title", "subtitle", "toc", "caption")
_FULLEST_PAGE = 1000  # words


def word_paragraphs(path: Path, data: bytes) -> list[Passage]:
    """A file has its pages only if Word saved where they broke, or if its author ended each one."""
    import docx

    if data.startswith(OLD_OFFICE):
        raise UnreadError("locked by a password, or an old .doc")
    try:
        check_packing(path, data)
        document = docx.Document(io.BytesIO(data))
        styles = {style.style_id: (style.name or "").casefold() for style in document.styles}
        found = list(_paragraphs(document.element.body, styles))
    except InputError:
        raise
    except Exception as error:  # A damaged file fails in zipfile, zlib, the XML parser or python-docx.
        raise UnreadError("damaged") from error
    words = Counter[int | None]()
    for each in found:
        words[each.page] += len(each.text.split())
    return found if max(words.values(), default=0) <= _FULLEST_PAGE else [each._replace(page=None) for each in found]


def _paragraphs(body: Any, styles: dict[str, str]) -> Iterator[Passage]:
    page, is_new = 1, True  # Word marks a page's end again after a break that its author typed.
    for element in (each for each in body.iter(f"{_W}p") if _is_seen(each)):
        style = styles.get(element.style, "")
        pieces = {page: ""}
        for each in (each for each in element.iter() if next(each.iterancestors(f"{_W}p"), None) is element):
            if each.tag == f"{_W}lastRenderedPageBreak" or (each.tag == f"{_W}br" and each.get(f"{_W}type") == "page"):
                page, is_new = page + (not is_new), True
                pieces.setdefault(page, "")
            elif each.tag == f"{_W}t" and _is_seen(each):
                pieces[page] += each.text or ""
                is_new = False
            elif each.tag in (f"{_W}tab", f"{_W}br", f"{_W}noBreakHyphen"):
                pieces[page] += "-" if each.tag.endswith("Hyphen") else " "
        parts = [(number, " ".join(text.split())) for number, text in pieces.items() if text.strip()]
        is_item = element.find(f"{_W}pPr/{_W}numPr") is not None or "list" in style or element.getparent() is not body
        for at, (number, text) in enumerate(parts):
            yield Passage(text, number, style.startswith(_HEADINGS), is_item, at < len(parts) - 1, at > 0)


def _is_seen(element: Any) -> bool:
    return not any(each.tag in _UNSEEN for each in element.iterancestors())
