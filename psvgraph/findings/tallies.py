"""How a group stands on a concept, and whether groups differ."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np
from numpy.typing import NDArray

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
        """The stance of two thirds of the speakers. None unless two people agree: one person is not a group."""
        if max(self.favor, self.against) < _FEWEST_SPEAKERS:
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

    @property
    def backs_common_ground(self) -> bool:
        """Whether it may be named beside firm groups that lean its way: three people or more, and three in four."""
        majority = max(self.favor, self.against)
        return self.lean in ("for", "against") and (self.firm or majority >= max(3, 0.75 * self.speakers))


def tally(name: str, voices: Voices, concept: int) -> Tally:
    return Tally(name, *np.bincount(voices.values[:, concept] + 1, minlength=3).tolist())


def shared_lean(groups: Sequence[Voices], tallies: Sequence[Tally], concept: int) -> Lean | None:
    """The way that every group that speaks leans, if there is one and at least two groups are firm in it."""
    leans = {tally.lean for tally in tallies} - {None}
    firm = [group for group, tally in zip(groups, tallies, strict=True) if tally.firm]
    if len(leans) == 1 and leans != {"split"} and any(speak_apart(a, b, concept) for a, b in combinations(firm, 2)):
        return leans.pop()
    return None


def lean_differently(tallies: Sequence[Tally]) -> bool:
    return len({tally.lean for tally in tallies} - {None}) > 1


def speak_apart(a: Voices, b: Voices, concept: int) -> bool:
    """Whether each of two groups has speakers of its own. People in both cannot agree with themselves."""
    first, second = (group.people[group.values[:, concept] != 0] for group in (a, b))
    return min(len(first), len(second)) - len(np.intersect1d(first, second)) >= _FEWEST_SPEAKERS


def chance_of_divide(groups: Sequence[Voices], concept: int) -> float:
    """The chance of so large a difference among those who take a stance. Silence plays no part."""
    return _chance([_cases(group, concept) for group in groups])


def chance_of_leans(groups: Sequence[Voices], tallies: Sequence[Tally], concept: int) -> float:
    """The same, for the camps made of all groups with one lean. A difference within a camp plays no part."""
    camps = defaultdict(list)
    for group, each in zip(groups, tallies, strict=True):
        if each.lean:
            camps[each.lean].append(_cases(group, concept))
    return _chance([np.concatenate(cases) for cases in camps.values()])


def _cases(group: Voices, concept: int) -> NDArray[np.intp]:
    """A person is one case in all their groups, unless they take different stances in them. Odd ones are in favour."""
    values = group.values[:, concept]
    return np.asarray((2 * group.people + (values > 0))[values != 0])


def _chance(cases: Sequence[NDArray[np.intp]]) -> float:
    everyone = np.unique(np.concatenate(cases))
    if not len(everyone):
        return 1.0
    return chance_of_difference(np.column_stack([np.isin(everyone, case) for case in cases]), everyone % 2 == 1)
