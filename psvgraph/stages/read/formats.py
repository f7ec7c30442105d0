"""Which reader a file needs."""

from pathlib import Path
from typing import Any

from psvgraph.stages.read.contests import Contest, contests_in
from psvgraph.stages.read.documents import OLD
from psvgraph.stages.read.excel import is_workbook
from psvgraph.stages.read.exports import folder_source, recognise, votes_beside
from psvgraph.stages.read.given import Given
from psvgraph.stages.read.json_records import json_records, json_values
from psvgraph.stages.read.kialo import is_kialo, kialo_source
from psvgraph.stages.read.plain_text import is_plain_text, plain_source
from psvgraph.stages.read.source import Source
from psvgraph.stages.read.spss import is_spss, spss_table
from psvgraph.stages.read.submissions import files_in, submissions
from psvgraph.stages.read.table import Headers, csv_table, excel_tables, is_json, json_table
from psvgraph.stages.read.text import decode, read_bytes
from psvgraph.support import InputError, Note, Progress

_CONTEST_TEXTS = ("text", "assertion", "justification")


def open_file(path: Path, given: Given, encoding: str | None, progress: Progress) -> tuple[list[Source], list[Contest]]:
    """Either tables, one for each sheet, or whole debates."""
    if path.is_dir():
        if export := folder_source(path, encoding):
            return [export], []
        if not (files := files_in(path)):
            raise InputError(
                f"{path} is a folder with no Polis or Remesh export, and no documents. Name the file to read."
            )
        return [submissions(path, files, encoding, progress)], []
    data, notes = read_bytes(path), list[Note]()
    if path.suffix.lower() in (".docx", ".pdf", *OLD):
        return [submissions(path, [path], encoding, progress)], []
    headers = Headers(given.names, {name: sheet.header for name, sheet in given.plan.items()})
    if is_spss(data):
        return [recognise(spss_table(path, data, encoding), "SPSS")], []
    if is_workbook(data):
        format = "OpenDocument" if path.suffix.lower() == ".ods" else "Excel"
        return [recognise(table, format) for table in excel_tables(path, data, headers)], []
    text = decode(path, data, notes, encoding)
    if is_json(path, text):
        values = json_values(path, text)
        if not _are_contests(values) or ((given.columns or given.plan) and len(values) == 1):
            return [recognise(json_table(path, values, notes), "JSON")], []
        if given.columns:
            advice = "Leave out {" + min(given.columns) + "_column}."
            raise InputError(f"{path} holds whole debates, whose fields are fixed.", advice)
        records = values if all(isinstance(value, dict) for _, value in values) else json_records(path, text)
        return [], contests_in(path, records, notes)
    if is_kialo(text):
        return [kialo_source(path, text, notes)], []
    if is_plain_text(path, text, given.names):
        return [plain_source(path, text, notes)], []
    return [votes_beside(recognise(csv_table(path, text, notes, headers), "CSV", encoding))], []


def _are_contests(values: list[tuple[int, Any]]) -> bool:
    """One object whose `arguments` name their text in some other way is just a wrapper around a table."""
    records = [value for _, value in values if isinstance(value, dict)]
    lists = [record["arguments"] for record in records if isinstance(record.get("arguments"), list)]
    if len(values) == 1 and lists and lists[0]:
        return any(isinstance(each, dict) and key in each for each in lists[0] for key in _CONTEST_TEXTS)
    return bool(lists) or any("arguments" in record and "motion" in record for record in records)
