"""Keeps what was removed out of a debate."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from psvgraph.domain import STAND_IN, Argument, Debate, Finder, Removal, digest, person_key, stand_in
from psvgraph.support import count, note

_PARTS, _MOST_ADDED = 4, 200
_SHORTEST = 16  # characters: a shorter text has no parts to know it by


def removal_of(finder: Finder, arguments: Sequence[Argument], row: int, gone: Collection[int]) -> Removal:
    text = _plain(arguments[row].text)
    size = len(text) // _PARTS if len(text) >= _SHORTEST else 0
    parts = [digest(text[n * size : (n + 1) * size]) for n in range(_PARTS)] if size else []
    removal = Removal(finder.target(row), 0, digest(_person(arguments[row])), digest(text), len(text), parts)
    stay = [each for at, each in enumerate(arguments) if at not in gone]
    return replace(
        removal, left=sum(_person(each) == _person(arguments[row]) and _is_like(each, removal) for each in stay)
    )


def author_digests(author: str | None) -> set[str]:
    """Those under which a removal may have named this author. Earlier ones kept the spelling that was asked for."""
    if author is None:
        return set()
    spellings = (author, stand_in(author), person_key(author), author.upper(), author.title())
    return {*map(digest, spellings), person_key(author).removeprefix(STAND_IN)}


def without_removed(debate: Debate, removals: Sequence[Removal], authors: Sequence[str]) -> Debate:
    if not (removals or authors):
        return debate
    arguments = debate.arguments
    gone = {
        row
        for row, each in enumerate(arguments)
        if authors and (author_digests(each.author) | author_digests(each.identity)).intersection(authors)
    }
    gone.update(_by_exact_text(arguments, [each for each in removals if each.person is None]))
    for removal in (each for each in removals if each.person):
        gone.update(_by_likeness(arguments, removal, gone))
    kept = tuple(argument for row, argument in enumerate(arguments) if row not in gone)
    if len(kept) == len(arguments):
        return debate
    removed = count(len(arguments) - len(kept), "argument")
    told = note("removed", "Removed on request, and so left out: {removed}.", "reader", removed=removed)
    return replace(debate, arguments=kept, notes=(*debate.notes, told))


def _by_likeness(arguments: Sequence[Argument], removal: Removal, gone: Collection[int]) -> list[int]:
    """The row of the same person that is most like it, unless there are no more of those than had stayed."""
    unnamed = not any(each.author for each in arguments)

    def is_named(argument: Argument) -> bool:
        return removal.person in (digest(_person(argument)), argument.identity and digest(argument.identity))

    def is_theirs(argument: Argument) -> bool:
        nameless = removal.person == digest(None) and argument.id == removal.target.id
        # In another home an address has another stand-in. Then only a text that nobody else had tells whose it is.
        same_text = removal.target.unique and digest(argument.text) == removal.target.text
        moved = same_text and (argument.author or "").startswith(STAND_IN) and not any(map(is_named, arguments))
        return unnamed or nameless or is_named(argument) or moved

    rows = [
        row for row, each in enumerate(arguments) if row not in gone and _is_like(each, removal) and is_theirs(each)
    ]
    rows.sort(
        key=lambda row: (digest(arguments[row].text) == removal.target.text, arguments[row].id == removal.target.id)
    )
    same_row = bool(rows) and (digest(arguments[rows[-1]].text), arguments[rows[-1]].id) == (
        removal.target.text,
        removal.target.id,
    )
    return rows[-1:] if len(rows) > removal.left or (same_row and not removal.target.id.isdecimal()) else []


def _is_like(argument: Argument, removal: Removal) -> bool:
    """A change in one place leaves all parts of a text but one where they were, from its start or from its end."""
    if abs(len(argument.text) - removal.length) > removal.length + _MOST_ADDED:
        return False
    text, size = _plain(argument.text), removal.length // _PARTS
    shift = len(text) - removal.length
    if not removal.parts or shift < -size:
        return digest(text) == removal.words
    found = (
        any(digest(text[max(at, 0) : at + size]) == part for at in {n * size, n * size + shift})
        for n, part in enumerate(removal.parts)
    )
    return sum(found) >= _PARTS - 1


def _by_exact_text(arguments: Sequence[Argument], removals: Sequence[Removal]) -> Iterator[int]:
    """For those stored with only a digest of the text. Where ids have shifted among copies, as many go as had gone."""
    finder, by_text = Finder(arguments if removals else ()), defaultdict(list)
    for removal in removals:
        by_text[removal.target.text].append(removal)
    for text, some in by_text.items():
        found = [finder.find(removal.target) for removal in some]
        yield from (row for row in found if row is not None)
        others = [row for row in finder.rows[text] if row not in found]
        yield from others[min(removal.left for removal in some) :][: found.count(None)]


def _person(argument: Argument) -> str | None:
    return argument.author and person_key(argument.author)


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold())) or text
