"""What ties two groups together, in plain words."""

from psvgraph.domain import Analysis, CountedPoint, GroupPair
from psvgraph.report.relations import both_make, both_raise, differ_on


def edge_sizes(pair: GroupPair) -> dict[str, int]:
    return {
        "shared": len(pair.shared) + len(pair.shared_points),
        "disputed": len(pair.disputed),
        "raised or ticked differently": len(pair.differences),
        "accepted by vote": len(pair.accepted),
        "divided by vote": len(pair.contested),
    }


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
