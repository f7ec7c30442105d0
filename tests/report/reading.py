"""Reads our files as their readers would, with other programs."""

import html
import re

import docx
import openpyxl
from markdown_it import MarkdownIt


def sheets(file):
    return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(file)}


def words_in(file):
    """A line for each paragraph, and for each row of a table, whose cells are set apart by " | "."""
    if file.suffix == ".xlsx":
        rows = (row for sheet in sheets(file).values() for row in sheet)
        return "\n".join(" | ".join(str(cell) for cell in row if cell is not None) for row in rows)
    if file.suffix == ".docx":
        document = docx.Document(file)
        rows = (" | ".join(cell.text for cell in row.cells) for table in document.tables for row in table.rows)
        return "\n".join([*(paragraph.text for paragraph in document.paragraphs), *rows])
    page = file.read_text(encoding="utf-8")
    if file.suffix == ".md":
        page = MarkdownIt("commonmark").enable("table").render(page)
    page = re.sub(r"</t[hd]>\s*<t[hd]\b[^>]*>", " | ", re.sub(r"(?s)<(style|script)\b.*?</\1>", "", page))
    return html.unescape(re.sub(r"<[^>]*>", "", page.replace("</tr>", "\n")))
