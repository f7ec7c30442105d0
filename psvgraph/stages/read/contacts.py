"""Columns that say who someone is or how to reach them. They are not stored unless the user asks."""

import re
from collections.abc import Sequence

from psvgraph.stages.read.content import is_sides, mostly, share_of, spread
from psvgraph.stages.read.names import LIKELY, looks, role_of
from psvgraph.support.contacts import EMAIL, PHONE

_NETWORK = r"(\d{1,3}\.){3}\d{1,3}|([\da-f]{0,4}:){3,7}[\da-f]{0,4}|Mozilla/\d.*"
_POSTCODE = r"\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b"
_CONTACT = re.compile(rf"{EMAIL}|{PHONE}|{_NETWORK}", re.IGNORECASE)
_HOLDS_ONE = re.compile(rf"(?s).{{0,50}}({EMAIL}|{PHONE}|{_POSTCODE}).{{0,50}}")
_COORDINATES = re.compile(r"\D{0,8}-?\d{1,3}[.,]\d{4,}[ ,;]+-?\d{1,3}[.,]\d{4,}.{0,30}|-?([5-9]|\d{2,3})[.,]\d{4,}")
_DAY = re.compile(r"\d{4}([./-]\d\d?){2}|\d\d?[ ./-]\w{1,9}[ ./-]\d\d(\d\d)?|\w{3,9} \d\d?, \d{4}")
# What can be put into bands: an amount of under ten million with any unit, a time of day, or the seconds since 1970.
_MEASURE = re.compile(
    r"[$£€]? ?-?(\d,?){1,7}([.,]\d\d?)?( ?[a-z%][a-z ]*)?|\d(\.\d+)?E\+0+\d|.*\d:\d\d.*|1\d{9}(\d{3})?(\.\d+)?"
)
_SERIAL = re.compile(r"(?=(\D*\d){6})(\S+|[^a-z]+)")  # six digits or more, and no words
_WORDS, _SMALL_NUMBER = re.compile(r".+\s.+"), re.compile(r"\d{1,3}")
_NUMBERED = re.compile(r"(?s).*\d.*")
NAMES = "people's names"
_GENERATION = 15  # years: the dates of replies lie closer together than this
_NEARLY_ALL, _SURE = 0.9, 0.75
_FEWEST_ROWS = 10  # In fewer, each may well be from another group.


def contact_details(values: Sequence[str]) -> str | None:
    """What a column holds, if that is a way to reach or to find people, whatever its header."""
    if (
        mostly(_CONTACT, values)
        or mostly(_HOLDS_ONE, values)
        or (share_of("address", values) > 0.5 and mostly(_NUMBERED, values) and not mostly(_DAY, values))
    ):
        return "contact details"
    return "coordinates" if mostly(_COORDINATES, values) else None


def personal_details(header: str, values: Sequence[str]) -> str | None:
    """The same for any column that is left once the others have their uses. Its header counts where values do not tell.

    One whose values hardly ever recur could not serve as groups anyway, unless they can be put into bands.
    """
    if not values or is_sides(values):
        return None
    if found := contact_details(values):
        return found
    if any(_CONTACT.fullmatch(each[:100]) and "@" in each for each in spread(values)):
        return "contact details"
    asked, names = looks(header, "personal"), share_of("person", values)
    if role_of(header) and "name" not in header.casefold():  # An id or an account by which a file ties rows together.
        asked = 0
    if names + asked / 2 > _SURE and (asked > LIKELY or mostly(_WORDS, values)):
        return NAMES
    if mostly(_DAY, values):
        years = [int(year) for year in re.findall(r"\d{4}", " ".join(values))] or [0]
        return "dates of birth" if max(years) - min(years) > _GENERATION or asked > LIKELY else None
    ticked = {part.strip() for each in values for part in re.split("[;,|\n]", each)}
    is_distinct = min(len(set(values)), len(ticked)) >= _NEARLY_ALL * len(values)
    if asked > _SURE and not mostly(_SMALL_NUMBER, values):
        return "personal details, by its header"
    if not is_distinct or mostly(_MEASURE, values):
        return None
    return "a different value for each person" if len(values) >= _FEWEST_ROWS or mostly(_SERIAL, values) else None
