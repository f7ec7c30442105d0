"""Matches one more statement against a stored issue, and stores nothing."""

from dataclasses import replace

from psvgraph.domain import CountedPoint, FoundPoint, Grouping, PointVectors, Stance, Vectors
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.models import parse_debate
from psvgraph.pipeline.points import Matching
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.points.selection import USER
from psvgraph.support import Progress


def match_statement(vectors: Vectors, grouping: Grouping, statement: str, progress: Progress) -> CountedPoint:
    """It is matched beside the issue's points, just as it would be if it were added to them."""
    memory, table, arguments = Memory(vectors.name), vectors.point_table, vectors.arguments
    debate = vectors.as_debate()
    matching = Matching(debate, parse_debate(debate, memory, progress), vectors.campaigns, memory, progress)
    said = {
        name: [
            Stance(tuple(chances), table.quotes.get((row, c)), counted=bool(table.counted[row, c]))
            for row, chances in enumerate(table.psv[:, c].tolist())
        ]
        for name, c in table.column.items()
    }
    stored = {wording: said[name] for name in said for wording in vectors.corrections.points.wordings(name)}
    known = {(a.text, text): each for text, some in stored.items() for a, each in zip(arguments, some, strict=True)}
    said[statement] = matching.read(list(dict.fromkeys([*stored, statement])), known, keep=False)[statement]
    sources = {text: FoundPoint(text, "", source=USER) for text in said}
    named: dict[str, set[int]] = {name: set() for name in vectors.table.column}
    for (row, c), link in vectors.links.items():
        named[vectors.concepts[c].name].update([row] * (link.via != "path"))
    points = matching.tie(sources, said, vectors.people, named)
    analysis = analyze_groups(replace(vectors, on_points=PointVectors.of(points, said)), grouping)
    return next(point for point in analysis.points if point.text == statement)
