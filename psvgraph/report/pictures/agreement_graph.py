"""The stakeholder agreement graph: groups on a circle, joined by what they share and dispute."""

import textwrap

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.typing import LineStyleType
from numpy.typing import NDArray

from psvgraph.domain import Analysis
from psvgraph.report import relations
from psvgraph.report.pictures.drawing import DIFFERENT, DISPUTED, FAINT, INK, MUTED, SHARED, WIDTH_INCHES
from psvgraph.support import prose, xml_text

_MOST_WITH_DETAIL = 7  # With more groups, counts on the edges and edges that say nothing are only clutter.
_STYLES: dict[str, tuple[str, LineStyleType]] = {
    "shared": (SHARED, "-"),
    "divides": (DISPUTED, (0, (2.2, 1))),
    "differences": (DIFFERENT, (0, (4, 1, 1, 1))),
    "accepted by vote": (SHARED, (0, (1, 1))),
    "divided by vote": (DISPUTED, (0, (1, 1))),
    "nothing clear": (FAINT, ":"),
}
Place = NDArray[np.float64]


def pair_target(index: int) -> str:
    """Where a click on an edge of `analysis.pairs[index]` leads."""
    return f"#pair-{index}"


def draw(analysis: Analysis, linked: bool) -> Figure:
    """It is `linked` for the page, which gives it a heading. Otherwise it has a title of its own."""
    groups = analysis.grouping.groups
    figure = Figure(figsize=(WIDTH_INCHES, WIDTH_INCHES * (0.5 if len(groups) <= 2 else 0.9)))
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set(
        xlim=(-1.35, 1.35),
        ylim=(-0.67, 0.67) if len(groups) <= 2 else (-1.25 if len(groups) > 3 else -1, 1.25),
        aspect="equal",
    )
    axes.set_axis_off()
    start = np.pi if len(groups) <= 2 else np.pi / 2 + (np.pi / len(groups) if len(groups) % 2 == 0 else 0)
    angles = start - 2 * np.pi * np.arange(len(groups)) / len(groups)
    places = {group.name: np.array([np.cos(a), np.sin(a)]) for group, a in zip(groups, angles, strict=True)}
    kinds = _draw_edges(axes, analysis, places, linked)
    _draw_groups(axes, analysis, places)
    keys = [
        Line2D([], [], color=_STYLES[k][0], linestyle=_STYLES[k][1], linewidth=3, label=k)
        for k in _STYLES
        if k in kinds
    ]
    if keys:
        low = -0.02 if len(groups) <= 2 else -0.04
        figure.legend(
            handles=keys,
            loc="upper center",
            bbox_to_anchor=(0.5, low),
            ncols=3,
            fontsize=10,
            columnspacing=1.2,
        )
    if not linked:
        question = textwrap.fill(xml_text(analysis.question or analysis.name), 52, max_lines=3, placeholder="…")
        figure.text(0.5, 1.1, f"Who agrees with whom\n{question}", ha="center", va="bottom", weight="bold")
    return figure


def _draw_edges(axes: Axes, analysis: Analysis, places: dict[str, Place], linked: bool) -> set[str]:
    detailed = len(places) <= _MOST_WITH_DETAIL
    sizes = [relations.edge_sizes(pair).values() for pair in analysis.pairs]
    most = max([1, *map(max, sizes)])
    drawn = set()
    for index, pair in enumerate(analysis.pairs):
        counts = dict(zip(_STYLES, sizes[index], strict=False))
        edges = {kind: count for kind, count in counts.items() if count}
        if pair.a == pair.b or not (edges or detailed):
            continue
        a, b = places[pair.a], places[pair.b]
        examples = {"shared": relations.both_make(analysis, pair), "differences": relations.differ_on(analysis, pair)}
        bend = 0.25 if len(places) == 2 else 0.09
        for offset, (kind, count) in zip(
            np.linspace(bend, -bend, len(edges)) * min(len(edges) / 2, 1.7) if len(edges) > 1 else (0,),
            (edges or {"nothing clear": 0}).items(),
            strict=True,
        ):
            curve = _curve(a, b, offset)
            color, dashes = _STYLES[kind]
            width = 1.5 + (6 if detailed else 2) * count / most
            axes.plot(*curve.T, color=color, linestyle=dashes, linewidth=width, zorder=1)
            if len(places) == 2 and (named := examples.get(kind)):
                _name_edge(axes, curve[len(curve) // 2], count, named[0].text, color)
            elif count and detailed:
                # Away from the middle, where long edges cross.
                spot = curve[len(curve) // 2 if len(places) <= 3 or np.dot(a, b) > -0.1 else len(curve) * 3 // 10]
                box = {"boxstyle": "circle,pad=0.22", "facecolor": "white", "edgecolor": color}
                axes.text(
                    spot[0],
                    spot[1],
                    str(count),
                    ha="center",
                    va="center",
                    color=color,
                    weight="bold",
                    bbox=box,
                    zorder=3,
                )
            if linked:  # Wide and all but invisible, so that a finger can hit it.
                axes.plot(*curve.T, color=color, alpha=0.001, linewidth=18, url=pair_target(index), zorder=4)
            drawn.add(kind)
    return drawn


def _name_edge(axes: Axes, spot: Place, count: int, point: str, color: str) -> None:
    """Only between two groups is there room for it. The page lists the points of all other edges."""
    text = f"{count}{', such as' if count > 1 else ':'} “{xml_text(point)}”"
    text = textwrap.fill(text, 30, max_lines=3, placeholder="…”")
    box = {"boxstyle": "round,pad=0.3", "facecolor": "white", "edgecolor": color}
    axes.text(spot[0], spot[1], text, ha="center", va="center", fontsize=9.5, bbox=box, zorder=3)


def _curve(a: Place, b: Place, offset: float) -> Place:
    steps = np.linspace(0, 1, 41)[:, None]
    across = np.array([a[1] - b[1], b[0] - a[0]]) / np.linalg.norm(b - a)
    return np.asarray(a + (b - a) * steps + across * offset * 4 * steps * (1 - steps))


def _draw_groups(axes: Axes, analysis: Analysis, places: dict[str, Place]) -> None:
    groups = analysis.grouping.groups
    largest = max(len(group.members) for group in groups)
    crowded = len(groups) > _MOST_WITH_DETAIL
    for group in groups:
        x, y = places[group.name]
        diameter = max(8, (24 if crowded else 52) * np.sqrt(len(group.members) / largest))
        axes.scatter(x, y, s=diameter**2, color=INK, edgecolors="white", linewidths=2, zorder=5, clip_on=False)
        name = textwrap.shorten(xml_text(group.name), 60, placeholder="…")
        name = analysis.grouping.label(name if name != "…" else xml_text(group.name)[:30] + "…")
        text = f"{textwrap.fill(name, 18)}\n{prose.count(len(group.members), 'argument')}"
        reach = diameter / 2 + 4
        if crowded:
            side = "center" if abs(x) < 0.2 else "left" if x > 0 else "right"
            offset, ha, va = (
                (x * reach, y * reach),
                side,
                "center" if abs(y) < 0.8 else "bottom" if y > 0 else "top",
            )
        else:
            offset, ha, va = (0, reach if y > 0.01 else -reach), "center", "bottom" if y > 0.01 else "top"
        box = {"facecolor": "white", "edgecolor": "none", "alpha": 0.85, "pad": 1}
        axes.annotate(
            text, (x, y), offset, textcoords="offset points", ha=ha, va=va, color=INK if not crowded else MUTED,
            fontsize=8 if crowded else 11, bbox=box, annotation_clip=False, zorder=3,
        )  # fmt: skip
