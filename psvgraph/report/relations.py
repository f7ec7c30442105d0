"""What ties two groups together, and what sets two points against each other."""

from collections.abc import Collection
from itertools import islice

from psvgraph.domain import Analysis, CountedPoint, Finding, GroupPair, PointQuote
from psvgraph.stages.findings.standing_out import SMALLEST

_ROWS, _SPEAKING = 14, 3


def both_make(analysis: Analysis, pair: GroupPair) -> list[CountedPoint]:
    return [point for point in analysis.points if point.text in pair.shared_points]


def both_raise(analysis: Analysis, pair: GroupPair) -> list[CountedPoint]:
    """The topics, but for those under which both make one claim. That says more."""
    told = {point.parent for point in both_make(analysis, pair)}
    return [point for point in analysis.points if point.text in pair.raised_topics and point.id not in told]


def differ_on(analysis: Analysis, pair: GroupPair) -> list[CountedPoint]:
    return [point for point in analysis.points if point.text in pair.differences]


def net(analysis: Analysis, pair: GroupPair) -> float | None:
    """How much two groups agree, less how much they disagree. None if either is too small to tell."""
    is_large = min(analysis.turnout.groups[name] for name in (pair.a, pair.b)) >= SMALLEST
    return pair.net.overall.agreement if pair.net and is_large else None


def edges(analysis: Analysis) -> list[tuple[int, GroupPair]]:
    """Each two groups with their place in `analysis.pairs`, first those that agree most."""
    found = [(index, pair, net(analysis, pair)) for index, pair in enumerate(analysis.pairs) if pair.a != pair.b]
    return [(index, pair) for index, pair, _ in sorted(found, key=lambda each: (each[2] is None, -(each[2] or 0)))]


def by_dissent(analysis: Analysis) -> list[Finding]:
    """The concepts on which most people in at least two groups speak, from the most shared to the most divisive."""

    def apart(finding: Finding) -> float:
        shares = [tally.sample[0] / sum(tally.sample) for tally in finding.tallies if tally.speakers >= _SPEAKING]
        return max(shares) - min(shares) + min(min(share, 1 - share) for share in shares)

    spoken = [each for each in analysis.findings if sum(tally.speakers >= _SPEAKING for tally in each.tallies) > 1]
    spoken.sort(key=lambda each: (each.kind != "divide", -sum(tally.speakers for tally in each.tallies)))
    return sorted(spoken[:_ROWS], key=lambda each: (each.kind == "divide", apart(each)))


def quotes_of(analysis: Analysis, point: CountedPoint, groups: Collection[str]) -> list[tuple[str, PointQuote]]:
    """The clearest of each of these groups."""
    rows, found = analysis.debate.rows, []
    for group in (each for each in analysis.grouping.groups if each.name in groups):
        members = {row for row in group.members if not analysis.arguments[row].confidential}
        own = (each for each in point.quotes if each.stance == "makes" and rows[each.argument] in members)
        found += [(group.name, quote) for quote in islice(own, 1)]
    return found


def clashes(analysis: Analysis) -> list[tuple[CountedPoint, CountedPoint]]:
    """Each two claims of which one rebuts the other, once, with the one that is more the pro side's first."""

    def pro_share(point: CountedPoint) -> float:
        return sum(side.makes for side in point.sides if side.name == "pro") / max(point.people, 1)

    pairs = {frozenset((a.id, b.id)): (a, b) for a in analysis.points for b in analysis.points if b.text in a.rebuts}
    return [(a, b) if pro_share(a) >= pro_share(b) else (b, a) for a, b in pairs.values()]
