"""The bar chart of points, in which each bar has its sentence beside it."""

from psvgraph.report.blocks import BarChart
from psvgraph.report.english.pictures import WHO_COUNTED
from psvgraph.report.pictures.drawing import FAINT, MUTED, Dots, Lettering, Line, Picture, legend, wrapped

_SIDES = ("#0a66a8", "#d9782d")
_START, _LONGEST = 370, 180  # where the bars begin, and the length of the longest
_INDENT = 14


def colours(chart: BarChart) -> tuple[str, ...]:
    return (*_SIDES, FAINT) if chart.series[2:] else (MUTED, FAINT)[: len(chart.series)]


def draw(chart: BarChart, alone: bool) -> Picture:
    """One that stands `alone`, as on a slide, has its title and caption."""
    scale, top = _LONGEST / max(1, *(sum(bar.parts) for bar in chart.bars)), 0.0
    has_topics = any(bar.level == "topic" for bar in chart.bars)
    shapes: list[Line | Dots | Lettering] = []
    for bar in chart.bars:
        left, is_topic = _INDENT * (bar.level == "under"), bar.level == "topic"
        top += 5 * (has_topics and bar.level != "under")
        label = Lettering(
            left, top, wrapped(bar.text, 54 if is_topic else 61 if left else 64, 4), 0, 0, 10, bold=is_topic
        )
        middle, top, end = (top + label.box[3]) / 2, label.box[3] + (5 if has_topics else 9), float(_START)
        for part, colour in zip(bar.parts, colours(chart), strict=True):
            shapes.append(Line([(end, middle), (end := end + part * scale, middle)], colour, 8 if left else 13))
        shapes += [label, Lettering(end + 4, middle, str(bar.total), 0, size=10, bold=not left)]
        if bar.note:
            shapes.append(note := Lettering(left + _INDENT, top, wrapped(str(bar.note), 61, 4), 0, 0, 10))
            top = note.box[3] + 5
    used = [n for n in range(len(chart.series)) if chart.series[1:] and any(bar.parts[n] for bar in chart.bars)]
    shapes += legend(
        [(chart.series[n], Dots((6, 0), colours(chart)[n], 8, square=True)) for n in used], _START - 13, -14
    )
    if alone:
        shapes.append(Lettering(0, -28, wrapped(chart.title, 70, 4), 0, 1, size=13, bold=True))
        shapes.append(Lettering(0, top + 4, wrapped(f"{chart.caption} {WHO_COUNTED}", 110), 0, 0, 9, MUTED))
    return shapes
