"""The content of each kind of file. What is published is drawn from the published summary, and from nothing else."""

import json
from collections.abc import Iterable, Sequence
from urllib.parse import quote

from psvgraph.domain import Analysis, Survey
from psvgraph.report.blocks import Block
from psvgraph.report.corrections import in_words
from psvgraph.report.exports.formats import FORMATS, point_chart
from psvgraph.report.handover.answer_sheets import answer_sheets
from psvgraph.report.handover.issue import issue_document
from psvgraph.report.handover.markdown import to_markdown
from psvgraph.report.handover.survey import survey_document, title
from psvgraph.report.handover.workbook import figures
from psvgraph.report.publication import published, published_survey
from psvgraph.report.result import to_dict
from psvgraph.report.spreadsheet import to_workbook
from psvgraph.report.summarizing import summary_of, survey_summary
from psvgraph.report.summary import Summary, SurveySummary
from psvgraph.support import safe_name

BRIEFINGS = ("docx", "xlsx", "md")  # A survey is one file in these, and in "html" and "json".
CHARTS = ("points-svg", "points-png")
EXPORTS = (*BRIEFINGS, *FORMATS, *CHARTS)


def public_file(subject: Analysis | Survey, format: str) -> bytes:
    summary = (
        published_survey(survey_summary(subject)) if isinstance(subject, Survey) else published(summary_of(subject))
    )
    if format == "xlsx":
        return to_workbook({name: rows for name, rows in figures(summary).items() if rows})
    return _drawn(summary, format)


def private_file(subject: Analysis | Survey, format: str, with_authors: bool = False) -> bytes:
    questions = subject.questions if isinstance(subject, Survey) else (subject,)
    if isinstance(subject, Analysis) and format == "html":
        from psvgraph.report.page import render_report

        return render_report(subject).encode()
    if format in FORMATS:
        return (
            FORMATS[format](subject)
            if isinstance(subject, Analysis)
            else f"{json.dumps(list(map(to_dict, questions)))}\n".encode()
        )
    summary = survey_summary(subject) if isinstance(subject, Survey) else summary_of(subject)
    if format == "xlsx":
        sheets = figures(summary) | answer_sheets(questions, with_authors)
        return to_workbook({name: rows for name, rows in sheets.items() if rows})
    pages = [f"./{quote(safe_name(each.name))}/report.html" for each in questions]
    return _drawn(summary, format, [sentence for each in questions for sentence in in_words(each.corrections)], pages)


def _drawn(
    summary: Summary | SurveySummary, format: str, corrections: Sequence[str] = (), pages: Sequence[str] = ()
) -> bytes:
    """`pages` has the address of each question's own."""
    blocks: Iterable[Block]
    if isinstance(summary, SurveySummary):
        blocks = survey_document(summary, corrections)
        links = {title(number, summary.questions[number - 1]): page for number, page in enumerate(pages, start=1)}
    elif format in CHARTS:
        return point_chart(format.removeprefix("points-"), summary)
    else:
        blocks, links = issue_document(summary, corrections), {}
    if format == "html":
        from psvgraph.report.handover.web import to_page

        return to_page(blocks, links).encode()
    if format == "docx":
        from psvgraph.report.handover.word import to_word

        return to_word(blocks)
    return to_markdown(blocks)
