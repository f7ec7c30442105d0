"""How a group stands on a concept, and whether groups differ."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from psvgraph.findings.statistics import chance_of_difference, wilson_interval
from psvgraph.stakeholders.voices import Voices

Lean = Literal["for", "against", "split"]
_FEWEST_SPEAKERS = 2
_FEWEST_IN_A_SPLIT = 4


@dataclass(frozen=True)
class Tally:
    """The people of one group, counted by their stance on one concept."""

    group: str
    against: int
    neutral: int
    favor: int

    @property
    def people(self) -> int:
        return self.against + self.neutral + self.favor

    @property
    def speakers(self) -> int:
        """Those who take a stance."""
        return self.against + self.favor

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the share of speakers who are in favour."""
        return wilson_interval(self.favor, self.speakers)

    @property
    def lean(self) -> Lean | None:
        """The stance of two thirds of the speakers. None if fewer than two speak: one person is not a group."""
        if self.speakers < _FEWEST_SPEAKERS:
            return None
        if self.favor >= 2 * self.against:
            return "for"
        return "against" if self.against >= 2 * self.favor else "split"

    @property
    def firm(self) -> bool:
        """Whether enough people speak to believe the lean."""
        if self.lean == "split":
            return min(self.favor, self.against) >= _FEWEST_IN_A_SPLIT
        low, high = self.interval
        return low > 0.5 or high < 0.5


def tally(name: str, voices: Voices, concept: int) -> Tally:
    return Tally(name, *np.bincount(voices.values[:, concept] + 1, minlength=3).tolist())


def shared_lean(tallies: Sequence[Tally]) -> Lean | None:
    """The way that every group that speaks leans, if there is one and at least two groups are firm in it."""
    leans = {tally.lean for tally in tallies} - {None}
    if len(leans) == 1 and leans != {"split"} and sum(tally.firm for tally in tallies) >= 2:
        return leans.pop()
    return None


def lean_differently(tallies: Sequence[Tally]) -> bool:
    return len({tally.lean for tally in tallies} - {None}) > 1


def chance_of_divide(groups: Sequence[Voices], concept: int) -> float:
    """The chance of so large a difference among those who take a stance. Silence plays no part."""
    # A person is one case in all their groups, unless they take different stances in them.
    cases = [(2 * group.people + (group.values[:, concept] > 0))[group.values[:, concept] != 0] for group in groups]
    everyone = np.unique(np.concatenate(cases))
    if not len(everyone):
        return 1.0
    return chance_of_difference(np.column_stack([np.isin(everyone, case) for case in cases]), everyone % 2 == 1)
