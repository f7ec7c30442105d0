"""The content of each kind of file. What is published is drawn from the published summary, and from nothing else."""

from collections.abc import Mapping, Sequence

from psvgraph.domain import Analysis, Survey
from psvgraph.report.english.corrections import in_words
from psvgraph.report.exports.formats import FORMATS, point_chart, to_json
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

BRIEFINGS = ("docx", "xlsx", "md")  # A survey is one file in these, and in "html" and "json".
CHARTS = ("points-svg", "points-png")
EXPORTS = (*BRIEFINGS, *FORMATS, *CHARTS)


def public_file(subject: Analysis | Survey, format: str) -> bytes:
    if isinstance(subject, Survey):
        return _drawn(published_survey(survey_summary(subject)), format)
    return _drawn(published(summary_of(subject)), format)


def private_file(
    subject: Analysis | Survey, format: str, with_authors: bool = False, links: Mapping[str, str] | None = None
) -> bytes:
    """An issue's page has the `links` to other pages, by their words."""
    if isinstance(subject, Survey):
        if format == "json":
            return to_json(list(map(to_dict, subject.questions)))
        return _drawn(survey_summary(subject), format, subject.questions, with_authors)
    if format == "html":
        from psvgraph.report.page import render_report

        return render_report(subject, links).encode()
    if format in FORMATS:
        return FORMATS[format](subject)
    return _drawn(summary_of(subject), format, [subject], with_authors)


def briefing_page(subject: Analysis | Survey) -> bytes:
    """What the private Word file holds, as a page with no links to others."""
    return _drawn(survey_summary(subject) if isinstance(subject, Survey) else summary_of(subject), "html")


def _drawn(
    summary: Summary | SurveySummary, format: str, private: Sequence[Analysis] = (), with_authors: bool = False
) -> bytes:
    """The `private` analyses add the answers, the corrections, and a link to each question's own page."""
    if format == "xlsx":
        sheets = figures(summary) | (answer_sheets(private, with_authors) if private else {})
        return to_workbook({name: rows for name, rows in sheets.items() if rows})
    corrections, pages = [sentence for each in private for sentence in in_words(each.corrections)], {}
    if isinstance(summary, SurveySummary):
        blocks = survey_document(summary, corrections)
        for n, each in enumerate(private):
            pages[title(n + 1, summary.questions[n])] = each
    elif format in CHARTS:
        return point_chart(format.removeprefix("points-"), summary)
    else:
        blocks = issue_document(summary, corrections)
    if format == "html":
        from psvgraph.report.templating import to_page

        return to_page(list(blocks), pages).encode()
    if format == "docx":
        from psvgraph.report.handover.word import to_word

        return to_word(blocks)
    return to_markdown(blocks)
