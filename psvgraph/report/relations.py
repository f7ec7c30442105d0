"""What ties two groups together, and what sets two points against each other."""

from psvgraph.domain import Analysis, CountedPoint, GroupPair


def both_make(analysis: Analysis, pair: GroupPair) -> list[CountedPoint]:
    return [point for point in analysis.points if point.text in pair.shared_points]


def both_raise(analysis: Analysis, pair: GroupPair) -> list[CountedPoint]:
    """The topics, but for those under which both make one claim. That says more."""
    told = {point.parent for point in both_make(analysis, pair)}
    return [point for point in analysis.points if point.text in pair.raised_topics and point.id not in told]


def differ_on(analysis: Analysis, pair: GroupPair) -> list[CountedPoint]:
    return [point for point in analysis.points if point.text in pair.differences]


def edge_sizes(pair: GroupPair) -> dict[str, int]:
    return {
        "shared": len(pair.shared) + len(pair.shared_points),
        "disputed": len(pair.disputed),
        "raised or ticked differently": len(pair.differences),
        "accepted by vote": len(pair.accepted),
        "divided by vote": len(pair.contested),
    }


def edges(analysis: Analysis) -> list[tuple[int, GroupPair]]:
    """Each two groups with their place in `analysis.pairs`, first those of which there is most to say."""
    found = [(index, pair) for index, pair in enumerate(analysis.pairs) if pair.a != pair.b]
    return sorted(found, key=lambda edge: -sum(edge_sizes(edge[1]).values()))


def edge_counts(pair: GroupPair) -> str:
    return ", ".join(f"{size} {kind}" for kind, size in edge_sizes(pair).items() if size) or "nothing clear"


def edge_points(analysis: Analysis, pair: GroupPair) -> list[str]:
    """The largest claim that both make, or else topic that both raise, and the largest point on which they differ."""
    same = [f"Both say {named(point)}." for point in both_make(analysis, pair)[:1]]
    same = same or [
        f"Both raise {named(point)}, whatever they think of it." for point in both_raise(analysis, pair)[:1]
    ]
    return same + [f"One raises {named(point)} more often." for point in differ_on(analysis, pair)[:1]]


def named(point: CountedPoint) -> str:
    return point.text if point.kind == "topic" else f"“{point.text}”"


def clashes(analysis: Analysis) -> list[tuple[CountedPoint, CountedPoint]]:
    """Each two claims of which one rebuts the other, once, with the one that is more the pro side's first."""

    def pro_share(point: CountedPoint) -> float:
        return sum(side.makes for side in point.sides if side.name == "pro") / max(point.people, 1)

    pairs = {frozenset((a.id, b.id)): (a, b) for a in analysis.points for b in analysis.points if b.text in a.rebuts}
    return [(a, b) if pro_share(a) >= pro_share(b) else (b, a) for a, b in pairs.values()]
