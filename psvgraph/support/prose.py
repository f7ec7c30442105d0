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


def abridged(header: str, most: int = 130) -> str:
    """Short enough for a sentence. The end is kept too, since the items of a grid differ only there."""
    if len(header) <= most:
        return header
    start, end = header[: most * 6 // 13], header[-most * 7 // 13 :]
    return f"{start.rpartition(' ')[0] or start} … {end.split(' ', 1)[-1]}"
