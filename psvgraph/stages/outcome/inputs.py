"""What each method is given about a debate."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from psvgraph.stages.outcome import links
from psvgraph.stages.outcome.persuasiveness import HIGHEST, Floats, levels
from psvgraph.stages.outcome.reading import DebateFeatures

SLOTS = 8
GROUPS = {
    "stance": ("unanswered", "taken_up", "rebutted", "countered"),
    "persuasiveness": ("persuasiveness",),
    "length": ("words", "words_a_turn", "last_word"),
    "poll": ("poll",),
    "points": ("points_taken_up", "points_rebutted", "points_left_alone"),
}


@dataclass(eq=False)
class Inputs:
    """`poll` is the score of the votes before the debate. Nothing from after it is here."""

    reading: DebateFeatures
    strengths: Floats
    poll: float | None
    _stronger: dict[tuple[str, float], NDArray[np.int64]] = field(default_factory=dict)

    @cached_property
    def levels(self) -> NDArray[np.int64]:
        return levels(self.strengths)

    @cached_property
    def sides(self) -> tuple[links.Rows, links.Rows]:
        """The positions of the pro arguments, and of the con ones."""
        return np.flatnonzero(self.reading.sides == 1), np.flatnonzero(self.reading.sides == -1)

    @cached_property
    def counter_links(self) -> list[links.CounterLink]:
        return links.counter_links(self.reading)

    def slots(self, persuasiveness: NDArray[np.floating] | NDArray[np.int64]) -> Floats:
        """The paper's 8 + 8 vector: each side's values in falling order, with zeros after. Only the top eight fit."""
        vector = np.zeros((*persuasiveness.shape[:-1], 2 * SLOTS))
        for start, members in zip((0, SLOTS), self.sides, strict=True):
            top = np.sort(persuasiveness[..., members])[..., ::-1][..., :SLOTS]
            vector[..., start : start + top.shape[-1]] = top
        return vector

    def weakened(self, way: str, threshold: float, sv: float | Floats, i: float | Floats) -> Floats:
        """Equation 2: times V[d] = SV - i(d - 1) for each linked opponent that is d points more persuasive.

        Arrays of `sv` and `i` give a row for each pair.
        """
        if (way, threshold) not in self._stronger:
            counts = np.zeros((len(self.levels), HIGHEST - 1), dtype=np.int64)
            # A debate has too many pairs to hold at once, and only those with a stronger opponent count.
            for own, others in (self.sides, self.sides[::-1]):
                for weak, strong in combinations(np.unique(self.levels), 2):
                    opponents = others[self.levels[others] == strong]
                    for targets in links.blocks(own[self.levels[own] == weak]):
                        linked = links.scores(self.reading, way, targets, opponents) > threshold
                        counts[targets, strong - weak - 1] = linked.sum(axis=1)
            self._stronger[way, threshold] = counts
        factors = np.expand_dims(sv, -1) - np.multiply.outer(i, np.arange(HIGHEST - 1))
        return np.asarray(self.levels * np.exp(np.log(factors) @ self._stronger[way, threshold].T))

    @cached_property
    def margins(self) -> dict[str, float]:
        """For each name in GROUPS, the pro side's figure less the con side's."""
        pro, con = self._figures(*self.sides), self._figures(*self.sides[::-1])
        return {**{name: pro[name] - con[name] for name in pro}, "poll": self.poll or 0.0}

    def _figures(self, own: links.Rows, others: links.Rows) -> dict[str, float]:
        raised, stances, words = self.reading.raised, self.reading.stances, self.reading.words[own]
        ours, theirs = raised[own].sum(axis=0), raised[others].sum(axis=0)
        opened = self.reading.sides[raised.argmax(axis=0)] == self.reading.sides[own[0]]
        held = np.sign(stances[own].sum(axis=0))
        since = np.where(stances[own] != 0, own[:, None], len(stances)).min(axis=0)
        opposed = ((stances[others] * held < 0) & (others[:, None] > since)).any(axis=0)
        countered = np.isin(own, [link.target for link in self.counter_links])
        return {
            # Of the concepts that this side raises, those that the other never does.
            "unanswered": _share(ours[theirs == 0].sum(), ours.sum()),
            # Of what the other side says, the part that is on concepts that this one brought in.
            "taken_up": _share(theirs[opened].sum(), theirs.sum()),
            # Of this side's stances, those that the other side later takes the opposite of.
            "rebutted": _share(opposed.sum(), (held != 0).sum()),
            "countered": float(countered.mean()),
            "persuasiveness": float(self.strengths[own].mean()),
            "words": float(np.log(words.sum())),
            "words_a_turn": float(words.mean()),
            "last_word": float(own[-1] > others[-1]),
            **self._fate_of_points(own, others),
        }

    def _fate_of_points(self, own: links.Rows, others: links.Rows) -> dict[str, float]:
        """Of the points that this side makes most, those that the other makes too, contests, or does neither."""
        makes = self.reading.makes
        ours = makes[own].sum(axis=0) > makes[others].sum(axis=0)
        taken_up, rebutted = (each[others][:, ours].any(axis=0) for each in (makes, self.reading.contests))
        return {
            "points_taken_up": _share(taken_up.sum(), ours.sum()),
            "points_rebutted": _share(rebutted.sum(), ours.sum()),
            "points_left_alone": _share((~taken_up & ~rebutted).sum(), ours.sum()),
        }


def _share(part: float, whole: float) -> float:
    return float(part / whole) if whole else 0.0
