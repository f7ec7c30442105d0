"""The order of answers that lie on a scale, such as "Very liberal" to "Very conservative", or 1 to 5."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

# How far from the middle each word of degree lies. With none, an answer is at 2.
_DEGREES = {"slightly": 1, "somewhat": 1, "fairly": 1, "tend to": 1, "very": 3, "strongly": 3, "extremely": 4}


def in_scale_order(names: Sequence[str]) -> list[str]:
    """As they are given, unless most start with a number, or they have two poles with degrees of each."""
    if 2 * sum(name[0].isdigit() for name in names) > len(names):
        return sorted(names, key=lambda name: float("".join(takewhile(str.isdecimal, name)) or "inf"))
    parts = {name: _degree_and_pole(name) for name in names}
    poles = sorted(pole for pole, number in Counter(pole for _, pole in parts.values()).items() if number > 1)
    if len(poles) != 2:
        return list(names)
    first, last = ([name for name in names if parts[name][1] == pole] for pole in poles)
    # The commonest of the rest is the middle. "Don't know" and its like are rarer, and come after the scale.
    rest = [name for name in names if name not in (*first, *last)]
    return [
        *sorted(first, key=parts.__getitem__, reverse=True),
        *rest[:1],
        *sorted(last, key=parts.__getitem__),
        *rest[1:],
    ]


def _degree_and_pole(name: str) -> tuple[int, str]:
    plain = name.casefold()
    degree = next((each for each in _DEGREES if plain.startswith(f"{each} ")), "")
    return _DEGREES.get(degree, 2), plain.removeprefix(degree).strip()
