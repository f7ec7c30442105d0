"""What a column holds, judged by its values."""

import re
from collections import Counter
from statistics import fmean

from psvgraph.stages.read.names import plain
from psvgraph.stages.read.sides import sides_of

_SAMPLE = 2_000
_WORD = re.compile(r"(?<!\S)[^\s\w]*[^\W\d_][^\s\d@/]*(?!\S)")
_DATE = re.compile(r".{0,20}\d:\d\d.{0,20}")
_MOST_CHOICES, _LONGEST_CHOICE, _MOST_SPELLINGS = 20, 15, 200
_ADDRESS = re.compile(r"[^\s@]+@[^\s@]+\.\w+|(\d{1,3}\.){3}\d{1,3}|([\da-f]{0,4}:){3,7}[\da-f]{0,4}", re.IGNORECASE)
_PRIVATE = re.compile(
    r"(whatis|whats|enter|pleaseenter|pleasegive|pleaseprovide)?(your)?(contact|home|street|postal|full|work)?"
    r"(email(address)?|username|ip(address)?|address|(tele|mobile)?phone(number)?|(geo)?location\w{0,9}"
    r"|latitude|longitude|(post|postal|zip)code)(optional|required)?"
)
_MAY_BE_PRIVATE = re.compile(r"\b(e-?mail|(post|postal|zip) ?code|phone number|(ip|your) address)\b", re.IGNORECASE)


def is_prose(values: list[str], fewest_words: float = 4) -> bool:
    """Whether people wrote these in their own words, as against picking them from a list."""
    values = _spread(values)
    distinct = set(values)
    if not distinct or all(map(_DATE.fullmatch, distinct)) or is_sides(values):
        return False
    words = fmean(len(_WORD.findall(value[:500])) for value in distinct)
    ticked = {part.strip() for value in distinct for part in re.split("[;,]", value[:500])}
    if words < fewest_words or len(ticked) < min(len(distinct), _MOST_CHOICES):
        return False
    # Long texts that repeat are form letters, unless every one of them repeats, as the options of a question do.
    letters = words > _LONGEST_CHOICE and (len(distinct) == 1 or min(Counter(values).values()) == 1)
    return len(distinct) * 2 > len(values) or len(distinct) > _MOST_CHOICES or letters


def is_sides(values: list[str]) -> bool:
    """Whether every value is a side or says that it takes none."""
    if len(distinct := set(values)) > _MOST_SPELLINGS:
        return False
    meanings = sides_of(distinct)
    return any(meanings.values()) and meanings.keys() == distinct


def is_mostly_sides(values: list[str]) -> bool:
    meanings = sides_of(spread := _spread(values))
    return sum(bool(meanings.get(value)) for value in spread) * 2 > len(spread)


def has_words(values: list[str]) -> bool:
    return any(letter.isalpha() for value in _spread(values) for letter in value)


def is_private(column: str, values: list[str]) -> bool:
    """E-mail, IP and street addresses, phone numbers and locations."""
    if _PRIVATE.fullmatch(plain(column)):
        return True
    addresses = any(len(value) < 100 and _ADDRESS.fullmatch(value) for value in values)
    return (addresses or bool(_MAY_BE_PRIVATE.search(column))) and not is_prose(values) and not is_sides(values)


def _spread(values: list[str]) -> list[str]:
    return values[:: len(values) // _SAMPLE + 1]
