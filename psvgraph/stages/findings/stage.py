"""The stage as a whole: from stances and groups to an analysis."""

from dataclasses import fields

from psvgraph.domain import Analysis, Grouping, StanceTable, Vectors
from psvgraph.stages.findings.bridging import find_bridges
from psvgraph.stages.findings.differences import raising_differences
from psvgraph.stages.findings.pairs import compare_groups, with_evidence
from psvgraph.stages.findings.people import People
from psvgraph.stages.findings.points import count_points
from psvgraph.stages.findings.tables import cross_tables
from psvgraph.stages.findings.themes import find_themes
from psvgraph.stages.findings.verdicts import find
from psvgraph.stages.findings.votes import count_votes
from psvgraph.stages.stakeholders.voices import Voices, voices_of


def analyze_groups(vectors: Vectors, grouping: Grouping, method: str = "P0", compared: str = "concepts") -> Analysis:
    """Everything that follows from the vectors and the groups. No model runs.

    Each kind of perspective is tested by itself. The pairs of groups are `compared` on concepts, points or both.
    """

    def voices(table: StanceTable) -> list[Voices]:
        return [voices_of(table, group.members) for group in grouping.groups]

    concepts, points = vectors.table, vectors.point_table
    basis = vectors.table_of("both") if grouping.source == "opinion" else concepts
    on_concepts = voices(concepts)
    findings, on_points = find(concepts, grouping, on_concepts, basis), find(points, grouping, voices(points), basis)
    pairs = compare_groups(concepts, grouping, on_concepts, findings, method)
    bridges = find_bridges(concepts, grouping, on_concepts, findings, pairs)
    if compared != "concepts":
        table = vectors.table_of(compared)
        pairs = compare_groups(table, grouping, voices(table), findings * (compared == "both") + on_points, method)
    people = People(vectors)
    tables, ticked = cross_tables(vectors, grouping, people)
    differences = (*ticked, *raising_differences(vectors, grouping, people))
    voters_by, ballots = count_votes(vectors.arguments, grouping)
    pairs = tuple(with_evidence(pair, differences, ballots if voters_by == grouping.by else ()) for pair in pairs)
    return Analysis(
        **{field.name: getattr(vectors, field.name) for field in fields(Vectors)},
        grouping=grouping,
        findings=findings,
        method=method,
        pairs=pairs,
        bridges=bridges,
        points=count_points(vectors.on_points.points, points, on_points, ballots),
        themes=find_themes(vectors),
        compared=compared,
        differences=differences,
        tables=tuple(tables),
        votes=ballots,
        voters_by=voters_by,
    )
