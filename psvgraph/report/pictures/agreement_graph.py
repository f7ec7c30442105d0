"""The stakeholder agreement graph. The more two groups agree, the nearer they stand and the thicker is their line.

Agreement is the pair's `net` score. It is a mean over people, so a group's size plays no part.
"""

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Analysis
from psvgraph.report import relations
from psvgraph.report.english import pictures as words
from psvgraph.report.english.relations import edge_counts, edge_points, edge_sizes
from psvgraph.report.pictures.drawing import (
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
from psvgraph.report.pictures.placing import placed

_MOST_WITH_DETAIL = 7  # With more groups, lines that say nothing are only clutter.
_RADIUS, _NEAREST = 133, 0.3
_STYLES: dict[str, tuple[str, tuple[float, ...]]] = {
    words.AGREE_MORE: (SHARED, ()),
    words.DISAGREE_MORE: (DISPUTED, (2.2, 1)),
    words.TOO_FEW: (FAINT, (1, 1.6)),
}
Places = Mapping[str, NDArray[np.float64]]


def draw(analysis: Analysis, linked: bool) -> Picture:
    """It is `linked` for the page, which gives it a heading. Otherwise it has a title of its own."""
    places = _places(analysis)
    edges = list(_edges(analysis, places, linked))
    dots, names = zip(*_groups(analysis, places), strict=True)
    labels = [*names, *(_between_two(analysis) if len(places) == 2 else ())]
    top, bottom = min(-60, *(each.box[1] for each in labels)), max(60, *(each.box[3] for each in labels))
    kinds = [kind for kind in _STYLES if any(kind == each for each, _ in edges)]
    keys = [(kind, Line([(-11, 0), (11, 0)], _STYLES[kind][0], 3, _STYLES[kind][1])) for kind in kinds]
    heading = f"{words.WHO_AGREES}\n{wrapped(analysis.question or analysis.name, 52)}"
    title = [] if linked else [Lettering(0, top - 14, heading, top=1, bold=True)]
    return [*(line for _, line in edges), *labels, *dots, *legend(keys, -160, bottom + 20, 330), *title]


def _places(analysis: Analysis) -> Places:
    """In the order of their names, so that each has the same seat under every question."""
    names = sorted(group.name for group in analysis.grouping.groups)
    scores = {(each.a, each.b): relations.net(analysis, each) for each in analysis.pairs if each.a != each.b}
    known = [score for score in scores.values() if score is not None] or [0]
    low, high = min(0, *known), max(0, *known)
    apart = np.zeros((len(names), len(names)))
    for (a, b), score in scores.items():
        nearness = ((np.mean(known) if score is None else score) - low) / (high - low or 1)
        apart[names.index(a), names.index(b)] = 1 - (1 - _NEAREST) * nearness
    return dict(zip(names, _RADIUS * placed(apart + apart.T), strict=True))


def _edges(analysis: Analysis, places: Places, linked: bool) -> Iterator[tuple[str, Line]]:
    """The closest pair's is drawn last, and so lies on top."""
    edges, detailed = relations.edges(analysis), len(places) <= _MOST_WITH_DETAIL
    most = max([0, *(relations.net(analysis, pair) or 0 for _, pair in edges)]) or 1
    for index, pair in reversed(edges):
        score = relations.net(analysis, pair)
        if detailed or (score is not None and any(edge_sizes(pair).values())):
            kind = list(_STYLES)[2 if score is None else score < 0]
            (color, dashes), width = _STYLES[kind], 1.3 + (5 if detailed else 2.5) * (max(score or 0, 0) / most) ** 2
            link = (f"#pair-{index}", words.on_pair(analysis, pair)) if linked else None
            yield kind, Line([places[pair.a], places[pair.b]], color, width, dashes, link)


def _between_two(analysis: Analysis) -> list[Lettering]:
    """Only between two groups is there room for words."""
    ((_, pair),) = relations.edges(analysis)
    above, below = edge_counts(pair), " ".join(edge_points(analysis, pair))
    return [
        Lettering(0, -12, wrapped(above, 34), top=1, size=10),
        Lettering(0, 12, wrapped(below, 30, 7), top=0, size=9.5),
    ]


def _groups(analysis: Analysis, places: Places) -> Iterator[tuple[Dots, Lettering]]:
    """Each name stands on the outer side of its dot."""
    sizes = analysis.turnout.groups
    largest, crowded = max(sizes.values()), len(sizes) > _MOST_WITH_DETAIL
    for name, size in sizes.items():
        (x, y), (across, down) = places[name], places[name] / (np.linalg.norm(places[name]) or 1)
        diameter = max(8, (18 if crowded else 30) * np.sqrt(size / largest))
        short = analysis.grouping.label(wrapped(name, 60, 1) if " " in name[:60] else name[:30])
        text, reach = f"{wrapped(short, 18, 6)}\n{words.people(size)}", diameter / 2 + 4
        if len(sizes) > 3:
            left, top = 0.5 if abs(across) < 0.4 else float(across < 0), 0.5 if abs(down) < 0.5 else float(down < 0)
            label = Lettering(
                x + across * reach, y + down * reach, text, left, top, *((8, MUTED) if crowded else (11, INK))
            )
        else:
            label = Lettering(x, y - reach, text, top=1) if down < -0.01 else Lettering(x, y + reach, text, top=0)
        yield Dots((x, y), INK, diameter), label
