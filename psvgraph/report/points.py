"""The points in plain words, the same in the terminal and in the report."""

from collections.abc import Collection, Iterable

from psvgraph.domain import FOR, Analysis, CountedPoint
from psvgraph.report.wording import group_label, with_other_words
from psvgraph.support import count, listed

_MARKS = {"user": "the analyst's wording", "model": "model-written"}
_SURE = 0.8
_FEWEST_SHARING = 3
_MOSTLY = 2 / 3  # the share of a point's makers that makes it one side's


def no_points(analysis: Analysis) -> str | None:
    """Why there are none, if there are none."""
    if analysis.points:
        return None
    if not analysis.on_points.sought:
        return (
            f"{analysis.name!r} has no points, since it was stored before psvgraph found them. "
            "To get them, run `psvgraph analyze` on its file again."
        )
    if analysis.record.get("max_points") == 0 or analysis.corrections.points.dropped:
        return "By the user's choice, there are no points."
    return "The answers are too few to find points, or too unlike each other. Bring your own with --points or --point."


def sections(analysis: Analysis) -> list[tuple[str, list[tuple[int, CountedPoint]]]]:
    """The points with their numbers, under a title for the side that mostly makes them, where there are sides."""
    titles = {"pro": "Mostly from the pro side", "con": "Mostly from the con side", "both": "From both sides"}
    titles |= {"any": "", "rare": "Rare but distinct", "nobody": "Made by nobody"}
    found: dict[str, list[tuple[int, CountedPoint]]] = {key: [] for key in titles}
    for number, point in enumerate(analysis.points, start=1):
        found[_section(analysis, number - 1)].append((number, point))
    if found["pro"] or found["con"] or found["both"]:
        titles["any"] = "From people on neither side"
    return [(titles[key], some) for key, some in found.items() if some]


def marks(point: CountedPoint) -> list[str]:
    return [_MARKS[point.source]] if point.source in _MARKS else []


def by_group(analysis: Analysis, point: CountedPoint) -> str:
    """For example: "Con side 40 of 110, Pro side 1 of 126"."""
    tallies = sorted((each for each in point.groups if each.makes), key=lambda each: -each.makes / each.people)
    return "; ".join(f"{group_label(analysis.grouping, t.name)} {t.makes:,} of {t.people:,}" for t in tallies)


def left_over(analysis: Analysis) -> str:
    none, every = len(analysis.without_points), count(len(analysis.arguments), "answer")
    return f"{none:,} of {every} {'makes' if none == 1 else 'make'} none of these points."


def themes(analysis: Analysis) -> list[str]:
    """For example: "Cost (also price): points 2 and 7, by 41 people."."""
    return [
        f"{with_other_words(analysis.concepts[analysis.table.column[theme.concept]]).capitalize()}: points "
        f"{listed([str(analysis.point_table.column[text] + 1) for text in theme.points])}, by "
        f"{count(theme.people, 'person', 'people')}."
        for theme in analysis.themes
    ]


def sure_makers(analysis: Analysis, column: int, rows: Iterable[int]) -> int:
    """The people among those rows who plainly make a point. The model's doubtful guesses fall in every group alike."""
    table = analysis.point_table
    return len(
        {analysis.people[row] for row in rows if table.counted[row, column] and table.psv[row, column, FOR] >= _SURE}
    )


def is_shared(analysis: Analysis, column: int, names: Collection[str]) -> bool:
    """Whether, in each of these groups, a few plainly make a point, few deny it, and it has half the highest rate."""
    both = zip(analysis.points[column].groups, analysis.grouping.groups, strict=True)
    members = {tally: group.members for tally, group in both if tally.name in names}
    shares = [tally.makes / max(tally.people, 1) for tally in members]
    held = (sure_makers(analysis, column, rows) >= max(_FEWEST_SHARING, 2 * t.denies) for t, rows in members.items())
    return len(members) > 1 and all(held) and 2 * min(shares) >= max(shares)


def _section(analysis: Analysis, column: int) -> str:
    point = analysis.points[column]
    if point.rare or not point.people:
        return "rare" if point.people else "nobody"
    made = {side.name: side.makes for side in point.sides}
    if len(made) < 2 or not any(made.values()):
        return "any"
    sure = {
        side: sure_makers(analysis, column, (n for n, a in enumerate(analysis.arguments) if a.side == side))
        for side in made
    }
    mostly = (side for counts in (made, sure) for side in made if counts[side] >= _MOSTLY * sum(counts.values()) > 0)
    return next((side for side in mostly if made[side] == max(made.values())), "both")
