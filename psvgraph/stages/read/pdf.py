"""The text of a PDF as paragraphs, without what stands in the margin of page after page."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from psvgraph.stages.read import limits
from psvgraph.stages.read.paragraphs import ITEM, Passage, UnreadError

_MARGIN, _EDGE = 0.15, 0.06  # of a page's height
_PAGE_NUMBER = re.compile(r"\W*(0|[ivx]+)\W*|(\w{1,6} )?0(\W*\w{0,4}\W*0)|page 0")
_SENTENCE_END = re.compile(r"[.!?:;。][\"'”’)\]]*\d{0,2}$")  # noqa: RUF001
_SMALL_WORD = re.compile(r" [a-z]{1,3}$")  # No paragraph ends in "of" or "the".
_HYPHEN = "\ufffe\x02"  # How PDFium marks one that only breaks a word.
_LARGER, _FULL_LINE, _FEWEST_LETTERS = 1.12, 0.8, 40


class _Line(NamedTuple):
    """`edge` is its distance from the top or the bottom, as a part of the page's height."""

    text: str
    page: int
    size: float
    baseline: float
    edge: float

    @property
    def shape(self) -> str:
        return re.sub(r"\d+", "0", self.text.casefold())


def pdf_paragraphs(path: Path, data: bytes) -> tuple[list[Passage], list[int]]:
    """And the numbers of the pages that are only pictures."""
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(data) as document:
            limits.check_pages(path, len(document))
            lines, scanned = list[_Line](), []
            for number, page in enumerate(document, start=1):
                lines += (found := list(_lines(page, number)))
                if sum(len(each.text) for each in found) < _FEWEST_LETTERS and _is_a_picture(page):
                    scanned.append(number)
            if len(scanned) == len(document) or not lines:
                raise UnreadError("a scan, with no text in it")
            return list(_paragraphs(_body(lines, len(document)))), scanned
    except pypdfium2.PdfiumError as error:
        raise UnreadError("locked by a password" if "password" in str(error).lower() else "damaged") from error


def _lines(page: Any, number: int) -> Iterator[_Line]:
    import pypdfium2.raw

    characters, (_, bottom, _, top) = page.get_textpage(), page.get_bbox()
    for found in re.finditer(r"\S[^\r\n]*", characters.get_text_range()):
        at = pypdfium2.raw.FPDFText_GetCharIndexFromTextIndex(characters, found.start() + len(found[0]) // 2)
        first = pypdfium2.raw.FPDFText_GetCharIndexFromTextIndex(characters, found.start())
        text = " ".join(re.sub(f"[{_HYPHEN}\0]", "", found[0]).encode(errors="replace").decode().split())
        if text and min(at, first) >= 0:
            _, low, _, high = max((characters.get_charbox(each, loose=True) for each in (first, at)), key=_height)
            yield _Line(text, number, high - low, low, min(low - bottom, top - high) / max(top - bottom, 1))


def _height(box: Sequence[float]) -> float:
    return box[3] - box[1]


def _is_a_picture(page: Any) -> bool:
    import pypdfium2.raw

    width, height = page.get_size()
    bounds = (each.get_bounds() for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    return any((right - left) * (top - bottom) > width * height / 2 for left, bottom, right, top in bounds)


def _body(lines: Sequence[_Line], pages: int) -> list[_Line]:
    """Left and right pages may have different headers. What stands at the very edge need not recur."""
    outer = [each for each in lines if each.edge < _MARGIN]
    places = Counter(place for _, place in {(each.page, (each.shape, round(each.edge, 2))) for each in outer})

    def is_margin(line: _Line) -> bool:
        recurs = places[line.shape, round(line.edge, 2)] >= max(2, min(pages / 4, 4))
        return line.edge < _MARGIN and (recurs or bool(_PAGE_NUMBER.fullmatch(line.shape)) or _is_at_edge(line))

    return [each for each in lines if not is_margin(each)]


def _is_at_edge(line: _Line) -> bool:
    return line.edge < _EDGE and not _SENTENCE_END.search(line.text) and len(line.text.split()) < 12


def _paragraphs(lines: Sequence[_Line]) -> Iterator[Passage]:
    """A paragraph goes on while its lines are full, of one size, and close together."""
    if not lines:
        return
    size = median(each.size for each in lines for _ in range(len(each.text) // 20 + 1))
    width = median(len(each.text) for each in lines for _ in range(len(each.text) // 20 + 1))
    step = median([a.baseline - b.baseline for a, b in pairwise(lines) if a.baseline > b.baseline] or [size])

    def goes_on(line: _Line, after: _Line) -> bool:
        is_alike = max(line.size, after.size) < _LARGER * min(line.size, after.size)
        is_close = line.baseline - after.baseline < 1.3 * step or after.page != line.page
        is_open = not _SENTENCE_END.search(line.text)
        is_full = (len(line.text) > _FULL_LINE * width or bool(_SMALL_WORD.search(line.text))) and is_close and is_alike
        return not ITEM.match(after.text) and ((is_open and after.text[0].islower()) or is_full)

    start, runs_on = 0, False
    for at, line in enumerate(lines):
        after = lines[at + 1] if at + 1 < len(lines) else None
        is_cut = bool(after and goes_on(line, after))
        if not (after and is_cut and after.page == line.page):
            text = " ".join(each.text for each in lines[start : at + 1])
            is_heading = lines[start].size > _LARGER * size and at - start < 3 and not _SENTENCE_END.search(text)
            yield Passage(text, line.page, is_heading and not runs_on, bool(ITEM.match(text)), is_cut, runs_on)
            start, runs_on = at + 1, is_cut
