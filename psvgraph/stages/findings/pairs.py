"""Each group beside each other group, and beside itself."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations_with_replacement

import numpy as np

from psvgraph.domain import Acceptability, Ballot, Difference, Finding, Grouping, GroupPair, Point, StanceTable
from psvgraph.stages.aggregate.acceptability import mean_of_pairs
from psvgraph.stages.findings.points import Makers, is_shared
from psvgraph.stages.findings.tallies import (
    chance_of_agreement,
    chance_of_divide,
    lean_differently,
    shared_lean,
    speak_apart,
)
from psvgraph.stages.findings.verdicts import HINT_LEVEL
from psvgraph.stages.findings.votes import opposed
from psvgraph.stages.stakeholders.voices import Voices
from psvgraph.support.shares import chance_of_gap


def compare_groups(
    table: StanceTable, grouping: Grouping, voices: Sequence[Voices], findings: Sequence[Finding], method: str
) -> tuple[GroupPair, ...]:
    pairs, tries = [], len(findings) * math.comb(len(voices), 2)
    for i, j in combinations_with_replacement(range(len(voices)), 2):
        shared, disputed = [], []
        for finding in findings if i != j else ():
            two = (finding.tallies[i], finding.tallies[j])
            both, c = (voices[i], voices[j]), table.place[finding.concept]
            joins_in = all(tally in finding.backing for tally in two)
            firm = shared_lean(both, two, c) and (chance_of_agreement(both, c) or 1) * tries <= HINT_LEVEL
            if firm or (joins_in and speak_apart(*both, c)):
                shared.append(finding.concept)
            elif finding.kind == "divide" and lean_differently(two) and chance_of_divide(both, c) <= HINT_LEVEL:
                disputed.append(finding.concept)
        scores, net = (_between(voices[i], voices[j], each) for each in (method, "net"))
        names = grouping.groups[i].name, grouping.groups[j].name
        pairs.append(GroupPair(*names, scores, net, tuple(shared), tuple(disputed)))
    return tuple(pairs)


def _between(a: Voices, b: Voices, method: str) -> Acceptability | None:
    if not (a.values.size and b.values.size):  # Nobody was read, or a removal left no concept.
        return None
    _, in_a, in_b = np.intersect1d(a.people, b.people, assume_unique=True, return_indices=True)
    return mean_of_pairs(a.psv, b.psv, method, (in_a, in_b), (a.weights, b.weights))


def with_evidence(
    pair: GroupPair,
    points: Sequence[Point],
    makers: Sequence[Makers],
    differences: Sequence[Difference],
    ballots: Sequence[Ballot],
) -> GroupPair:
    """Of the differences, those that hold between just these two. `ballots` are by the same groups."""
    if pair.a == pair.b:
        return pair
    names = pair.a, pair.b

    def differ(difference: Difference) -> bool:
        a, b = (share.sample for share in difference.groups if share.name in names)
        return chance_of_gap(a, b) <= HINT_LEVEL

    votes = [(ballot, two) for ballot in ballots if len(two := [g for g in ballot.groups if g.name in names]) == 2]
    differing = tuple(each.about for each in differences if differ(each))
    unlike = {text for each in differences if each.about in differing for text in (each.about, *each.same_gap)}
    both = [group for group in makers if group.name in names]
    alike = [point for c, point in enumerate(points) if point.text not in unlike and is_shared(c, both)]
    return replace(
        pair,
        shared_points=tuple(point.text for point in alike if not point.is_topic),
        raised_topics=tuple(point.text for point in alike if point.is_topic),
        differences=differing,
        accepted=tuple(
            b.argument for b, two in votes if b.finding == "accepted" and all(2 * g.agree > g.votes for g in two)
        ),
        contested=tuple(b.argument for b, two in votes if b.finding == "divides" and opposed(*two)),
    )
