"""Which points a briefing leads with, and their chart."""

import textwrap
from collections.abc import Iterable
from dataclasses import replace

from psvgraph.domain import CountedPoint
from psvgraph.report.blocks import Bar, BarChart, Level, Number, Words, joined
from psvgraph.report.english import points as words
from psvgraph.report.english.numbers import size_of
from psvgraph.report.english.points import SECTIONS
from psvgraph.report.summary import Said, Summary

_SLIGHT = ("rare", "nobody")
_UNDER_A_TOPIC, _OTHER_TOPICS = 2, 5
_EXAMPLE = 180  # characters
Sections = list[tuple[str, list[Said]]]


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
    points = flat(shown)
    below = {topic.number: [p for p in points if p.parent == topic.number] for topic in points if topic.is_topic}
    alone = {
        number: some[0]
        for number, some in below.items()
        if len(some) == 1 and not (numbered or some[0].is_topic) and summary.points[number - 1].people is not None
    }

    def bar(title: str, point: Said) -> Bar:
        parts = list(point.sides.values()) or ([] if point.plainly is None else [point.plainly])
        text = f"{point.number}. {words.marked(summary, point)}" if numbered else words.marked(summary, point)
        text += words.mostly_from(point) if summary.is_public else ""  # Its bar cannot show the sides.
        size = size_of(point)
        if size.within and sum(parts) > (size.value or 0):  # The parts are of those who were found.
            parts = [part * (size.value or 0) // sum(parts) for part in parts]
        rest = max((size.value or 0) - sum(parts), 0)
        note: Words = ""
        if point.number in alone:
            note = words.with_its_claim(summary, point, alone[point.number])
        elif point.is_topic and point.quotes and not below[point.number]:
            quote = point.quotes[0]
            note = words.for_example(summary, quote._replace(text=cut(quote.text, _EXAMPLE)))
        if remarks := [each.note for each in (point, alone.get(point.number)) if each and each.note]:
            noted = words.noted(" ".join(remarks))
            note = joined(". " if point.number in alone else " ", [*filter(None, [note]), noted])
        return Bar(
            text,
            size_with_share(summary, point),
            tuple(round(point.weighed(part)) for part in (*parts, rest)),
            title,
            level(point),
            note,
        )

    bars = [bar(title, point) for title, some in shown for point in some if point.parent not in alone]
    return BarChart(summary.title, words.chart_caption(summary, points), words.series(summary), bars)


def other_topics(summary: Summary, shown: Sections) -> Words | None:
    """The largest of those that a briefing has no room for."""
    seen = {point.number for point in flat(shown)}
    others = [p for p in summary.points if p.is_topic and not (p.parent or p.number in seen or p.section in _SLIGHT)]
    return words.also_written_about(others[:_OTHER_TOPICS]) if others else None


def level(point: Said) -> Level:
    return "under" if point.parent else "topic" if point.is_topic else ""


def size_with_share(summary: Summary, point: Said) -> Number:
    """Only a weighted share is given, since the count does not tell it."""
    size = size_of(point)
    return replace(size, share=point.makers.share(None)) if summary.weighting else size


def cut(text: str, most: int) -> str:
    """At the end of a word, unless its first word is too long."""
    short = textwrap.shorten(text, most, placeholder=" …")
    return f"{text[: most - 1]}…" if short == "…" else short
