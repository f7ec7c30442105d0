"""What ties two groups together, and what sets two points against each other."""

from psvgraph.domain import Analysis, CountedPoint, GroupPair
from psvgraph.report import briefing, points, wording


def both_make(analysis: Analysis, pair: GroupPair) -> list[CountedPoint]:
    return [
        point
        for c, point in enumerate(analysis.points)
        if point.text not in pair.differences and points.is_shared(analysis, c, (pair.a, pair.b))
    ]


def differ_on(analysis: Analysis, pair: GroupPair) -> list[CountedPoint]:
    return [point for point in analysis.points if point.text in pair.differences]


def edge_sizes(analysis: Analysis, pair: GroupPair) -> dict[str, int]:
    """As `wording.pair_sizes`, where what is shared includes the points that both make."""
    sizes = wording.pair_sizes(pair)
    return sizes | {"shared": sizes["shared"] + len(both_make(analysis, pair))}


def edges(analysis: Analysis) -> list[tuple[int, GroupPair]]:
    """Each two groups with their place in `analysis.pairs`, first those of which there is most to say."""
    found = [(index, pair) for index, pair in enumerate(analysis.pairs) if pair.a != pair.b]
    return sorted(found, key=lambda edge: -sum(edge_sizes(analysis, edge[1]).values()))


def edge_counts(analysis: Analysis, pair: GroupPair) -> str:
    return ", ".join(f"{size} {kind}" for kind, size in edge_sizes(analysis, pair).items() if size) or "nothing clear"


def edge_points(analysis: Analysis, pair: GroupPair) -> list[str]:
    """The largest point that both make, and the largest on which they differ."""
    same = [f"Both say “{point.text}”." for point in both_make(analysis, pair)[:1]]
    return same + [f"They differ on “{point.text}”." for point in differ_on(analysis, pair)[:1]]


def clashes(analysis: Analysis) -> list[tuple[CountedPoint, CountedPoint]]:
    """Each two points of which one rebuts the other, once, with the one that is more the pro side's first."""

    def pro_share(point: CountedPoint) -> float:
        return sum(side.makes for side in point.sides if side.name == "pro") / max(point.people, 1)

    pairs = {frozenset((a.text, b.text)): (a, b) for a, b in briefing.rebuttals(analysis)}
    return [(a, b) if pro_share(a) >= pro_share(b) else (b, a) for a, b in pairs.values()]
