"""The arguments that opposed groups are all predicted to accept."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import NEUTRAL, Bridge, Finding, Grouping, GroupPair, StanceTable
from psvgraph.stages.stakeholders.voices import Voices

_MOST = 5
_SILENT = 0.8
_CONTESTED = ("divide", "defines_groups", "possible_divide", "split")
_VALUES: dict[str | None, int] = {"for": 1, "against": -1}


def find_bridges(
    table: StanceTable,
    grouping: Grouping,
    voices: Sequence[Voices],
    findings: Sequence[Finding],
    pairs: Sequence[GroupPair],
) -> tuple[Bridge, ...]:
    """Rank by the acceptance of the least accepting group. With no divide, all groups count as opposed.

    An argument must stand on common ground. Not even by implication may it take a stance on anything contested,
    or go against the lean of one of these groups.
    """
    opposed = {name for pair in pairs if pair.disputed for name in (pair.a, pair.b)}
    acceptance = {
        group.name: _acceptance(table, group_voices)
        for group, group_voices in zip(grouping.groups, voices, strict=True)
        if (group.name in opposed or not opposed) and len(group_voices.people) > 1 and table.perspectives
    }
    if len(acceptance) < 2:
        return ()
    lowest = np.min(list(acceptance.values()), axis=0)
    lowest[[argument.confidential for argument in table.arguments]] = 0
    for finding in findings:
        stances = table.values[:, table.place[finding.concept]]
        if finding.kind in _CONTESTED:
            lowest[table.psv[:, table.place[finding.concept], NEUTRAL] < _SILENT] = 0
        for lean in {tally.lean for tally in finding.tallies if tally.group in acceptance} & _VALUES.keys():
            lowest[stances == -_VALUES[lean]] = 0
    shared = {f.concept: _VALUES[f.stance] for f in findings if f.kind == "common_ground"}

    bridges: dict[str, Bridge] = {}
    for row in np.argsort(-lowest, kind="stable"):
        if lowest[row] <= 0 or len(bridges) == _MOST:
            break
        argument = table.arguments[row]
        if concepts := tuple(
            name for name, value in shared.items() if table.counted_values[row, table.place[name]] == value
        ):
            scores = {name: float(scores[row]) for name, scores in acceptance.items()}
            bridges.setdefault(argument.text, Bridge(argument.id, argument.text, concepts, scores))
    return tuple(bridges.values())


def _acceptance(table: StanceTable, voices: Voices) -> NDArray[np.float64]:
    """For each argument. `SD` agreement is the product of two stance values, so its mean factors."""
    weights = np.ones(len(voices.people)) if voices.weights is None else voices.weights
    totals, others = table.counted_values @ (weights @ voices.values), np.full(len(table.arguments), weights.sum())
    own = np.isin(table.voices.of_row, voices.people)
    author = np.searchsorted(voices.people, table.voices.of_row[own])
    totals[own] -= (table.counted_values[own] * voices.values[author]).sum(axis=1) * weights[author]
    others[own] -= weights[author]
    return np.asarray(totals / others / len(table.perspectives))
