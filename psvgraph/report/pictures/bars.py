"""The bar chart of points, in which each bar has its sentence beside it."""

import textwrap

import numpy as np
from matplotlib.figure import Figure

from psvgraph.report.blocks import BarChart
from psvgraph.report.pictures.drawing import FAINT, MUTED
from psvgraph.support import xml_text

_SIDES = ("#0a66a8", "#d9782d")
_LINE, _INCHES = 64, 8.0  # characters of a sentence, and the chart's width


def colours(chart: BarChart) -> tuple[str, ...]:
    return (*_SIDES, FAINT) if chart.series[2:] else (MUTED, FAINT)[: len(chart.series)]


def draw(chart: BarChart, alone: bool) -> Figure:
    """One that stands `alone`, as on a slide, has its title and caption."""
    texts = [textwrap.fill(xml_text(bar.text), _LINE, max_lines=4, placeholder=" …") for bar in chart.bars]
    heights = np.array([text.count("\n") + 1.75 for text in texts])
    places = -(np.cumsum(heights) - heights / 2)
    figure = Figure(figsize=(_INCHES, 0.165 * heights.sum()))
    axes = figure.add_axes((0.63, 0, 0.37, 1))
    left = np.zeros(len(texts))
    for n, (name, colour) in enumerate(zip(chart.series, colours(chart), strict=True)):
        if (parts := np.array([bar.parts[n] for bar in chart.bars])).any():
            axes.barh(places, parts, 1.1, left, color=colour, label=name)
            left += parts
    for place, end, text, bar in zip(places, left, texts, chart.bars, strict=True):
        figure.text(0, 1 + place / heights.sum(), text, va="center", size=10)
        axes.annotate(
            str(bar.total), (end, place), (4, 0), textcoords="offset points", va="center", weight="bold", size=10
        )
    axes.set(xlim=(0, 1.2 * max(left.max(), 1)), ylim=(-heights.sum(), 0))
    axes.axis("off")
    if chart.series[1:] and left.any():
        axes.legend(
            loc="lower left", bbox_to_anchor=(0, 1), ncols=3, fontsize=9, borderpad=0, handlelength=1, columnspacing=1
        )
    if alone:
        above, below = (inches / figure.get_figheight() for inches in (0.4, 0.15))
        figure.text(
            0, 1 + above, textwrap.fill(xml_text(chart.title), 70, max_lines=4), size=13, weight="bold", va="bottom"
        )
        figure.text(0, -below, f"{chart.caption} A model did the counting.", size=9, color=MUTED, va="top")
    return figure
