"""A document as a Word file. All looks come from styles, so that a change to one changes every use."""

import io
import math
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor

from psvgraph.report.blocks import BarChart, Block, Bullets, Contents, Grid, Heading, Paragraph, Quotation, Words
from psvgraph.report.english.labels import PEOPLE, POINT, TABLE_GOES_ON, quoted
from psvgraph.report.pictures import bars, drawing
from psvgraph.support import xml_text

_WIDTH = 16.6  # centimetres of A4, between the margins
_FIGURES, _MOST_COLUMNS = 12.6, 7  # Columns of figures share this width. One of seven still holds "123 (34%)".
_BLOCKS = 8  # in the longest bar of a table


def to_word(blocks: Iterable[Block]) -> bytes:
    document = _blank()
    for block in blocks:
        _draw(document, block)
    _set_directions(document)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _draw(document: Any, block: Block) -> None:
    match block:
        case Heading():
            heading = document.add_heading(_text(block.text), block.level)
            heading.paragraph_format.page_break_before = block.new_page or None
            if not block.level:
                document.core_properties.title = _text(block.text)[:255]
        case Paragraph():
            document.add_paragraph(_text(block.text), "Note" if block.small else None)
        case Bullets():
            for item in block.items:
                document.add_paragraph(_text(item), "List Bullet")
        case Contents():
            for text, remark in block.headings:
                document.add_paragraph(_text(text)).paragraph_format.keep_with_next = True
                document.paragraphs[-1].paragraph_format.space_after = 0
                document.add_paragraph(_text(remark), "Note").paragraph_format.space_before = 0
        case Quotation():
            quote = document.add_paragraph(quoted(_text(block.text)), "Quote")
            if block.language:  # or Word would mark every word as misspelt
                kinds = dict.fromkeys(map(qn, ("w:val", "w:eastAsia", "w:bidi")), block.language)
                quote.runs[0]._r.get_or_add_rPr().append(OxmlElement("w:lang", kinds))
            quote.add_run(f"  {_text(block.source)}", "Source")
        case Grid():
            for number, part in enumerate(_narrow_parts(block)):
                if number:  # Word joins tables that touch.
                    document.add_paragraph(TABLE_GOES_ON, "Note").paragraph_format.keep_with_next = True
                _table(document, part)
        case BarChart() if not drawing.has_letters("".join(map(str, block.bars))):
            _table(document, _as_grid(block))
            document.add_paragraph(_text(block.caption), "Caption")
        case BarChart():
            picture = io.BytesIO(drawing.render(bars.draw(block, alone=False), "png", dpi=200))
            shape = document.add_picture(picture, width=Cm(_WIDTH))
            shape._inline.docPr.set("descr", _text("; ".join(map(str, block.bars))))
            document.paragraphs[-1].paragraph_format.keep_with_next = True
            document.add_paragraph(_text(block.caption), "Caption")


def _as_grid(chart: BarChart) -> Grid:
    """For a script that our font lacks, and Word has. Its bars are made of block characters."""
    most = max(1, *(sum(bar.parts) for bar in chart.bars))
    rows: list[list[Words]] = [
        [f"{bar.text}. {bar.note}" if bar.note else bar.text, bar.total, "█" * round(_BLOCKS * sum(bar.parts) / most)]
        for bar in chart.bars
    ]
    return Grid([POINT, PEOPLE, ""], rows, tuple(bar.level for bar in chart.bars))


def _set_directions(document: Any) -> None:
    """Word does not see by itself that a text runs from right to left."""
    for run in document.element.body.iter(qn("w:r")):
        ways = [way for way in map(unicodedata.bidirectional, run.text) if way in ("L", "R", "AL")]
        if 2 * ways.count("L") < len(ways):
            run.get_or_add_rPr().get_or_add_rtl()


def _narrow_parts(grid: Grid) -> Iterator[Grid]:
    """A table that is too wide for the page is cut into even parts, each with its first column."""
    columns = max(len(grid.header) - 1, 1)
    size = math.ceil(columns / math.ceil(columns / _MOST_COLUMNS))
    for start in range(1, columns + 1, size):
        rows = [[row[0], *row[start : start + size]] for row in grid.rows]
        yield Grid([grid.header[0], *grid.header[start : start + size]], rows, grid.levels)


def _table(document: Any, grid: Grid) -> None:
    table = document.add_table(0, len(grid.header), "Light Shading")
    table.autofit = False
    narrow = min(2.2, _FIGURES / max(len(grid.header) - 1, 1))
    widths = [Cm(_WIDTH - narrow * (len(grid.header) - 1)), *[Cm(narrow)] * (len(grid.header) - 1)]
    for column, width in zip(table.columns, widths, strict=True):
        column.width = width
    for number, texts in enumerate(grid.lines):
        row, level = table.add_row(), grid.level(number - 1) if number else ""
        row._tr.get_or_add_trPr().extend(map(OxmlElement, ["w:cantSplit", "w:tblHeader"][: 1 if number else 2]))
        for place, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            paragraph = cell.paragraphs[0]
            paragraph.style = "Table Text"
            paragraph.add_run(_text(text)).bold = not number or level == "topic"
            paragraph.paragraph_format.left_indent = Cm(0.5) if level == "under" and not place else None
            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT if place else None
            paragraph.paragraph_format.keep_with_next = number < 2 or None


def _blank() -> Any:
    document: Any = docx.Document()
    page, styles = document.sections[0], document.styles
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm((21 - _WIDTH) / 2)
    _bring_up_to_date(document)
    for name in ("Note", "Table Text"):
        styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
    styles.add_style("Source", WD_STYLE_TYPE.CHARACTER).font.italic = False
    sizes = {"Normal": 10.5, "Title": 20, "Heading 1": 14, "Heading 2": 11.5, "Heading 3": 10.5}
    for name, size in (sizes | dict.fromkeys(("Note", "Table Text", "Caption", "Source"), 9)).items():
        colour = drawing.MUTED if name in ("Note", "Caption", "Source") else drawing.INK
        styles[name].font.size = Pt(size)
        if name != "Table Text" and name != "Normal":
            styles[name].font.color.rgb = RGBColor.from_string(colour[1:])
    styles["Normal"].font.name, styles["Caption"].font.bold = "Calibri", False
    styles["Normal"].paragraph_format.space_after, styles["Normal"].paragraph_format.line_spacing = Pt(6), 1.05
    styles["Note"].paragraph_format.space_before = Pt(5)
    styles["Heading 1"].paragraph_format.space_before = Pt(16)
    styles["Quote"].paragraph_format.left_indent = Cm(0.6)
    styles["Table Text"].paragraph_format.space_before = styles["Table Text"].paragraph_format.space_after = Pt(1.5)
    for shading in styles["Light Shading"].element.iter(qn("w:shd")):
        shading.attrib.clear()
        shading.attrib.update({qn("w:val"): "clear", qn("w:fill"): "F1F3F6"})
    number = OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
    number.append(OxmlElement("w:r"))
    page.footer.paragraphs[0]._p.append(number)
    page.footer.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.RIGHT
    return document


def _bring_up_to_date(document: Any) -> None:
    """python-docx's template is dated 2013, opens in compatibility mode, and is spelt as American English."""
    about, settings = document.core_properties, document.settings.element
    about.author = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    for setting in settings.iter(qn("w:compatSetting")):
        if setting.get(qn("w:name")) == "compatibilityMode":
            setting.set(qn("w:val"), "15")
    for language in (*document.styles.element.iter(qn("w:lang")), *settings.iter(qn("w:themeFontLang"))):
        language.set(qn("w:val"), "en-GB")


def _text(words: Words) -> str:
    return xml_text(" ".join(str(words).split()))
