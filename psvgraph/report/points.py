"""The points in plain words, and which of them a briefing leads with."""

from collections.abc import Iterable

from psvgraph.domain import Analysis, CountedPoint
from psvgraph.report.blocks import Bar, BarChart, Linked, Number
from psvgraph.report.summary import Said, Summary
from psvgraph.support import Note, count, note

SECTIONS = {
    "pro": "Mostly from the pro side",
    "con": "Mostly from the con side",
    "both": "From both sides",
    "any": "From people on neither side",
    "rare": "Rare but distinct",
    "nobody": "Made by nobody",
}
MARKS = {"user": "the analyst's wording", "model": "model-written"}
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


def section_of(point: CountedPoint) -> str:
    return "nobody" if not point.people else "rare" if point.rare else point.mostly or "any"


def sections(points: Iterable[Said]) -> Sections:
    """Under a title for the side that mostly makes them, where there are sides."""
    found: dict[str, list[Said]] = {key: [] for key in SECTIONS}
    for point in points:
        found[point.section].append(point)
    titles = SECTIONS if found["pro"] or found["con"] or found["both"] else SECTIONS | {"any": ""}
    return [(titles[key], some) for key, some in found.items() if some]


def main_points(summary: Summary, most: int = 8) -> Sections:
    """About `most` of them. Each side gets as much room, so a small one is heard too.

    They are picked by those who plainly make them, since a vague point gathers many doubtful guesses.
    """
    found = sections(point for point in summary.points if point.section not in ("rare", "nobody"))

    def best(some: list[Said], room: int) -> list[Said]:
        return sorted(sorted(some, key=lambda point: point.prominence)[:room], key=lambda point: point.number)

    main = [(title, best(some, most // min(len(found), 2))) for title, some in found[:2]]
    last = max((point.number for _, some in main for point in some), default=0)
    others = [(title, [point for point in best(some, most // 4) if point.number < last]) for title, some in found[2:]]
    return [(title, some) for title, some in main + others if some] or sections(summary.points[:most])


def chart(summary: Summary, shown: Sections, numbered: bool = False) -> BarChart:
    """A bar is split by side or else, if it is known, by how plainly people make the point."""
    first = summary.points[0]
    if first.sides:
        series = (*(f"{side.capitalize()} side" for side in first.sides), "No side")
    else:
        series = ("People",) if first.plainly is None else ("Plainly", "Probably")

    def bar(title: str, point: Said) -> Bar:
        parts = list(point.sides.values()) or ([] if point.plainly is None else [point.plainly])
        text = f"{point.number}. {marked(point)}" if numbered else marked(point)
        if summary.is_public and point.section in ("pro", "con", "both"):  # Its bar cannot show the sides.
            text += f" ({title.lower()})"
        rest = max((point.people or 0) - sum(parts), 0)
        return Bar(text, Number(point.people, {"point": point.text}), (*parts, rest), title)

    bars = [bar(title, point) for title, some in shown for point in some]
    base = "" if first.makers.total.people is None else f", of {first.makers.total.people:,}"
    caption = f"People who make each point{base}. An answer can make several."
    if "Plainly" in series:
        caption += " The model is sure of those who make it plainly."
    if len(bars) < len(summary.points):
        caption += f" These are {len(bars)} of {len(summary.points)} points."
    return BarChart(summary.title, caption, series, bars)


def marked(point: Said) -> str:
    marks = [*filter(None, [MARKS.get(point.source)]), *(["rare"] if point.section == "rare" else [])]
    return f"{point.text} ({', '.join(marks)})" if marks else point.text


def with_size(text: str, people: int | None) -> str:
    return text if people is None else f"{text} ({count(people, 'person', 'people')})"


def left_over(summary: Summary) -> Linked | None:
    if summary.pointless is None or not summary.points:
        return None
    everyone = count(summary.points[0].makers.total.people or 0, "person", "people")
    makes = "makes" if summary.pointless == 1 else "make"
    return Linked(f"{summary.pointless:,} of {everyone} {makes} none of the points.", {"point": None})
