"""Each group beside each other group, and beside itself."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np

from psvgraph.domain import Acceptability, Finding, Grouping, GroupPair, StanceTable
from psvgraph.stages.aggregate.acceptability import mean_of_pairs
from psvgraph.stages.findings.tallies import chance_of_divide, lean_differently, shared_lean, speak_apart
from psvgraph.stages.findings.verdicts import HINT_LEVEL
from psvgraph.stages.stakeholders.voices import Voices


def compare_groups(
    table: StanceTable, grouping: Grouping, voices: Sequence[Voices], findings: Sequence[Finding], method: str
) -> tuple[GroupPair, ...]:
    pairs = []
    for i, j in combinations_with_replacement(range(len(voices)), 2):
        shared, disputed = [], []
        for finding in findings if i != j else ():
            two = (finding.tallies[i], finding.tallies[j])
            both, c = (voices[i], voices[j]), table.column[finding.concept]
            joins_in = finding.kind == "common_ground" and all(tally.backs_common_ground for tally in two)
            if shared_lean(both, two, c) or (joins_in and speak_apart(*both, c)):
                shared.append(finding.concept)
            elif finding.kind == "divide" and lean_differently(two) and chance_of_divide(both, c) <= HINT_LEVEL:
                disputed.append(finding.concept)
        scores, net = (_between(voices[i], voices[j], each) for each in (method, "net"))
        names = grouping.groups[i].name, grouping.groups[j].name
        pairs.append(GroupPair(*names, scores, net, tuple(shared), tuple(disputed)))
    return tuple(pairs)


def _between(a: Voices, b: Voices, method: str) -> Acceptability | None:
    _, in_a, in_b = np.intersect1d(a.people, b.people, assume_unique=True, return_indices=True)
    return mean_of_pairs(a.psv, b.psv, method, (in_a, in_b))
