"""The findings as the edges that stand for them, in Neo4j and in GraphML."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from psvgraph.domain.findings import Finding, GroupPair
from psvgraph.domain.points import CountedPoint


@dataclass(frozen=True)
class FindingEdge:
    start: str
    type: str
    end: str
    properties: dict[str, Any]


def pair_edges(pairs: Iterable[GroupPair]) -> Iterator[FindingEdge]:
    """From group to group, once for each pair."""
    for pair in pairs:
        if pair.scores and pair.net:
            scores = {**pair.scores.overall._asdict(), "net": pair.net.overall.agreement}
            yield FindingEdge(pair.a, "COMPARED_WITH", pair.b, {**scores, "topics": list(pair.raised_topics)})
        net = {"net": pair.net.overall.agreement} if pair.net else {}
        if pair.shared or pair.shared_points:
            shared = {"concepts": list(pair.shared), "points": list(pair.shared_points), **net}
            yield FindingEdge(pair.a, "AGREES_WITH", pair.b, shared)
        if pair.disputed:
            yield FindingEdge(pair.a, "DISAGREES_WITH", pair.b, {"concepts": list(pair.disputed), **net})
        if pair.differences or pair.contested:
            about = {"about": list(pair.differences), "arguments": list(pair.contested)}
            yield FindingEdge(pair.a, "DIFFERS_FROM", pair.b, about)
        if pair.accepted:
            yield FindingEdge(pair.a, "VOTES_WITH", pair.b, {"arguments": list(pair.accepted)})


def lean_edges(findings: Iterable[Finding]) -> Iterator[FindingEdge]:
    """From a group to each concept that it is for or against, firmly or as part of common ground."""
    for finding in findings:
        for tally in finding.tallies:
            if tally.backs_common_ground and (tally.firm or tally in finding.backing):
                count = tally.favor if tally.lean == "for" else tally.against
                counts = {"share": max(tally.sample) / sum(tally.sample), "count": count, "speakers": tally.speakers}
                yield FindingEdge(tally.group, "FAVORS" if tally.lean == "for" else "OPPOSES", finding.concept, counts)


def point_edges(points: Iterable[CountedPoint]) -> Iterator[FindingEdge]:
    """From a group to each point that some of its people make or deny."""
    for point in points:
        for tally in point.groups:
            if tally.makes or tally.denies:
                counts: dict[str, float] = {"makes": tally.makes, "denies": tally.denies, "people": tally.people}
                counts |= {"weighted_share": tally.weighted.shares[0]} if tally.weighted else {}
                yield FindingEdge(tally.name, "RAISES", point.text, counts)
