"""What real votes say: the statements that every group accepts, and those that divide the groups."""

import math
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Literal

import numpy as np

from psvgraph.domain import Argument, Ballot, Grouping, VoteTally
from psvgraph.stages.findings.standing_out import LEVEL, SMALLEST
from psvgraph.stages.stakeholders.groups import cells_of, names_by_cell
from psvgraph.support.shares import chance_of_gap, chance_of_majority
from psvgraph.support.statistics import holm

EVERYONE = "All voters"


def count_votes(arguments: Sequence[Argument], grouping: Grouping) -> tuple[str | None, tuple[Ballot, ...]]:
    """The column that the voters are grouped by, and the statements, the most widely accepted first.

    That is the issue's column if the voters have it, or else the only one that they have, as in Polis.
    """
    voted = [argument for argument in arguments if argument.votes]
    columns = {column for argument in voted for column in argument.votes if column}
    column = grouping.by if grouping.by in columns else columns.pop() if len(columns) == 1 else ""
    cells = sorted({cell for argument in voted for cell in argument.votes.get(column, ())})
    names, order, _ = (
        names_by_cell(column, cells_of(arguments, column), cells) if column else ({"": [EVERYONE]}, [EVERYONE], [])
    )
    counts = np.zeros((len(voted), len(order), 3), dtype=np.int64)
    for row, argument in enumerate(voted):
        for cell, votes in argument.votes.get(column, {}).items():
            counts[row, [order.index(name) for name in names[cell]]] += votes
    present = np.flatnonzero(counts.any(axis=(0, 2)))
    tallies = [tuple(VoteTally(order[g], *row[g].tolist()) for g in present) for row in counts]
    # A group that never casts enough votes on one statement could only keep all of them from being sure.
    # It is not tested, but a statement that it votes down is not accepted.
    large = np.flatnonzero(counts[:, present].sum(axis=2).max(axis=0, initial=0) >= SMALLEST)
    tested = [[some[g] for g in large] for some in tallies]
    accepted, divides = (holm(_chances(tested, test)) for test in (_chance_of_acceptance, _chance_of_division))

    def finding(row: int) -> Literal["accepted", "divides"] | None:
        if accepted.get(row, 1) <= LEVEL and all(group.agree >= group.disagree for group in tallies[row]):
            return "accepted"
        return "divides" if divides.get(row, 1) <= LEVEL else None

    ballots = [
        Ballot(argument.id, argument.text, tallies[row], _consensus(tested[row] or tallies[row]), finding(row))
        for row, argument in enumerate(voted)
    ]
    return column or None, tuple(sorted(ballots, key=lambda ballot: -ballot.consensus))


def opposed(a: VoteTally, b: VoteTally) -> bool:
    return (a.agree - a.disagree) * (b.agree - b.disagree) < 0


def _consensus(groups: Sequence[VoteTally]) -> float:
    """As in Polis: the product of each group's chance of agreeing, in which a pass is a vote too."""
    return round(math.prod((group.agree + 1) / (group.votes + 2) for group in groups), 6)


def _chances(tested: Sequence[Sequence[VoteTally]], test: Callable[[Sequence[VoteTally]], float]) -> dict[int, float]:
    """Only statements on which every group cast enough votes count as tried."""
    return {row: test(some) for row, some in enumerate(tested) if some and min(g.votes for g in some) >= SMALLEST}


def _chance_of_acceptance(groups: Sequence[VoteTally]) -> float:
    """In every group, most of all votes must agree, and agreement must beat disagreement by more than chance."""
    if any(2 * group.agree <= group.votes for group in groups):
        return 1.0
    return max(chance_of_majority(group.agree, group.agree + group.disagree) for group in groups)


def _chance_of_division(groups: Sequence[VoteTally]) -> float:
    pairs = list(combinations(groups, 2))
    chances = [
        chance_of_gap((a.agree, a.agree + a.disagree), (b.agree, b.agree + b.disagree))
        for a, b in pairs
        if opposed(a, b)
    ]
    return min(1.0, min(chances) * len(pairs)) if chances else 1.0
