"""Cells and headers that hold more than one thing, or hold it in markup."""

import html
import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace

from psvgraph.stages.read.content import mostly
from psvgraph.stages.read.table import Row, Table, column_names

_MARKED_UP = re.compile(r"(?s)\s*<(p|div|span|h\d|ul|ol|strong|b|xml)\b[^<>]*>.*", re.IGNORECASE)
_BLOCK_END = re.compile(r"</(p|div|li|h\d|dt|dd)>|<br\s*/?>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)
_EXCHANGE = re.compile(r"(?s)<question>(.*?)</question>\s*<response>(.*?)</response>\s*")
_WITH_REASON = re.compile(r"(?s)([^()]{1,80}) \((.+)\)")
_CODED = re.compile(r"([^\s.]{1,30})\. (\S.*)")


def unpacked(table: Table) -> Table:
    """A file that was written for psvgraph is taken at its word."""
    if table.find("text"):
        return table
    header, rows, origins = list[str](), [list[str]() for _ in table.rows], list[str]()
    for column in table.columns:
        for name, read in _columns_in(column, table.values(column)).items():
            header.append(_as_text(name) if _MARKED_UP.match(name) else name)
            origins.append(column)
            for cells, row in zip(rows, table.rows, strict=True):
                cells.append(read(row.cells[column]))
    coded = [_CODED.fullmatch(name) for name in header]
    has_codes = (
        len(header) > 2
        and all(coded)
        and any(each and not each[1][0].isdigit() and not re.search(r"\d", each[1]) for each in coded)
    )
    columns = column_names([each[2] for each in coded if each] if has_codes else header, [])
    if columns == table.columns and all(
        cells == list(row.cells.values()) for cells, row in zip(rows, table.rows, strict=True)
    ):
        return table
    now = dict(zip(origins, columns, strict=True))
    codes = {each[1]: column for each, column in zip(coded, columns, strict=True) if each and has_codes}
    return replace(
        table,
        columns=columns,
        rows=tuple(
            Row(row.number, dict(zip(columns, cells, strict=True))) for row, cells in zip(table.rows, rows, strict=True)
        ),
        codes=codes | {code: now[column] for code, column in table.codes.items()},
        closed=frozenset(now[column] for column in table.closed),
    )


def _columns_in(header: str, values: list[str]) -> Mapping[str, Callable[[str], str]]:
    """The name of each, and how to get its cell."""
    if values and all(_EXCHANGE.match(each) and not _EXCHANGE.sub("", each) for each in values):
        asked = dict.fromkeys(question.strip() for each in values for question, _ in _EXCHANGE.findall(each))
        return {each: _answer_to(each) for each in asked}
    if mostly(_MARKED_UP, values):
        return {header: _as_text}
    if _has_reasons(values):
        return {f"{header} (choice)": lambda cell: _split(cell)[0], header: lambda cell: _split(cell)[1]}
    return {header: str}


def _answer_to(question: str) -> Callable[[str], str]:
    return lambda cell: "\n".join(said.strip() for asked, said in _EXCHANGE.findall(cell) if asked.strip() == question)


def _has_reasons(values: list[str]) -> bool:
    """Whether a few options recur, and the sentences in brackets after them do not."""
    options, reasons = (Counter(_split(each)[part] for each in values if _split(each)[part]) for part in (0, 1))
    is_own = len(reasons) > max(len(options), 0.8 * reasons.total()) and mostly(re.compile(r"(\S+\s){3}.*"), [*reasons])
    return is_own and 3 * len(options) <= len(values)


def _split(cell: str) -> tuple[str, str]:
    return (found[1], found[2].strip()) if (found := _WITH_REASON.fullmatch(cell)) else (cell, "")


def _as_text(markup: str) -> str:
    lines = html.unescape(_TAG.sub("", _BLOCK_END.sub("\n", markup))).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
