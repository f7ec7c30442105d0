"""Which points the matcher is asked about: those found or kept, and the user's own."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from psvgraph.chat.model import ChatModel
from psvgraph.domain import USER, Debate, FoundPoint, Overrides, OwnPoint, Readings, digest, point_id
from psvgraph.language.detection import languages_of_labels
from psvgraph.stages.points.chat import word_points
from psvgraph.stages.points.matchers import Matchers
from psvgraph.stages.points.rewording import reword_point
from psvgraph.support import Progress, count

# From the most points that are wanted, those that are taken and the texts that were searched before, to new points.
Find = Callable[[int | None, Sequence[FoundPoint], Collection[str]], list[FoundPoint]]


@dataclass(frozen=True)
class PointChoice:
    """A `code_frame` takes the place of found points, and `own` ones come on top. `chat` may word those found.

    They are worded in the given `language`, or else in that of most answers.
    """

    code_frame: tuple[OwnPoint, ...] = ()
    own: tuple[OwnPoint, ...] = ()
    most: int | None = None
    chat: ChatModel | None = None
    language: str | None = None

    @property
    def given(self) -> list[OwnPoint]:
        """Both kinds, each once."""
        framed = {each.text for each in self.code_frame}
        return [*self.code_frame, *(each for each in self.own if each.text not in framed)]


@dataclass(frozen=True)
class Selection:
    """The matcher is asked about the `offered` points. The `idle` ones wait while a code frame takes their place.

    By their ids, some are there `on_request` of a judgement alone.
    """

    offered: list[FoundPoint]
    idle: list[FoundPoint]
    on_request: set[str]


def select_points(
    debate: Debate,
    matchers: Matchers,
    progress: Progress,
    choice: PointChoice,
    overrides: Overrides,
    earlier: Readings | None = None,
    searched: Collection[str] | None = None,
    find: Find | None = None,
) -> Selection:
    """The `earlier` points stay if the texts that were `searched` for them are given. Then only others are searched.

    Those that the user corrected stay in any case, with their topics. Something else may `find` points in the place
    of the local search.
    """
    written, keep = (
        {digest(argument.text) for argument in debate.arguments if not argument.confidential},
        searched is not None,
    )
    known = earlier.known_points if earlier else []
    held = {*overrides.pinned, *overrides.hidden, *(each.parent for each in known if each.id in overrides.pinned)}
    found = {each.id: each for each in known if each.id in held or (keep and each.source != USER)}
    for old in [each for each in found.values() if each.origin and each.origin not in written]:
        # Its author's text is gone or is not to be published, and so must their words be.
        others = [each.text for each in found.values() if each is not old]
        new = reword_point(old.text, matchers.for_points([old]), others, _quotes_of_makers(earlier, old.id))
        if reworded := _reworded(old, new, overrides, progress):
            found[old.id] = reworded
        else:
            del found[old.id]

    ids = {each.text: each.id for each in (*known, *found.values())}
    ids |= {each.wording: id for id, each in overrides.added.items()}

    def with_id(point: FoundPoint) -> FoundPoint:
        return replace(point, id=ids.setdefault(point.text, point_id(point.text, ids.values())))

    own = _with_languages(_own_points(choice, overrides, known, with_id), known, debate)
    given = {each.text for each in choice.given}
    requested = {each.point.id for each in earlier.points if each.on_request} if earlier else set()
    on_request = {each.id for each in own if each.text not in given} - (found.keys() - requested)
    if choice.code_frame:
        idle = [each for each in found.values() if all(each.id != other.id for other in own)]
        return Selection(own, idle, on_request)

    fresh: list[FoundPoint] = []
    room = None if choice.most is None else choice.most - len(found.keys() - {*overrides.hidden})
    if room is None or room > 0:
        taken = [*own, *found.values()]
        fresh = (find or matchers.find)(room, taken, searched or ())
        if choice.chat:
            fresh = word_points(choice.chat, debate, fresh, matchers, progress)
        used = {each.text for each in taken} | set(overrides.names)
        fresh = [with_id(each) for each in fresh if each.text not in used]
        fresh = [replace(each, parent=ids.get(each.parent or "")) for each in fresh]
    if keep and fresh:
        progress.note(f"The new answers bring {count(len(fresh), 'new point')}.")
    return Selection(list({each.id: each for each in (*found.values(), *fresh, *own)}.values()), [], on_request)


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


def _with_languages(points: Sequence[FoundPoint], known: Sequence[FoundPoint], debate: Debate) -> list[FoundPoint]:
    """A known wording keeps its language. New ones are told together, since one label says little."""
    codes = {each.text: each.language for each in known}
    new = [each.text for each in points if each.text not in codes]
    codes.update(zip(new, languages_of_labels(new, debate.languages), strict=True))
    return [replace(each, language=codes[each.text]) for each in points]


def _reworded(old: FoundPoint, new: FoundPoint | None, overrides: Overrides, progress: Progress) -> FoundPoint | None:
    """In the words of the `new` one, or else by the name that the user gave it. Nothing else about it changes."""
    shape = next((each for each in overrides.shapes.values() if old.id in each.ids), None)
    name = shape.name if shape and shape.id == old.id else None
    if not new and name:
        new = FoundPoint(name, "", source=USER, language=languages_of_labels([name])[0])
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
    return replace(old, text=new.text, origin=new.origin, source=new.source, language=new.language, unseen=unseen)


def _quotes_of_makers(readings: Readings | None, id: str) -> set[str]:
    columns = [each.column for each in readings.points if each.point.id == id] if readings else []
    return {quote for column in columns for row, quote in column.quotes.items() if column.counted_values[row] > 0}
