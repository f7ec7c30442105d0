"""Numbers and lists in a sentence."""

import re
from collections.abc import Iterable, Sequence

FEW = 5


def count(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def opening(words: str) -> str:
    """As they open a sentence or a label."""
    return words[:1].upper() + words[1:]


def as_tuple(given: Iterable[str]) -> tuple[str, ...]:
    """One string is one item, and not its letters."""
    return (given,) if isinstance(given, str) else tuple(given)


def first_few(items: Iterable[object]) -> str:
    listed = list(items)
    more = f" and {len(listed) - FEW:,} more" if listed[FEW:] else ""
    return ", ".join(map(str, listed[:FEW])) + more


def without_asides(text: str) -> str:
    return re.sub(r" ?\([^()]*\)", "", text) or text


def abridged(header: str, most: int = 200) -> str:
    """Short enough for a sentence. The end is kept too, since the items of a grid differ only there."""
    if len(header) > most / 2:
        header = without_asides(header).replace("? :", "?").replace("?:", "?")
    if len(header) <= most:
        return header
    start, end = header[: most // 2], header[-most // 2 :]
    return f"{start.rpartition(' ')[0] or start} … {end.split(' ', 1)[-1]}"
