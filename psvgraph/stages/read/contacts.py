"""Columns that say who someone is or how to reach them. They are not stored unless the user asks."""

import re
from collections.abc import Mapping, Sequence

from psvgraph.stages.read.content import is_prose, is_sides
from psvgraph.stages.read.names import plain
from psvgraph.stages.read.table import Row
from psvgraph.support.contacts import EMAIL, PHONE

_VALUE = re.compile(
    rf"{EMAIL}|{PHONE}|(\d{{1,3}}\.){{3}}\d{{1,3}}|([\da-f]{{0,4}}:){{3,7}}[\da-f]{{0,4}}", re.IGNORECASE
)
# A column in which most cells are short and hold one of these asks where to reach someone, whatever its header.
_WITHIN = re.compile(
    rf"{EMAIL}|{PHONE}|\b[A-Z]{{1,2}}\d[A-Z\d]? \d[A-Z]{{2}}\b|\b[A-Z]{{2}} \d{{5}}\b"
    r"|\b\d+\w?,? ([A-Z]\w+ ){1,3}(Road|Rd|Street|St|Lane|Avenue|Ave|Drive|Close|Way|Court|Place)\b"
)
_LONGEST = 14  # words
_ASKED = r"(whatis|whats|enter|pleaseenter|pleasegive|pleaseprovide)?(your)?(contact|home|street|postal|full|work)?"
_CONTACT = re.compile(
    rf"{_ASKED}(email(address)?|ip(address)?|(tele|mobile)?phone(number|no)?|mobile(number)?|fax|latitude|longitude"
    r"|(zip)?(post|postal|zip)code|zip)(optional|required)?"
)
# On a form, these too are the respondent's own. Elsewhere they may be a forum's name for someone, or a part of town.
_ON_A_FORM = re.compile(rf"{_ASKED}(username|(geo)?location\w{{0,9}})(optional|required)?")
_NAME = re.compile(r"(first|last|given|family|middle|sur|fore|contact|representatives?)name(optional|required)?$")
_ADDRESS = re.compile(r"address(line)?\d?(optional|required)?$")
_MAYBE = re.compile(r"\b(e-?mail|(post|postal|zip) ?code|zip|phone number|(ip|your) address)\b", re.IGNORECASE)
_BIRTH = re.compile(r"(dateofbirth|birthdate|birthday|^dob)(ddmm|mmdd|yyyy|optional|required|$)")
_DAY = re.compile(r"\d{4}([./-]\d\d?){2}|\d\d?[ ./-]\w{1,9}[ ./-]\d\d(\d\d)?|\w{3,9} \d\d?, \d{4}")
# What can be put into bands: an amount of under ten million with any unit, a time of day, or the seconds since 1970.
_MEASURE = re.compile(r"[$£€]? ?-?(\d,?){1,7}([.,]\d\d?)?( ?[a-z%][a-z ]*)?|.*\d:\d\d.*|1\d{9}(\d{3})?(\.\d+)?")
_SERIAL = re.compile(r"(?=(\D*\d){6})(\S+|[^a-z]+)")  # six digits or more, and no words
_GENERATION = 15  # years: the dates of replies lie closer together than this
_NEARLY_ALL = 0.9
_FEWEST_ROWS = 10  # In fewer, each may well be from another group.


def contact_columns(values: Mapping[str, list[str]], rows: Sequence[Row], form: bool) -> list[str]:
    """`values` has the filled cells of each column. One that repeats people's names ("Comment from A") goes too."""
    found = [column for column, some in values.items() if _is_contact(column, some, form)]
    names = [column for column in found if _NAME.search(plain(column))]

    def repeats_names(column: str) -> bool:
        cells = [(row.cells[column], row.cells[name]) for name in names[:1] for row in rows if row.cells[name][2:]]
        return sum(name in cell for cell, name in cells) * 2 > len(cells) > 0

    return [column for column in values if column in found or repeats_names(column)]


def identifies(column: str, values: list[str]) -> bool:
    """Whether a column that plays no role tells who someone is, as a date of birth or a reference number does.

    One whose values hardly ever recur could not serve as groups anyway, unless they can be put into bands.
    """

    def mostly(pattern: re.Pattern[str]) -> bool:
        return 2 * sum(bool(pattern.fullmatch(each[:100])) for each in values[:500]) > len(values[:500])

    if _BIRTH.search(plain(column)):
        return True
    if mostly(_DAY):
        years = [int(year) for year in re.findall(r"\d{4}", " ".join(values))] or [0]
        return max(years) - min(years) > _GENERATION
    ticked = {part.strip() for each in values for part in re.split("[;,|\n]", each)}
    if min(len(set(values)), len(ticked)) < _NEARLY_ALL * len(values) or mostly(_MEASURE):
        return False
    return mostly(_SERIAL) or (len(values) >= _FEWEST_ROWS and not is_prose(values, fewest_words=2))


def _is_contact(column: str, values: list[str], form: bool) -> bool:
    name, some = plain(column), values[:500]
    if 2 * sum(len(each.split()) <= _LONGEST and bool(_WITHIN.search(each)) for each in some) > len(some) > 0:
        return not name.endswith("id")
    if _CONTACT.fullmatch(name) or (form and _ON_A_FORM.fullmatch(name)):
        return True
    if len(column) < 40 and (_NAME.search(name) or _ADDRESS.search(name)) and not is_sides(values):
        return not column.endswith("?") or not is_prose(values)
    written = any(len(value) < 100 and _VALUE.fullmatch(value) for value in values) and not name.endswith("id")
    return (written or bool(_MAYBE.search(column))) and not is_prose(values) and not is_sides(values)
