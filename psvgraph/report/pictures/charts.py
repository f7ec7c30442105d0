"""The paper's Figures 2, 3 and 5, for this debate."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from psvgraph.domain import NEUTRAL, Analysis, Scores
from psvgraph.report.english import pictures as words
from psvgraph.report.pictures.drawing import (
    DISPUTED,
    FAINT,
    MUTED,
    SHARED,
    Box,
    Dots,
    Lettering,
    Line,
    Picture,
    legend,
    wrapped,
)
from psvgraph.stages.aggregate.acceptability import mean_of_pairs, pairwise
from psvgraph.stages.stakeholders.voices import Voices

_MOST_PAIRS = 20_000
_MOST_DOTS = 3000
_WIDTH = 280
# The name, colour, width and squareness of a concept's dot.
_MARKS = {"common_ground": (words.COMMON_GROUND, SHARED, 7, False), "divide": (words.DIVIDE, DISPUTED, 6.5, True)}
_OTHER = (words.OTHER, MUTED, 4, False)
# Where a name may stand beside its dot: the distance across and down, and which part of the name is there.
_LABEL_SPOTS = ((6, 0, 0, 0.5), (-6, 0, 1, 0.5), (0, -5, 0.5, 1), (0, 5, 0.5, 0), (0, -5, 0, 1))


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


@dataclass(frozen=True)
class _Axis:
    """From 0 to `top`. Most concepts lie near zero, and a `root` scale spreads them out."""

    title: str
    top: float
    percent: bool = False
    root: bool = False

    def share(self, values: ArrayLike) -> Scores:
        return np.asarray((np.maximum(values, 0) / self.top) ** (0.5 if self.root else 1))

    def ticks(self) -> dict[float, str]:
        steps = np.outer(10.0 ** np.arange(-4, 1), (1, 2, 5)).ravel()
        even = np.arange(7) * next(step for step in steps if 6 * step > self.top)
        found = (tick for tick in ((0, 0.01, 0.05, 0.1, 0.2, 0.4, 0.7, 1) if self.root else even) if tick <= self.top)
        return {tick: f"{100 * tick:g}%" if self.percent else f"{tick:g}" for tick in found}


@dataclass(frozen=True)
class _Plot:
    x: _Axis
    y: _Axis
    height: float = 190

    def places(self, x: ArrayLike, y: ArrayLike) -> Scores:
        return np.column_stack([_WIDTH * self.x.share(x), -self.height * self.y.share(y)])

    def frame(self, keys: Sequence[tuple[str, Line | Dots]]) -> Picture:
        return [
            Line([(-4, -self.height), (-4, 4), (_WIDTH, 4)], FAINT),
            *(
                Lettering(_WIDTH * float(self.x.share(at)), 8, text, top=0, color=MUTED)
                for at, text in self.x.ticks().items()
            ),
            *(
                Lettering(-8, -self.height * float(self.y.share(at)), text, 1, color=MUTED)
                for at, text in self.y.ticks().items()
            ),
            Lettering(_WIDTH / 2, 26, self.x.title, top=0),
            Lettering(-50, -self.height / 2, self.y.title, upright=True),
            *legend(keys, -14, -self.height - 16),
        ]


def disagreement_histogram(pairs: PairSample) -> Picture:
    bins = np.linspace(0, max(pairs.disagreement.max(), 0.001), 21)
    shares = [np.histogram(pairs.disagreement[chosen], bins)[0] / chosen.sum() for _, chosen, _ in _kinds(pairs)]
    plot = _Plot(_Axis(words.DISAGREEMENT, bins[-1]), _Axis(words.SHARE_OF_PAIRS, 1.05 * np.max(shares), percent=True))
    steps, keys = [], []
    for (name, _, color), heights, dashes in zip(_kinds(pairs), shares, ((), (3, 1.5)), strict=True):
        steps.append(Line(plot.places(bins.repeat(2), [0, *heights.repeat(2), 0]), color, 2, dashes))
        keys.append((name, Line([(-11, 0), (11, 0)], color, 2, dashes)))
    return [*plot.frame(keys), *steps]


def pair_scatter(pairs: PairSample) -> Picture:
    x, y = pairs.agreement[:_MOST_DOTS], pairs.disagreement[:_MOST_DOTS]
    plot = _Plot(_Axis(words.AGREEMENT, max(x.max(), 0.001)), _Axis(words.DISAGREEMENT, max(y.max(), 0.001)))
    dots, keys = [], []
    for (name, chosen, color), square in zip(_kinds(pairs), (False, True), strict=True):
        dots.append(Dots(plot.places(x, y)[chosen[:_MOST_DOTS]], color, 2.6, square, 0.55))
        keys.append((name, Dots((6, 0), color, 7, square)))
    return [*plot.frame(keys), *dots]


def concept_scatter(analysis: Analysis) -> Picture:
    """Each concept by the share of all pairs of people who agree on it, and who disagree, as the text counts."""
    psv = np.eye(3)[Voices(analysis.table).values + NEUTRAL]
    scores = mean_of_pairs(psv, psv, "S0", (np.arange(len(psv)), np.arange(len(psv))))
    assert scores, "It is drawn only for two people or more."
    x, y = (
        _Axis(title, max(0.012, 1.25 * values.max()), percent=True, root=True)
        for title, values in ((words.PAIRS_AGREEING, scores.agreement), (words.PAIRS_DISAGREEING, scores.disagreement))
    )
    plot = _Plot(x, y, height=260)
    places = dict(zip(analysis.table.place, plot.places(scores.agreement, scores.disagreement).tolist(), strict=True))
    marks = {finding.concept: _MARKS.get(finding.kind, _OTHER) for finding in analysis.findings}
    dots = [Dots(places[name], *mark[1:]) for name, mark in marks.items()]
    keys = [(mark[0], Dots((6, 0), *mark[1:])) for mark in dict.fromkeys(marks.values())]
    in_turn = sorted(places, key=lambda name: (marks[name] == _OTHER, places[name][1] - places[name][0]))
    return [*plot.frame(keys), *dots, *_names({name: places[name] for name in in_turn})]


def _names(places: dict[str, list[float]]) -> list[Lettering]:
    """Name the dots in turn, each where it covers nothing. One with no such place stays unnamed."""
    taken: list[Box] = [(x - 3, y - 3, x + 3, y + 3) for x, y in places.values()]

    def is_free(label: Lettering) -> bool:
        left, top, right, bottom = label.box
        covers = any(left < box[2] and box[0] < right and top < box[3] and box[1] < bottom for box in taken)
        return not covers and left >= -4 and right <= _WIDTH + 8 and bottom <= 4

    labels = []
    for name, (x, y) in places.items():
        spots = (Lettering(x + dx, y + dy, wrapped(name, 24), left, top, 9.5) for dx, dy, left, top in _LABEL_SPOTS)
        if label := next(filter(is_free, spots), None):
            labels.append(label)
            taken.append(label.box)
    return labels


def _kinds(pairs: PairSample) -> list[tuple[str, NDArray[np.bool_], str]]:
    same, different = words.KINDS_OF_PAIR[pairs.unit]
    return [(same, pairs.same, SHARED), (different, ~pairs.same, DISPUTED)]
