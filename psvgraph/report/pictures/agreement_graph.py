"""The stakeholder agreement graph: groups on a circle, joined by what they share and dispute."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Analysis
from psvgraph.report import relations
from psvgraph.report.pictures.drawing import (
    DIFFERENT,
    DISPUTED,
    FAINT,
    INK,
    MUTED,
    SHARED,
    Dots,
    Lettering,
    Line,
    Picture,
    legend,
    wrapped,
)
from psvgraph.support import count

_MOST_WITH_DETAIL = 7  # With more groups, counts on the edges and edges that say nothing are only clutter.
_RADIUS = 133
# The colour and the dashes of each kind of edge, in the order of `relations.edge_sizes`.
_STYLES: dict[str, tuple[str, tuple[float, ...]]] = {
    "shared": (SHARED, ()),
    "divides": (DISPUTED, (2.2, 1)),
    "differences": (DIFFERENT, (4, 1, 1, 1)),
    "accepted by vote": (SHARED, (1, 1)),
    "divided by vote": (DISPUTED, (1, 1)),
    "nothing clear": (FAINT, (1, 1.6)),
}
Place = NDArray[np.float64]


def draw(analysis: Analysis, linked: bool) -> Picture:
    """It is `linked` for the page, which gives it a heading. Otherwise it has a title of its own."""
    groups = analysis.grouping.groups
    start = np.pi if len(groups) <= 2 else np.pi / 2 + (np.pi / len(groups) if len(groups) % 2 == 0 else 0)
    angles = start - 2 * np.pi * np.arange(len(groups)) / len(groups)
    places = {group.name: _RADIUS * np.array([np.cos(a), -np.sin(a)]) for group, a in zip(groups, angles, strict=True)}
    edges = list(_edges(analysis, places, linked))
    dots, names = zip(*_groups(analysis, places), strict=True)
    labels = [*(label for _, _, label in edges if label), *names]
    top, bottom = min(-60, *(each.box[1] for each in labels)), max(60, *(each.box[3] for each in labels))
    kinds = [kind for kind in _STYLES if any(kind == each for each, _, _ in edges)]
    keys = legend(
        [(kind, Line([(-11, 0), (11, 0)], _STYLES[kind][0], 3, _STYLES[kind][1])) for kind in kinds],
        -160,
        bottom + 20,
        330,
    )
    title = Lettering(
        0, top - 14, f"Who agrees with whom\n{wrapped(analysis.question or analysis.name, 52)}", top=1, bold=True
    )
    return [*(line for _, line, _ in edges), *labels, *dots, *keys, *([] if linked else [title])]


def _edges(analysis: Analysis, places: dict[str, Place], linked: bool) -> Iterator[tuple[str, Line, Lettering | None]]:
    detailed = len(places) <= _MOST_WITH_DETAIL
    most = max(1, *(size for pair in analysis.pairs for size in relations.edge_sizes(pair).values()))
    for index, pair in enumerate(analysis.pairs):
        sizes = {kind: size for kind, size in zip(_STYLES, relations.edge_sizes(pair).values(), strict=False) if size}
        if pair.a == pair.b or not (sizes or detailed):
            continue
        a, b = places[pair.a], places[pair.b]
        title = " ".join(
            [f"{pair.a} and {pair.b}: {relations.edge_counts(pair)}.", *relations.edge_points(analysis, pair)]
        )
        examples = {"shared": relations.both_make(analysis, pair), "differences": relations.differ_on(analysis, pair)}
        bend = (0.25 if len(places) == 2 else 0.09) * min(len(sizes) / 2, 1.7) if len(sizes) > 1 else 0
        for offset, (kind, size) in zip(
            np.linspace(-bend, bend, max(len(sizes), 1)), (sizes or {"nothing clear": 0}).items(), strict=True
        ):
            curve, (color, dashes) = _curve(a, b, offset), _STYLES[kind]
            line = Line(
                curve,
                color,
                1.5 + (6 if detailed else 2) * size / most,
                dashes,
                (f"#pair-{index}", title) if linked else None,
            )
            # Away from the middle, where long edges cross.
            x, y = curve[
                len(curve) // 2 if len(places) <= 3 or np.dot(a, b) > -0.1 * _RADIUS**2 else len(curve) * 3 // 10
            ]
            if len(places) == 2 and (named := examples.get(kind)):  # Only between two groups is there room for a point.
                text = wrapped(f"{size}{', such as' if size > 1 else ':'} {relations.named(named[0])}", 30)
                yield kind, line, Lettering(x, y, text, size=9.5, frame=color)
            else:
                yield (
                    kind,
                    line,
                    Lettering(x, y, str(size), color=color, bold=True, frame=color) if size and detailed else None,
                )


def _curve(a: Place, b: Place, offset: float) -> Place:
    steps = np.linspace(0, 1, 41)[:, None]
    across = np.array([a[1] - b[1], b[0] - a[0]]) / np.linalg.norm(b - a)
    return np.asarray(a + (b - a) * steps + across * offset * _RADIUS * 4 * steps * (1 - steps))


def _groups(analysis: Analysis, places: dict[str, Place]) -> Iterator[tuple[Dots, Lettering]]:
    groups = analysis.grouping.groups
    largest, crowded = max(len(group.members) for group in groups), len(groups) > _MOST_WITH_DETAIL
    for group in groups:
        (x, y), (across, down) = places[group.name], places[group.name] / _RADIUS
        diameter = max(8, (24 if crowded else 52) * np.sqrt(len(group.members) / largest))
        name = analysis.grouping.label(wrapped(group.name, 60, 1) if " " in group.name[:60] else group.name[:30])
        text, reach = f"{wrapped(name, 18, 6)}\n{count(len(group.members), 'argument')}", diameter / 2 + 4
        if crowded:
            left, top = 0.5 if abs(across) < 0.2 else float(across < 0), 0.5 if abs(down) < 0.8 else float(down < 0)
            label = Lettering(x + across * reach, y + down * reach, text, left, top, 8, MUTED)
        else:
            label = Lettering(x, y - reach, text, top=1) if down < -0.01 else Lettering(x, y + reach, text, top=0)
        yield Dots((x, y), INK, diameter), label
