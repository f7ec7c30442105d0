"""How a group stands on a perspective, and whether groups differ."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import FEWEST_SPEAKERS, Lean, People, Tally
from psvgraph.stages.stakeholders.voices import Voices
from psvgraph.support.shares import as_if_equal, chance_of_majority
from psvgraph.support.statistics import chance_of_difference

_SLIGHT = 0.1  # of all speakers: a dissent that is named, and does not overturn common ground


def shared_lean(groups: Sequence[Voices], tallies: Sequence[Tally], column: int) -> Lean | None:
    """The way that all firm groups lean, if two are firm, and if the groups that lean otherwise have few speakers."""
    leans = {tally.lean for tally in tallies if tally.firm}
    firm = [group for group, tally in zip(groups, tallies, strict=True) if tally.firm]
    dissent = sum(tally.speakers for tally in tallies if tally.lean and tally.lean not in leans)
    if len(leans) != 1 or leans == {"split"} or dissent > _SLIGHT * sum(tally.speakers for tally in tallies):
        return None
    return leans.pop() if any(speak_apart(a, b, column) for a, b in combinations(firm, 2)) else None


def chance_of_agreement(groups: Sequence[Voices], column: int) -> float | None:
    """That all who speak would lean one way so clearly, if each tossed a coin. None if too few speak to tell."""
    everyone = np.unique(np.concatenate([_cases(group, column) for group in groups])) if groups else np.empty(0)
    weights = groups[0].table.voices.weights_of(everyone // 2) if groups else None
    seats = np.ones(len(everyone)) if weights is None else as_if_equal(weights)
    total = round(seats.sum())
    favor = round(total * seats[everyone % 2 == 1].sum() / (seats.sum() or 1))
    return min(1.0, 2 * chance_of_majority(max(favor, total - favor), total)) if total > 5 else None


def lean_differently(tallies: Sequence[Tally]) -> bool:
    return len({tally.lean for tally in tallies} - {None}) > 1


def speak_apart(a: Voices, b: Voices, column: int) -> bool:
    """Whether each of two groups has speakers of its own. People in both cannot agree with themselves."""
    first, second = (group.people[group.values[:, column] != 0] for group in (a, b))
    return min(len(first), len(second)) - len(np.intersect1d(first, second)) >= FEWEST_SPEAKERS


def chance_of_divide(groups: Sequence[Voices], column: int) -> float:
    """The chance of so large a difference among those who take a stance. Silence plays no part."""
    return _chance([_cases(group, column) for group in groups], groups[0].table.voices)


def chance_of_leans(groups: Sequence[Voices], tallies: Sequence[Tally], column: int) -> float:
    """The same, for the camps made of all groups with one lean. A difference within a camp plays no part."""
    camps = defaultdict(list)
    for group, each in zip(groups, tallies, strict=True):
        if each.lean:
            camps[each.lean].append(_cases(group, column))
    return _chance([np.concatenate(cases) for cases in camps.values()], groups[0].table.voices)


def _cases(group: Voices, column: int) -> NDArray[np.intp]:
    """A person is one case in all their groups, unless they take different stances in them. Odd ones are in favour."""
    values = group.values[:, column]
    return np.asarray((2 * group.people + (values > 0))[values != 0])


def _chance(cases: Sequence[NDArray[np.intp]], voices: People) -> float:
    everyone = np.unique(np.concatenate(cases))
    if not len(everyone):
        return 1.0
    membership = np.column_stack([np.isin(everyone, case) for case in cases])
    return chance_of_difference(membership, everyone % 2 == 1, voices.weights_of(everyone // 2))
