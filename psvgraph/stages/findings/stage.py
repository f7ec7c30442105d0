"""The stage as a whole: from stances and groups to an analysis."""

from dataclasses import fields

from psvgraph.domain import Analysis, Grouping, Vectors
from psvgraph.stages.findings.bridging import find_bridges
from psvgraph.stages.findings.pairs import compare_groups
from psvgraph.stages.findings.verdicts import find
from psvgraph.stages.stakeholders.voices import voices_of


def analyze_groups(vectors: Vectors, grouping: Grouping, method: str = "P0") -> Analysis:
    """Everything that follows from the vectors and the groups. No model runs."""
    table = vectors.table
    voices = [voices_of(table, group.members) for group in grouping.groups]
    findings = find(table, grouping, voices)
    pairs = compare_groups(table, grouping, voices, findings, method)
    return Analysis(
        **{field.name: getattr(vectors, field.name) for field in fields(Vectors)},
        grouping=grouping,
        findings=findings,
        method=method,
        pairs=pairs,
        bridges=find_bridges(table, grouping, voices, findings, pairs),
    )
