"""What a column holds, judged by its values."""

import re
from collections import Counter
from collections.abc import Collection
from statistics import fmean

from psvgraph.stages.read.sides import sides_of

_SAMPLE = 2_000
_WORD = re.compile(r"(?<!\S)[^\s\w]*[^\W\d_][^\s\d@/]*(?!\S)")
_DATE = re.compile(r".{0,20}\d:\d\d.{0,20}")
_MOST_CHOICES, _LONGEST_CHOICE, _MOST_SPELLINGS = 20, 15, 200
_CAPITALS, _LONGEST_NAME = 0.55, 10


def is_prose(values: list[str], fewest_words: float = 4) -> bool:
    """Whether people wrote these in their own words, as against picking them from a list."""
    values = _spread(values)
    distinct = set(values)
    if not distinct or all(map(_DATE.fullmatch, distinct)) or is_sides(values) or _are_names(distinct):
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


def is_binary(values: list[str]) -> bool:
    return {value.removesuffix(".0") for value in values} == {"0", "1"}


def _are_names(values: Collection[str]) -> bool:
    """Of people or of organisations: short, with most words in capitals, and no full stop."""
    words = [word for value in values for word in value.split()]
    capitals = sum(word[0].isupper() and not (word[1:] and word.isupper()) for word in words)
    ended = sum(value.endswith((".", "!", "?")) for value in values)
    return capitals > _CAPITALS * len(words) and len(words) <= _LONGEST_NAME * len(values) and ended * 2 < len(values)


def _spread(values: list[str]) -> list[str]:
    return values[:: len(values) // _SAMPLE + 1]
