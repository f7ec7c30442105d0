"""Keeps what was removed out of a debate."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from psvgraph.domain import (
    STAND_IN,
    Argument,
    Debate,
    Finder,
    Issue,
    Judgements,
    Removal,
    author_keys,
    digest,
    person_key,
    respondent_of,
    stand_in,
)
from psvgraph.support import Note, count, note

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


def author_digest(author: str) -> str:
    """How a removal names an author."""
    return digest(person_key(author))


def author_digests(author: str | None) -> set[str]:
    """Those under which a removal may have named this author. Earlier ones kept the spelling that was asked for."""
    if author is None:
        return set()
    spellings = (author, stand_in(author), person_key(author), author.upper(), author.title())
    return {*map(digest, spellings), person_key(author).removeprefix(STAND_IN)}


def rows_by(debate: Debate, authors: Iterable[str]) -> set[int]:
    """Of the authors as the user spells them."""
    keys = {key for author in authors for key in author_keys(author)}
    return {row for row, argument in enumerate(debate.arguments) if _person(argument) in keys}


def without_removed(debate: Debate, judgements: Judgements) -> Debate:
    return without_rows(debate, _removed_rows(debate, judgements))


def without_those_who_left(debates: Sequence[Debate], stored: Sequence[Issue]) -> list[Debate]:
    """Someone who was removed, and has no answer left in a survey, also stays out of questions that are new to them."""
    judgements = {issue.debate.name: issue.judgements for issue in stored}
    staying = [argument for issue in stored for argument in issue.debate.arguments]
    authors = {digest for each in judgements.values() for digest in each.removed_authors}
    if authors:
        authors -= {digest for author in {each.author for each in staying} for digest in author_digests(author)}
    removed = [_removed_rows(debate, judgements.get(debate.name, Judgements())) for debate in debates]
    beside = {key: some for each in judgements.values() for key, some in each.removed_beside.items()}
    dropped = {each.name: _removed_rows(each, _removed_with_question(each, debates, beside)) for each in debates}
    left = {respondent_of(debate.arguments[row]) for debate, rows in zip(debates, removed, strict=True) for row in rows}
    left |= {respondent_of(debate.arguments[row]) for debate in debates for row in dropped[debate.name]}
    stays = {(argument.id, argument.text) for argument in staying}  # In another home, its author has another stand-in.
    staying += [
        argument for debate in debates for argument in debate.arguments if (argument.id, argument.text) in stays
    ]
    left -= set(map(respondent_of, staying))

    def new_rows(debate: Debate) -> set[int]:
        theirs = {row for row, argument in enumerate(debate.arguments) if respondent_of(argument) in left}
        return theirs | dropped[debate.name] | _rows_of_authors(debate.arguments, authors)

    return [without_rows(debate, new_rows(debate) - rows) for debate, rows in zip(debates, removed, strict=True)]


def _removed_with_question(
    debate: Debate, debates: Sequence[Debate], beside: Mapping[str, Sequence[Removal]]
) -> Judgements:
    """From when the question was deleted. If its header has changed since, only the longer texts are known again."""
    keys = {each.name: each.name.removeprefix(each.part_of or "") for each in debates}
    lost = [each for key, some in beside.items() if key not in keys.values() for each in some if each.parts]
    return Judgements(removed=(*beside.get(keys[debate.name], ()), *lost))


def without_rows(debate: Debate, rows: Collection[int]) -> Debate:
    """With one note on all that were removed so far."""
    if not rows:
        return debate
    kept = tuple(argument for row, argument in enumerate(debate.arguments) if row not in rows)
    number = len(rows) + sum(int(each.values["number"]) for each in debate.notes if each.kind == "removed")
    ids = {argument.id for argument in kept}
    return replace(
        debate,
        arguments=kept,
        notes=(*(each for each in debate.notes if each.kind != "removed"), removal_note(number)),
        not_english=tuple(id for id in debate.not_english if id in ids),
        set_aside=tuple(id for id in debate.set_aside if id in ids),
    )


def removal_note(number: int) -> Note:
    says = "Removed on request, and so left out: {removed}."
    return note("removed", says, "reader", removed=count(number, "argument"), number=number)


def _removed_rows(debate: Debate, judgements: Judgements) -> set[int]:
    arguments, removals = debate.arguments, judgements.removed
    gone = _rows_of_authors(arguments, set(judgements.removed_authors))
    gone.update(_by_exact_text(arguments, [each for each in removals if each.person is None]))
    for removal in (each for each in removals if each.person):
        gone.update(_by_likeness(arguments, removal, gone))
    return gone


def _rows_of_authors(arguments: Sequence[Argument], digests: set[str]) -> set[int]:
    rows = enumerate(arguments if digests else ())
    return {row for row, each in rows if digests & (author_digests(each.author) | author_digests(each.identity))}


def _by_likeness(arguments: Sequence[Argument], removal: Removal, gone: Collection[int]) -> list[int]:
    """The row of the same person that is most like it, unless there are no more of those than had stayed."""
    unnamed = not any(each.author for each in arguments)

    def is_named(argument: Argument) -> bool:
        return removal.person in (digest(_person(argument)), argument.identity and digest(argument.identity))

    def is_theirs(argument: Argument) -> bool:
        nameless = removal.person == digest(None) and argument.id == removal.target.id
        # In another home an address has another stand-in. Then the id tells whose it is, or a text that no other had.
        same_text = removal.target.unique and digest(argument.text) == removal.target.text
        same = same_text or argument.id == removal.target.id
        moved = same and (argument.author or "").startswith(STAND_IN) and not any(map(is_named, arguments))
        return unnamed or nameless or is_named(argument) or moved

    rows = [
        row for row, each in enumerate(arguments) if row not in gone and _is_like(each, removal) and is_theirs(each)
    ]
    if not rows:
        return []

    def sameness(row: int) -> tuple[bool, bool]:
        return digest(arguments[row].text) == removal.target.text, arguments[row].id == removal.target.id

    best = max(reversed(rows), key=sameness)
    return [best] if len(rows) > removal.left or (all(sameness(best)) and not removal.target.id.isdecimal()) else []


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
        others = [row for row in finder.rows.get(text, ()) if row not in found]
        yield from others[min(removal.left for removal in some) :][: found.count(None)]


def _person(argument: Argument) -> str | None:
    return argument.author and person_key(argument.author)


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold())) or text
