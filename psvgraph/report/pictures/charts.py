"""The paper's Figures 2, 3 and 5, for this debate."""

import textwrap
from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from matplotlib.transforms import Bbox
from numpy.typing import NDArray

from psvgraph.domain import NEUTRAL, Analysis, Scores
from psvgraph.report.pictures.drawing import DISPUTED, MUTED, SHARED, WIDTH_INCHES
from psvgraph.stages.aggregate.acceptability import mean_of_pairs, pairwise
from psvgraph.stages.stakeholders.voices import Voices
from psvgraph.support import xml_text

_MOST_PAIRS = 20_000
_MOST_DOTS = 3000
_MARKS = {"common_ground": ("common ground", SHARED, "o"), "divide": ("divide", DISPUTED, "^")}
_OTHER = ("other", MUTED, ".")
_LABEL_SPOTS = (
    (6, 0, "left", "center"),
    (-6, 0, "right", "center"),
    (0, 6, "center", "bottom"),
    (0, -6, "center", "top"),
)


@dataclass(frozen=True, eq=False)
class PairSample:
    """Overall P0 scores of pairs of arguments, on counted stances. `same` marks those of one `unit`: side or group."""

    agreement: Scores
    disagreement: Scores
    same: NDArray[np.bool_]
    unit: str
    complete: bool


def sample_pairs(analysis: Analysis) -> PairSample | None:
    """All pairs by different people or, if they are many, a seeded sample. None unless there are both kinds."""
    sided = {argument.side for argument in analysis.arguments} >= {"pro", "con"}
    sides = [[argument.side] if argument.side else [] for argument in analysis.arguments]
    labels = [set(names) for names in (sides if sided else analysis.memberships())]
    rows = np.flatnonzero([bool(names) for names in labels])
    complete = len(rows) * (len(rows) - 1) // 2 <= _MOST_PAIRS
    random = np.random.default_rng(0)
    picks = (
        random.permutation(np.triu_indices(len(rows), 1), axis=1)
        if complete
        else random.integers(len(rows), size=(2, _MOST_PAIRS))
    )
    picked = rows[picks]
    first, second = analysis.roster.voices.of_row[picked]
    a, b = picked[:, (first != second) & (first >= 0) & (second >= 0)]
    same = np.array([bool(labels[i] & labels[j]) for i, j in zip(a, b, strict=True)], dtype=bool)
    if same.all() or not same.any():
        return None
    psv = np.where(analysis.counted[..., None], analysis.psv, np.eye(3)[NEUTRAL])
    scores = pairwise(psv[a], psv[b], "P0")
    return PairSample(
        scores.agreement.mean(axis=1),
        scores.disagreement.mean(axis=1),
        same,
        "side" if sided else "group",
        complete,
    )


def disagreement_histogram(pairs: PairSample) -> Figure:
    figure, axes = _chart("disagreement score", "share of pairs")
    bins = np.histogram_bin_edges(pairs.disagreement, 30)
    for name, chosen, color, dashes in _kinds(pairs):
        shares = np.histogram(pairs.disagreement[chosen], bins)[0] / chosen.sum()
        axes.stairs(shares, bins, color=color, alpha=0.15, fill=True)
        axes.stairs(shares, bins, color=color, linestyle=dashes, linewidth=2, label=name)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    _legend(axes)
    return figure


def pair_scatter(pairs: PairSample) -> Figure:
    figure, axes = _chart("agreement score", "disagreement score")
    for (name, chosen, color, _), marker in zip(_kinds(pairs), "ox", strict=True):
        shown = np.flatnonzero(chosen[:_MOST_DOTS])
        dots = pairs.agreement[shown], pairs.disagreement[shown]
        axes.scatter(*dots, s=9, c=color, marker=marker, alpha=0.4, linewidths=0.8, label=name, rasterized=True)
    axes.locator_params(nbins=5)
    _legend(axes, 2.5)
    return figure


def concept_scatter(analysis: Analysis) -> Figure:
    """Each concept by the share of all pairs of people who agree on it, and who disagree, as the text counts."""
    figure, axes = _chart("pairs of people who agree", "pairs of people who disagree", height=0.95)
    psv = np.eye(3)[Voices(analysis.table).values + NEUTRAL]
    scores = mean_of_pairs(psv, psv, "S0", (np.arange(len(psv)), np.arange(len(psv))))
    assert scores, "It is drawn only for two people or more."
    points = {c.name: (x, y) for c, x, y in zip(analysis.concepts, scores.agreement, scores.disagreement, strict=True)}
    marks = {finding.concept: _MARKS.get(finding.kind, _OTHER) for finding in analysis.findings}
    for mark in dict.fromkeys(marks.values()):
        x, y = np.transpose([points[name] for name in marks if marks[name] == mark])
        axes.scatter(x, y, s=45, label=mark[0], c=mark[1], marker=mark[2], clip_on=False, zorder=3)
    # Most concepts lie near zero, and a square-root scale spreads them out.
    root = (lambda v: np.sign(v) * np.sqrt(np.abs(v)), lambda v: np.sign(v) * np.square(v))
    for axis, scale, limit, values in (
        (axes.xaxis, axes.set_xscale, axes.set_xlim, scores.agreement),
        (axes.yaxis, axes.set_yscale, axes.set_ylim, scores.disagreement),
    ):
        top = max(0.012, 1.25 * values.max())
        scale("function", functions=root)
        axis.set_ticks([tick for tick in (0, 0.01, 0.05, 0.1, 0.2, 0.4, 0.7, 1) if tick <= top])
        axis.set_major_formatter(PercentFormatter(1, decimals=0))
        limit(-0.002 * top, top)
    _legend(axes)
    _name_points(figure, axes, dict(sorted(points.items(), key=lambda item: (marks[item[0]] == _OTHER, -sum(item[1])))))
    return figure


def _name_points(figure: Figure, axes: Axes, points: dict[str, tuple[float, float]]) -> None:
    """Name the points in turn, each where it covers nothing. One with no such place stays unnamed."""
    FigureCanvasAgg(figure)
    frame = axes.get_window_extent().padded(8)
    taken = [Bbox.from_bounds(x - 3, y - 3, 6, 6) for x, y in axes.transData.transform(list(points.values()))]
    for name, point in points.items():
        for dx, dy, ha, va in _LABEL_SPOTS:
            text = axes.annotate(
                textwrap.fill(xml_text(name), 24),
                point,
                (dx, dy),
                textcoords="offset points",
                ha=ha,
                va=va,
                fontsize=9.5,
            )
            box = text.get_window_extent()
            if not box.count_overlaps(taken) and frame.x0 <= box.x0 and box.x1 <= frame.x1 and frame.y0 + 8 <= box.y0:
                taken.append(box)
                break
            text.remove()


def _chart(x: str, y: str, height: float = 0.7) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(WIDTH_INCHES, WIDTH_INCHES * height))
    return figure, figure.add_subplot(xlabel=x, ylabel=y)


def _kinds(pairs: PairSample) -> list[tuple[str, NDArray[np.bool_], str, str]]:
    return [
        (f"same {pairs.unit}", pairs.same, SHARED, "-"),
        (f"different {pairs.unit}s", ~pairs.same, DISPUTED, "--"),
    ]


def _legend(axes: Axes, scale: float = 1) -> None:
    axes.legend(
        loc="lower left",
        bbox_to_anchor=(-0.03, 1),
        ncols=3,
        fontsize=10,
        markerscale=scale,
        handletextpad=0.4,
        columnspacing=1,
    )
