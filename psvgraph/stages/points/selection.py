"""Which points the matcher is asked about: those found or kept, and the user's own."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from psvgraph.chat.model import ChatModel
from psvgraph.domain import USER, Debate, FoundPoint, Overrides, OwnPoint, Readings, Side, Stances, digest, point_id
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.stages.points.chat import word_points
from psvgraph.stages.points.finder import FEWEST_MAKERS, find_points, reword_point
from psvgraph.stages.points.sample import voices_in
from psvgraph.support import Progress

# This many times the makers, in number and as a share. Less could be a point that both sides share.
_OUTDONE = 2


@dataclass(frozen=True)
class PointChoice:
    """A `code_frame` takes the place of found points, and `own` ones come on top. `chat` may word those found."""

    code_frame: tuple[OwnPoint, ...] = ()
    own: tuple[OwnPoint, ...] = ()
    most: int | None = None
    chat: ChatModel | None = None

    @property
    def given(self) -> list[OwnPoint]:
        """Both kinds, each once."""
        framed = {each.text for each in self.code_frame}
        return [*self.code_frame, *(each for each in self.own if each.text not in framed)]


@dataclass(frozen=True)
class Selection:
    """The matcher is asked about the `offered` points. The `idle` ones wait while a code frame takes their place.

    By their ids, some are `fresh` from this run, and some are there `on_request` of a judgement alone.
    """

    offered: list[FoundPoint]
    idle: list[FoundPoint]
    fresh: set[str]
    on_request: set[str]


def select_points(
    debate: Debate,
    parsed: Sequence[ParsedText],
    copies: Sequence[Sequence[int]],
    embedder: Embedder,
    progress: Progress,
    choice: PointChoice,
    overrides: Overrides,
    earlier: Readings | None = None,
    keep: bool = False,
) -> Selection:
    """The `earlier` points stay if told to `keep` them. Those that the user corrected stay, with their topics."""
    written, rows = {digest(argument.text) for argument in debate.arguments}, originals(len(parsed), copies)
    debate, parsed = replace(debate, arguments=tuple(debate.arguments[r] for r in rows)), [parsed[r] for r in rows]
    known = earlier.known_points if earlier else []
    held = {*overrides.pinned, *overrides.hidden, *(each.parent for each in known if each.id in overrides.pinned)}
    found = {each.id: each for each in known if each.id in held or (keep and each.source != USER)}
    for old in [each for each in found.values() if each.origin and each.origin not in written]:
        # Its author's text is gone, and so must their words be.
        others = [each.text for each in found.values() if each is not old]
        new = reword_point(old.text, debate, parsed, embedder, others, _quotes_of_makers(earlier, old.id))
        if reworded := _reworded(old, new, overrides, progress):
            found[old.id] = reworded
        else:
            del found[old.id]

    ids = {each.text: each.id for each in (*known, *found.values())}
    ids |= {each.wording: id for id, each in overrides.added.items()}

    def with_id(point: FoundPoint) -> FoundPoint:
        return replace(point, id=ids.setdefault(point.text, point_id(point.text, ids.values())))

    own = _own_points(choice, overrides, known, with_id)
    given = {each.text for each in choice.given}
    requested = {each.point.id for each in earlier.points if each.on_request} if earlier else set()
    on_request = {each.id for each in own if each.text not in given} - (found.keys() - requested)
    if choice.code_frame:
        idle = [each for each in found.values() if all(each.id != other.id for other in own)]
        return Selection(own, idle, set(), on_request)

    fresh: list[FoundPoint] = []
    room = None if choice.most is None else choice.most - len(found.keys() - {*overrides.hidden})
    if not keep and (room is None or room > 0):
        taken = [*(each.text for each in (*own, *found.values())), *overrides.names]
        fresh = find_points(debate, parsed, embedder, room, taken, progress)
        if choice.chat:
            fresh = word_points(choice.chat, debate, parsed, fresh, embedder, progress)
        fresh = [with_id(each) for each in fresh if each.text not in taken]
    offered = {each.id: each for each in (*fresh, *found.values(), *own)}
    return Selection(list(offered.values()), [], {each.id for each in fresh}, on_request)


def _own_points(
    choice: PointChoice, overrides: Overrides, known: Sequence[FoundPoint], with_id: Callable[[FoundPoint], FoundPoint]
) -> list[FoundPoint]:
    """Those that were given to the run or added by a correction. One that stands in for a found one takes its place."""
    points = {each.text: each for each in choice.given}
    for added in overrides.added.values():
        points.setdefault(added.wording, OwnPoint(added.wording, added.read_as))
    ids = {text: with_id(FoundPoint(text, "")).id for text in points}
    stood = {each.id: each.parent for each in known if not choice.code_frame and each.parent not in ids.values()}
    return [
        FoundPoint(
            text=text,
            origin="",
            source=USER,
            id=ids[text],
            kind=each.kind,
            parent=ids.get(each.parent) if each.parent else stood.get(ids[text]),
            description=each.description,
            examples=each.examples,
        )
        for text, each in points.items()
    ]


def _reworded(old: FoundPoint, new: FoundPoint | None, overrides: Overrides, progress: Progress) -> FoundPoint | None:
    """In the words of the `new` one, or else by the name that the user gave it. Nothing else about it changes."""
    shape = next((each for each in overrides.shapes.values() if old.id in each.ids), None)
    name = shape.name if shape and shape.id == old.id else None
    if not new and name:
        new = FoundPoint(name, "", source=USER)
    if not new:
        progress.note("A point is gone with the answer that worded it, since no other answer words it.")
        return None
    is_aside = old.id in overrides.hidden or bool(shape and shape.id != old.id)
    if is_aside:
        progress.note("A point that you had dropped or merged was reworded, since the answer that worded it is gone.")
    else:
        now = f"It keeps your name for it, “{name}”" if name else f"It now reads “{new.text}”"
        progress.note(f"A point was reworded, since the answer that worded it is gone. {now}.")
    unseen = is_aside or bool(name and name != new.text)
    return replace(old, text=new.text, origin=new.origin, source=new.source, unseen=unseen)


def _quotes_of_makers(readings: Readings | None, id: str) -> set[str]:
    columns = [each.column for each in readings.points if each.point.id == id] if readings else []
    return {quote for column in columns for row, quote in column.quotes.items() if column.counted_values[row] > 0}


def confirmed(selection: Selection, said: Stances, debate: Debate) -> Selection:
    """A point that was just found goes if the matcher counts too few for it, or plainly misreads it."""
    voices = list(zip(voices_in(debate), (each.side for each in debate.arguments), strict=True))
    sizes = Counter(side for _, side in set(voices))
    written = {(digest(each.text), each.side) for each in debate.arguments}

    def holds(point: FoundPoint) -> bool:
        makers = {voice for voice, each in zip(voices, said[point.text], strict=True) if each.value > 0}
        by_side = Counter(side for _, side in makers)
        misread = all(_is_misread(side, by_side, sizes) for origin, side in written if origin == point.origin)
        return len({voice for voice, _ in makers}) >= FEWEST_MAKERS and not misread

    return replace(selection, offered=[p for p in selection.offered if p.id not in selection.fresh or holds(p)])


def _is_misread(own: Side | None, makers: Counter[Side | None], sizes: Counter[Side | None]) -> bool:
    """A wording comes from the side that its gathering leans to, so the other side should not far outdo that one."""
    return own is not None and any(
        makers[other] >= _OUTDONE * makers[own] * max(1, sizes[other] / sizes[own])
        for other in makers.keys() - {own, None}
    )


def originals(arguments: int, copies: Sequence[Sequence[int]]) -> list[int]:
    """The rows of all arguments but the copies of another."""
    return sorted(set(range(arguments)) - {row for rows in copies for row in rows[1:]})
