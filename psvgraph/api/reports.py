"""The functions behind `psvgraph report` and `export`."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from psvgraph.domain import Analysis, Survey
from psvgraph.report.blocks import Block
from psvgraph.report.exports.formats import FORMATS
from psvgraph.report.handover.issue import issue_document
from psvgraph.report.handover.markdown import to_markdown
from psvgraph.report.handover.publication import published
from psvgraph.report.handover.survey import survey_document, title
from psvgraph.report.handover.workbook import workbook
from psvgraph.report.masking import masked
from psvgraph.report.result import to_dict
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.support import InputError, safe_name, write_file

_BRIEFINGS = ("docx", "xlsx", "md")
_WITH_EVERY_ANSWER = ("csv", "json", "npz", "graphml")


def write_report(analysis: Analysis | Survey, folder: str | os.PathLike[str], *, publish: bool = False) -> Path:
    """Write `report.html` and `result.json` into a folder, and return the path of the first.

    A survey gets a front page, and a subfolder for each question. To `publish`, there is only one page, with counts
    and chosen quotes, and with small groups pooled.
    """
    from psvgraph.report.handover.web import to_page
    from psvgraph.report.page import render_report

    page, analysis = Path(folder, "report.html"), masked(analysis)
    if publish:
        return write_file(page, to_page(_document(published(analysis))))
    if isinstance(analysis, Survey):
        links = {}
        for number, question in enumerate(analysis.questions, start=1):
            write_report(question, Path(folder, safe_name(question.name)))
            links[title(number, question)] = f"./{quote(safe_name(question.name))}/report.html"
        return write_file(page, to_page(survey_document(analysis), links))
    if analysis.compared != "concepts":  # The page is about the stored scores.
        analysis = analyze_groups(analysis, analysis.grouping, analysis.method)
    write_file(Path(folder, "result.json"), FORMATS["json"](analysis))
    return write_file(page, render_report(analysis))


def export(
    analysis: Analysis | Survey, file: str | os.PathLike[str], format: str | None = None, *, publish: bool = False
) -> Path:
    """Write one of the formats of `psvgraph export`, by default that of the file's ending, and return its path.

    A survey is one file in docx, xlsx, md and json. In the others it is a folder, named as the file without its
    ending, with a file for each question. `publish` is as for `write_report`.
    """
    file, format = Path(file), (format or Path(file).suffix.removeprefix(".")).lower()
    if format not in (known := (*_BRIEFINGS, *FORMATS)):
        raise InputError(f"psvgraph cannot export {format or str(file)!r}. Give --format one of: {', '.join(known)}.")
    if publish and format in _WITH_EVERY_ANSWER:
        raise InputError(f"A {format} file has a row for each answer, so it is not for publication. Use xlsx.")
    subject = published(masked(analysis)) if publish else masked(analysis)
    if format in _BRIEFINGS:
        return write_file(file, _briefing(subject, format, publish))
    if isinstance(subject, Analysis):
        return write_file(file, FORMATS[format](subject))
    if format == "json":
        return write_file(file, f"{json.dumps(list(map(to_dict, subject.questions)))}\n")
    failures = []
    for question in subject.questions:
        try:
            export(question, file.with_suffix("") / f"{safe_name(question.name)}.{format.rpartition('-')[2]}", format)
        except InputError as error:
            failures.append(f"\n  {question.name}: {error}")
    if failures:
        raise InputError(f"These questions got no file. Any others are in {file.with_suffix('')}.{''.join(failures)}")
    return file.with_suffix("")


def _briefing(subject: Analysis | Survey, format: str, publish: bool) -> bytes:
    from psvgraph.report.handover.word import to_word

    if format == "xlsx":
        return workbook(subject, publish)
    return (to_word if format == "docx" else to_markdown)(_document(subject))


def _document(subject: Analysis | Survey) -> Iterable[Block]:
    return survey_document(subject) if isinstance(subject, Survey) else issue_document(subject)
