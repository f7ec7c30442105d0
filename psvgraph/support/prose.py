"""Numbers and lists in a sentence."""

from collections.abc import Iterable, Sequence

FEW = 5


def count(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def first_few(items: Iterable[object]) -> str:
    listed = list(items)
    more = f" and {len(listed) - FEW:,} more" if listed[FEW:] else ""
    return ", ".join(map(str, listed[:FEW])) + more
