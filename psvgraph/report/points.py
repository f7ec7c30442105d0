"""The points in plain words, and which of them a briefing leads with."""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import replace

from psvgraph.domain import Analysis, Basis, CountedPoint
from psvgraph.report.blocks import Bar, BarChart, Level, Linked, Number, Words, joined, say
from psvgraph.report.summary import Said, Summary
from psvgraph.support import Note, count, note, opening

SECTIONS = {
    "pro": "Mostly from the {}",
    "con": "Mostly from the {}",
    "both": "From both sides",
    "any": "From people on neither side",
    "rare": "Rare but distinct",
    "nobody": "Made by nobody",
}
MARKS = {"user": "the analyst's wording", "model": "model-written"}
BASES: dict[Basis, str] = {
    "model": "a model's reading",
    "taught": "taught",
    "estimated": "estimated",
    "checked": "checked in full",
}
WRITES_ABOUT = "writes about"  # what "makes" is called for a topic
_SLIGHT = ("rare", "nobody")
_UNDER_A_TOPIC, _OTHER_TOPICS = 2, 5
_EXAMPLE = 180  # characters
Sections = list[tuple[str, list[Said]]]


def no_points(analysis: Analysis) -> Note | None:
    """Why there are none, if there are none."""
    if analysis.points:
        return None
    if not analysis.points_sought:
        says = "{issue!r} has no points, since it was stored before psvgraph found them."
        return note(
            "no_points", says, detail="To get them, run `psvgraph analyze` on its file again.", issue=analysis.name
        )
    if analysis.record.get("max_points") == 0 or (analysis.corrections.points and analysis.corrections.points.dropped):
        return note("no_points", "By the user's choice, there are no points.")
    says = "The answers are too few to find points, or too unlike each other."
    return note("no_points", says, advice="Bring your own with {points} or {own_points}.")


def what_they_are(with_topics: bool) -> str:
    words = "is in the words of someone who makes it, unless it is marked otherwise."
    if not with_topics:
        return f"Each point {words}"
    return (
        "A topic is what people write about, whatever they think of it. It counts each person once, with all who make "
        f"a claim under it. A claim is what people say, and {words}"
    )


def who_decides(summaries: Sequence[Summary]) -> str:
    bases, models = {b for each in summaries for b in each.bases}, {m for each in summaries for m in each.read_by}
    if bases == {"checked"}:
        return "The analyst decided who is counted for each."
    which = f" ({', '.join(sorted(models))})" if models else ""
    checked = "" if bases <= {"model"} else ", but for the answers that were checked"
    return (
        f"A model decides who is counted for each{checked}{which}. It is best on short answers: on long ones it may "
        "count a passing remark, and it does not count who denies a claim."
    )


def section_of(point: CountedPoint) -> str:
    return "nobody" if not point.people else "rare" if point.rare else point.mostly or "any"


def by_side(points: Iterable[Said]) -> Sections:
    """Under a title for the side that mostly makes them, where there are sides."""
    found: dict[str, list[Said]] = {key: [] for key in SECTIONS}
    for point in points:
        found[point.section].append(point)
    titles = SECTIONS if found["pro"] or found["con"] or found["both"] else SECTIONS | {"any": ""}
    return [(titles[key].format(some[0].whose), some) for key, some in found.items() if some]


def flat(shown: Sections) -> list[Said]:
    return [point for _, some in shown for point in some]


def every_point(summary: Summary) -> Sections:
    """A topic holds the claims of both sides, so points go by side only where there are no topics."""
    return [("", summary.in_outline())] if summary.has_topics else by_side(summary.points)


def main_points(summary: Summary, most: int = 8) -> Sections:
    """About `most` of them, or fewer topics with two points under each.

    The main claims are always among them, whatever the size of their topics, since they tell what people say.
    """
    if not summary.has_topics:
        return main_claims(summary, most) or by_side(summary.points[:most])
    leading = flat(main_claims(summary, most // 2))
    common = sorted((p for p in summary.points if p.section not in _SLIGHT), key=lambda point: point.prominence)
    heads = {point.parent or point.number for point in leading}
    others = [point.number for point in common if not point.parent and point.number not in heads]
    heads.update(others[: max(most * 3 // 4 - len(heads), 0)])
    shown = heads | {point.number for point in leading}
    for head in heads:
        below = [point for point in common if point.parent == head]
        # The main claims first, and then the best of the other side, or the topic would seem to be one side's.
        first = [point for point in below if point in leading] or below[:1]
        rest = sorted(
            (p for p in below if p not in first), key=lambda p: {p.section, first[0].section} != {"pro", "con"}
        )
        shown.update(point.number for point in (first + rest)[:_UNDER_A_TOPIC])
    return [("", [point for point in summary.in_outline() if point.number in shown] or summary.in_outline()[:most])]


def main_claims(summary: Summary, most: int) -> Sections:
    """Each side gets as much room, so a small one is heard too.

    They are picked by those who plainly make them, since a vague point gathers many doubtful guesses.
    """
    found = by_side(point for point in summary.points if not point.is_topic and point.section not in _SLIGHT)

    def best(some: list[Said], room: int) -> list[Said]:
        return sorted(sorted(some, key=lambda point: point.prominence)[:room], key=lambda point: point.number)

    main = [(title, best(some, most // min(len(found), 2))) for title, some in found[:2]]
    last = max((point.number for _, some in main for point in some), default=0)
    others = [(title, [point for point in best(some, most // 4) if point.number < last]) for title, some in found[2:]]
    return [(title, some) for title, some in main + others if some]


def chart(summary: Summary, shown: Sections, numbered: bool = False) -> BarChart:
    """A bar is split by side or else, if it is known, by how plainly people make the point.

    A topic and its only claim are one bar, unless each needs its number. A topic with no claim has a quote.
    """
    first, points = summary.points[0], flat(shown)
    if first.sides:
        series = (*(opening(summary.side_names[side]) for side in first.sides), "No side")
    else:
        series = ("People",) if first.plainly is None else ("Plainly", "Probably")
    below = {topic.number: [p for p in points if p.parent == topic.number] for topic in points if topic.is_topic}
    alone = {
        number: some[0]
        for number, some in below.items()
        if len(some) == 1 and not (numbered or some[0].is_topic) and summary.points[number - 1].people is not None
    }

    def bar(title: str, point: Said) -> Bar:
        parts = list(point.sides.values()) or ([] if point.plainly is None else [point.plainly])
        text = f"{point.number}. {marked(summary, point)}" if numbered else marked(summary, point)
        text += _side(point) if summary.is_public else ""  # Its bar cannot show the sides.
        if point.size.within and sum(parts) > (point.size.value or 0):  # The parts are of those who were found.
            parts = [part * (point.size.value or 0) // sum(parts) for part in parts]
        rest = max((point.size.value or 0) - sum(parts), 0)
        note: Words = ""
        if point.number in alone:
            note = _of_them(summary, point, alone[point.number])
        elif point.is_topic and point.quotes and not below[point.number]:
            quote, _, place, language = point.quotes[0]
            place = ", ".join(filter(None, [place, summary.in_language(language)]))
            note = f"For example: “{cut(quote, _EXAMPLE)}”{f' ({place})' if place else ''}"
        if remarks := [each.note for each in (point, alone.get(point.number)) if each and each.note]:
            note = joined(". " if point.number in alone else " ", [*filter(None, [note]), noted(" ".join(remarks))])
        return Bar(
            text,
            size_with_share(summary, point),
            tuple(round(point.weighed(part)) for part in (*parts, rest)),
            title,
            level(point),
            note,
        )

    bars = [bar(title, point) for title, some in shown for point in some if point.parent not in alone]
    return BarChart(summary.title, _caption(summary, points, "Plainly" in series), series, bars)


def other_topics(summary: Summary, shown: Sections) -> Words | None:
    """The largest of those that a briefing has no room for."""
    seen = {point.number for point in flat(shown)}
    others = [p for p in summary.points if p.is_topic and not (p.parent or p.number in seen or p.section in _SLIGHT)]
    names = joined("; ", [sized(point) for point in others[:_OTHER_TOPICS]])
    return say("Also written about: {names}.", names=names) if others else None


def _caption(summary: Summary, shown: Sequence[Said], by_sureness: bool) -> str:
    everyone, sizes = summary.points[0].makers.total.people, []
    base = "" if everyone is None else f", of {everyone:,}"
    caption = f"People who make each point{base}. An answer can make several."
    if summary.has_topics:
        claims = "" if all(point.is_topic for point in summary.points) else " and who make each “claim”"
        caption = f"People who write about each topic{claims}{base}. An answer can count for several."
    if summary.weighting:
        caption += " The shares are weighted."
    if by_sureness:
        caption += " The model is sure of those counted as “plainly”."
    for is_topic, noun in ((True, "topic"), (False, "claim" if summary.has_topics else "point")):
        some, every = (sum(point.is_topic == is_topic for point in points) for points in (shown, summary.points))
        sizes += [f"{some} of {count(every, noun)}"] if every else []
    return f"{caption} These are {' and '.join(sizes)}." if len(shown) < len(summary.points) else caption


def _of_them(summary: Summary, topic: Said, claim: Said) -> Words:
    some = "Some" if claim.people is None else str(claim.size).capitalize()
    if claim.people is not None and claim.people == topic.people and not (claim.size.within or topic.size.within):
        some = "All"
    of_them = "" if claim.size.within or topic.size.within else " of them"
    verb, side = "says" if some == "1" else "say", "" if claim.section == "both" else _side(claim)
    return Linked(f"{some}{of_them} {verb} {marked(summary, claim)}{side}", {"point": claim.text})


def _side(point: Said) -> str:
    return (
        f" ({SECTIONS[point.section].lower().format(point.whose)})" if point.section in ("pro", "con", "both") else ""
    )


def level(point: Said) -> Level:
    return "under" if point.parent else "topic" if point.is_topic else ""


def named(point: Said) -> str:
    """As it stands in a sentence. Nobody said a topic's label, so it has no quotation marks."""
    return point.text if point.is_topic else f"“{point.text}”"


def size_with_share(summary: Summary, point: Said) -> Number:
    """Only a weighted share is given, since the count does not tell it."""
    return replace(point.size, share=point.makers.share(None)) if summary.weighting else point.size


def sized(point: Said) -> Linked:
    mark = "" if point.basis == "model" else f", {BASES[point.basis]}"
    size = "" if point.people is None else f", {point.size}" if point.size.within else f" ({point.size}{mark})"
    return Linked(named(point) + size, {"point": point.text})


def noted(note: str) -> str:
    return f"The analyst's note: {note}"


def count_in_words(point: CountedPoint) -> str:
    """With what it rests on."""
    checks = count(point.checks, "check")
    if (estimate := point.estimate) and point.basis == "estimated":
        size = Number(estimate.count, within=(estimate.low, estimate.high))
        return f"{size} people, estimated from {checks}, with {point.people:,} counted so far"
    after = f", after {checks}" if point.checks and point.basis != "checked" else ""
    return f"{count(point.people, 'person', 'people')}, {BASES[point.basis]}{after}"


def marked(summary: Summary, point: Said) -> str:
    """As it stands in a list, where a claim needs its quotation marks only beside topics."""
    marks = [*filter(None, [MARKS.get(point.source)]), *(["rare"] if point.section == "rare" else [])]
    marks += [] if point.basis == "model" else [BASES[point.basis]]
    text = named(point) if summary.has_topics else point.text
    return f"{text} ({', '.join(marks)})" if marks else text


def with_size(text: str, size: Number) -> str:
    if size.value is None:
        return text
    people = f"{size} people" if size.within else count(size.value, "person", "people")
    return f"{text}: {people}" if size.within or text.endswith(")") else f"{text} ({people})"


def cut(text: str, most: int) -> str:
    """At the end of a word, unless its first word is too long."""
    short = textwrap.shorten(text, most, placeholder=" …")
    return f"{text[: most - 1]}…" if short == "…" else short
