"""Which points the matcher is asked about: those found or kept, and the user's own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from psvgraph.chat.model import ChatModel
from psvgraph.domain import Debate, FoundPoint, Overrides, Side, Stances, digest
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.stages.points.chat import word_points
from psvgraph.stages.points.finder import FEWEST_MAKERS, find_points, reword_point
from psvgraph.stages.points.sample import voices_in
from psvgraph.support import Progress

USER = "user"
# This many times the makers, in number and as a share. Less could be a point that both sides share.
_OUTDONE = 2


@dataclass(frozen=True)
class PointChoice:
    """A `code_frame` takes the place of found points, and `own` ones come on top. `chat` may word those found."""

    code_frame: tuple[str, ...] = ()
    own: tuple[str, ...] = ()
    most: int | None = None
    chat: ChatModel | None = None


@dataclass(frozen=True)
class Selection:
    """`known` has every wording that the `overrides` may name, with whose words it is. Not all are `offered`.

    The `fresh` ones were found in this run.
    """

    offered: dict[str, FoundPoint]
    known: list[FoundPoint]
    overrides: Overrides
    fresh: set[str]


def select_points(
    debate: Debate,
    parsed: Sequence[ParsedText],
    copies: Sequence[Sequence[int]],
    choice: PointChoice,
    overrides: Overrides,
    earlier: Sequence[FoundPoint],
    keep: bool,
    embedder: Embedder,
    progress: Progress,
) -> Selection:
    """The `earlier` points stay if told to `keep` them. Those that the user corrected stay in any case."""
    written, rows = {digest(argument.text) for argument in debate.arguments}, originals(len(parsed), copies)
    debate, parsed = replace(debate, arguments=tuple(debate.arguments[r] for r in rows)), [parsed[r] for r in rows]
    held = {*overrides.pinned, *overrides.dropped}
    found = {p.text: p for p in earlier if p.text in held or (keep and p.source != USER)}
    for old in [p for p in found.values() if p.source != USER and p.origin not in written]:
        # Its author's text is gone, and so must their words be.
        del found[old.text]
        if new := reword_point(old.text, debate, parsed, embedder, list(found)):
            new = replace(new, rare=old.rare)
        elif other := _other_name(old.text, overrides):
            new = FoundPoint(other, "", source=USER)
        found.update({new.text: found.get(new.text, new)} if new else {})
        overrides = _substituted(overrides, old.text, new.text if new else None)
    own = [*choice.code_frame, *choice.own, *overrides.added]
    new_ones: set[str] = set()
    room = None if choice.most is None else choice.most - sum(text not in overrides.dropped for text in found)
    if not (keep or choice.code_frame) and (room is None or room > 0):
        fresh = find_points(debate, parsed, embedder, room, [*own, *found, *overrides.names.values()], progress)
        if choice.chat:
            fresh = word_points(choice.chat, debate, parsed, fresh, embedder, progress)
        new_ones = {each.text for each in fresh} - {*found, *own}
        found = {each.text: each for each in fresh} | found
    users = {text: FoundPoint(text, "", source=USER) for text in own}
    offered = users if choice.code_frame else found | users
    offered = {text: each for text, each in offered.items() if text not in overrides.dropped}
    return Selection(offered, list((users | found).values()), overrides, new_ones)


def confirmed(selection: Selection, said: Stances, debate: Debate) -> tuple[Selection, Stances]:
    """A point that was just found goes if the matcher counts too few for it, or plainly misreads it."""
    voices = list(zip(voices_in(debate), (each.side for each in debate.arguments), strict=True))
    sizes = Counter(side for _, side in set(voices))
    written = {(digest(each.text), each.side) for each in debate.arguments}

    def holds(text: str) -> bool:
        makers = {voice for voice, each in zip(voices, said[text], strict=True) if each.value > 0}
        by_side, origin = Counter(side for _, side in makers), selection.offered[text].origin
        misread = all(_is_misread(side, by_side, sizes) for each, side in written if each == origin)
        return len({voice for voice, _ in makers}) >= FEWEST_MAKERS and not misread

    gone = {text for text in selection.fresh & said.keys() if not holds(text)}
    offered = {text: each for text, each in selection.offered.items() if text not in gone}
    known = [each for each in selection.known if each.text not in gone]
    return replace(selection, offered=offered, known=known), {text: said[text] for text in offered}


def _is_misread(own: Side | None, makers: Counter[Side | None], sizes: Counter[Side | None]) -> bool:
    """A wording comes from the side that its gathering leans to, so the other side should not far outdo that one."""
    return own is not None and any(
        makers[other] >= _OUTDONE * makers[own] * max(1, sizes[other] / sizes[own])
        for other in makers.keys() - {own, None}
    )


def originals(arguments: int, copies: Sequence[Sequence[int]]) -> list[int]:
    """The rows of all arguments but the copies of another."""
    return sorted(set(range(arguments)) - {row for rows in copies for row in rows[1:]})


def _other_name(old: str, overrides: Overrides) -> str | None:
    """A wording that was merged with this one, or else the name that the user gave it."""
    name = overrides.names.get(old, old)
    return next((each for each in (*overrides.wordings(name), name) if each != old), None)


def _substituted(overrides: Overrides, old: str, new: str | None) -> Overrides:
    """With another wording in the place of this one, or with no trace of it."""

    def swap(text: str) -> str:
        return (new or "") if text == old else text

    return Overrides(
        overrides.added,
        [swap(text) for text in overrides.dropped if swap(text)],
        {swap(wording): swap(name) for wording, name in overrides.names.items() if swap(wording)},
        [replace(each, concept=swap(each.concept)) for each in overrides.stances if swap(each.concept)],
    )
