"""What a column holds, judged by its values."""

import re
from statistics import fmean

from psvgraph.read.names import plain
from psvgraph.read.sides import sides_of

_SAMPLE = 2_000
_WORD = re.compile(r"(?<!\S)[^\s\w]*[^\W\d_][^\s\d@/]*(?!\S)")
_DATE = re.compile(r".{0,20}\d:\d\d.{0,20}")
_MOST_CHOICES, _LONGEST_CHOICE = 20, 15
_ADDRESS = re.compile(r"[^\s@]+@[^\s@]+\.\w+|(\d{1,3}\.){3}\d{1,3}|([\da-f]{0,4}:){3,7}[\da-f]{0,4}", re.IGNORECASE)
_PRIVATE = re.compile(
    r"(whatis|whats|enter|pleaseenter|pleasegive|pleaseprovide)?(your)?(contact|home|street|postal|full|work)?"
    r"(email(address)?|username|ip(address)?|address|(tele|mobile)?phone(number)?|(geo)?location\w{0,9}"
    r"|latitude|longitude|(post|postal|zip)code)(optional|required)?"
)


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
    return len(distinct) * 2 > len(values) or len(distinct) > _MOST_CHOICES or words > _LONGEST_CHOICE


def is_sides(values: list[str]) -> bool:
    meanings = sides_of(spread := _spread(values))
    return any(meanings.values()) and meanings.keys() == set(spread) and len(sides_of(values)) == len(set(values))


def has_words(values: list[str]) -> bool:
    return any(letter.isalpha() for value in _spread(values) for letter in value)


def is_private(column: str, values: list[str]) -> bool:
    """E-mail, IP and street addresses, phone numbers and locations."""
    addresses = sum(len(value) < 100 and bool(_ADDRESS.fullmatch(value)) for value in values)
    return bool(_PRIVATE.fullmatch(plain(column))) or (addresses > 0 and not is_prose(values))


def _spread(values: list[str]) -> list[str]:
    return values[:: len(values) // _SAMPLE + 1]
