"""What can be said about each perspective: common ground, a divide, or less. `_kind` decides a divide."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from psvgraph.domain import Finding, Grouping, Kind, Lean, Perspective, StanceTable, Tally
from psvgraph.stages.findings.quotes import quotes_for
from psvgraph.stages.findings.tallies import (
    chance_of_agreement,
    chance_of_divide,
    chance_of_leans,
    lean_differently,
    shared_lean,
)
from psvgraph.stages.stakeholders.opinion import Opinions
from psvgraph.stages.stakeholders.voices import Voices
from psvgraph.support.statistics import holm

DIVIDE_LEVEL = 0.01  # the chance of reporting any divide between groups that do not differ
HINT_LEVEL = 0.05  # the same for a possible divide, and for common ground where people toss coins
_OBVIOUS = 0.8


def find(table: StanceTable, grouping: Grouping, voices: Sequence[Voices], basis: StanceTable) -> tuple[Finding, ...]:
    """A finding for every perspective, by kind, and within a kind with the most telling first.

    `basis` is what opinion groups are formed from.
    """
    columns = range(len(table.perspectives))
    tallies = [tuple(v.tally(g.name, c) for g, v in zip(grouping.groups, voices, strict=True)) for c in columns]
    tested = [c for c in columns if sum(tally.lean is not None for tally in tallies[c]) >= 2]
    chances = _chances(table, grouping, voices, tested, basis)
    for c in filter(lambda c: lean_differently(tallies[c]), tested):
        chances[c] = max(chances[c], chance_of_leans(voices, tallies[c], c))
    corrected = holm(chances)

    agreed = holm({c: chance for c in columns if (chance := chance_of_agreement(voices, c)) is not None})
    findings = []
    for c, perspective in enumerate(table.perspectives):
        sure = agreed.get(c, 1) <= HINT_LEVEL
        stance = shared_lean(voices, tallies[c], c) if sure else None
        kind = "common_ground" if stance else _kind(tallies[c], corrected.get(c, 1), sure)
        is_open = kind not in ("divide", "common_ground")
        if grouping.source == "opinion" and is_open and _sets_apart(tallies[c], voices, c):
            kind = "defines_groups"
        if {perspective.id, *perspective.parts} & {*grouping.formed_by} and kind in ("divide", "possible_divide"):
            kind = "defines_groups"
        expected = perspective.subject or _is_obvious(perspective, stance)
        findings.append(Finding(perspective.name, kind, stance, tallies[c], (), corrected.get(c), expected))

    used: set[str] = set()
    quoted = []
    for c in sorted(columns, key=lambda c: _rank(findings[c], table.perspectives[c])):
        groups = zip(grouping.groups, tallies[c], strict=True)
        quotes = [quote for group, tally in groups for quote in quotes_for(table, group, tally, c, used)]
        quoted.append(replace(findings[c], quotes=tuple(quotes)))
    return tuple(quoted)


def _chances(
    table: StanceTable, grouping: Grouping, voices: Sequence[Voices], tested: list[int], basis: StanceTable
) -> dict[int, float]:
    if grouping.source != "opinion":
        return {c: chance_of_divide(voices, c) for c in tested}
    # Opinion groups differ on whatever they were clustered by, so test a perspective on groups formed without it.
    opinions = Opinions(basis)
    regrouped = (
        (c, opinions.cluster(len(voices), without=basis.perspectives.index(table.perspectives[c]))) for c in tested
    )
    return {c: chance_of_divide([Voices(table, m) for m in groups], c) if groups else 1.0 for c, groups in regrouped}


def _kind(tallies: Sequence[Tally], corrected: float, agreed: bool) -> Kind:
    if lean_differently(tallies) and corrected <= DIVIDE_LEVEL:
        return "divide"
    if lean_differently(tallies) and corrected <= HINT_LEVEL:
        return "possible_divide"
    if any(tally.lean == "split" and tally.firm for tally in tallies):
        return "split"
    speaking = [tally for tally in tallies if tally.lean]
    return "one_group" if len(speaking) == 1 and speaking[0].firm and agreed else "too_little"


def _sets_apart(tallies: Sequence[Tally], voices: Sequence[Voices], column: int) -> bool:
    return lean_differently(tallies) and chance_of_divide(voices, column) <= DIVIDE_LEVEL


def _is_obvious(perspective: Perspective, stance: Lean | None) -> bool:
    usual = {"for": perspective.usual_favor, "against": 1 - perspective.usual_favor}
    return usual.get(stance or "", 0) >= _OBVIOUS


def _rank(finding: Finding, perspective: Perspective) -> tuple[int, bool, bool, int]:
    # The second most vocal group says how much of a meeting, or a clash, there is.
    speakers = sorted((tally.speakers for tally in finding.tallies), reverse=True)
    weight = sum(speakers) + 2 * sum(speakers[1:2])
    return get_args(Kind).index(finding.kind), perspective.subject, finding.expected, -weight
