"""Numbers and dates in a column as about four bands, each with a quarter of the rows and with round limits."""

import math
import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from dateutil import parser

from psvgraph.language.english.words import words
from psvgraph.support import Note, note

_MOST_PLAIN = 20  # More different numbers than this are measures. Fewer may be codes, or a scale.
_NUMBER = re.compile(r"[$£€]? ?(-?\d{1,3}(?:,\d{3})+|-?\d+(?:[.,]\d{1,2})?)(?: ?(?:years?(?: old)?|yrs?))?")
_SCIENTIFIC = re.compile(r"-?\d([.,]\d+)?[Ee][-+]\d\d?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4}|\d{4}/\d\d?/\d\d?|(\d\d? \w+|\w+ \d\d?,) \d{4}")
_DAY_OR_MONTH = re.compile(r"(\d\d?)[./-](\d\d?)[./-]\d{4}")


class Bands(NamedTuple):
    """`of` gives a cell's band, or None if it is no number or date. The `names` are in rising order."""

    of: Callable[[str], str | None]
    names: list[str]
    note: Note


def bands_of(column: str, cells: Sequence[str]) -> Bands | None:
    """None if the cells are better left as they are. None of them is empty."""
    return _number_bands(column, cells, _number, "") or _date_bands(column, cells)


def _number_bands(column: str, cells: Sequence[str], read: Callable[[str], float | None], remark: str) -> Bands | None:
    values = [value for value in map(cache(read), cells) if value is not None]
    distinct = len(set(values))
    measures = distinct > _MOST_PLAIN or len(values) < 3 * distinct or "age" in words(column)
    if 2 * len(values) <= len(cells) or distinct <= 7 or not measures:
        return None
    quartiles, whole = np.quantile(values, (0.25, 0.5, 0.75)), all(value.is_integer() for value in values)
    step = max(10 ** math.floor(math.log10(quartiles[2] - quartiles[0] or 1)) / 2, whole)
    limits = sorted({round(step * round(each / step), 6) for each in quartiles.tolist()})
    inner = [f"{a:.12g} to {b - 1:.12g}" if whole else f"{a:.12g} to under {b:.12g}" for a, b in pairwise(limits)]
    return _bands(column, read, limits, [f"under {limits[0]:.12g}", *inner, f"{limits[-1]:.12g} and over"], remark)


def _date_bands(column: str, cells: Sequence[str]) -> Bands | None:
    if 2 * sum(map(bool, map(_DATE.match, cells))) <= len(cells):
        return None
    orders = [(int(found[1]) > 12, int(found[2]) > 12) for found in map(_DAY_OR_MONTH.match, cells) if found]
    day_first = bool(orders) and not any(second for _, second in orders)

    def day(cell: str) -> float | None:
        try:
            return (
                float(parser.parse(found[0], dayfirst=day_first).toordinal()) if (found := _DATE.match(cell)) else None
            )
        except (ValueError, OverflowError):
            return None

    read = {cell: day(cell) for cell in set(cells)}
    days = [value for cell in cells if (value := read[cell])]
    if not days or len(read) <= 4:
        return None
    if np.ptp(days) > 8 * 365:
        return _number_bands(
            column, cells, lambda c: (d := day(c)) and float(date.fromordinal(int(d)).year), " by year"
        )
    limits = sorted({int(each) for each in np.quantile(days, (0.25, 0.5, 0.75))})
    shown = date.fromordinal
    inner = [f"{shown(a)} to {shown(b - 1)}" for a, b in pairwise(limits)]
    remark = ", with dates such as 01/02/2024 read as day first" if orders and not any(map(any, orders)) else ""
    return _bands(column, day, limits, [f"before {shown(limits[0])}", *inner, f"from {shown(limits[-1])}"], remark)


def _bands(
    column: str, read: Callable[[str], float | None], limits: Sequence[float], names: list[str], remark: str
) -> Bands:
    def of(cell: str) -> str | None:
        return None if (value := read(cell)) is None else names[bisect_right(limits, value)]

    says = "The values of {column!r} were put into bands{remark}."
    return Bands(of, names, note("bands", says, "reader", column=column, remark=remark))


def _number(cell: str) -> float | None:
    if _SCIENTIFIC.fullmatch(cell):
        return float(cell.replace(",", "."))
    if not (found := _NUMBER.fullmatch(cell.strip().casefold())):
        return None
    return float(re.sub(r",(?=\d{3})", "", found[1]).replace(",", "."))
