"""The stage as a whole: from stances and groups to every count and finding. No model runs."""

from dataclasses import fields, replace

from psvgraph.domain import Analysis, Grouping, StanceTable, Vectors
from psvgraph.stages.findings.bridging import find_bridges
from psvgraph.stages.findings.coverage import count_coverage
from psvgraph.stages.findings.differences import raising_differences
from psvgraph.stages.findings.pairs import compare_groups, with_evidence
from psvgraph.stages.findings.points import Makers, count_points
from psvgraph.stages.findings.tables import Sheet, count_turnout, ticked_sides
from psvgraph.stages.findings.verdicts import find
from psvgraph.stages.findings.votes import count_votes
from psvgraph.stages.stakeholders.voices import Voices


def analyze_groups(vectors: Vectors, grouping: Grouping, method: str = "P0", compared: str = "concepts") -> Analysis:
    """Each kind of perspective is tested by itself. The pairs of groups are `compared` on concepts, points or both."""

    def voices(table: StanceTable) -> list[Voices]:
        return [Voices(table, group.members) for group in grouping.groups]

    # What people ticked and voted.
    roster, grouping = vectors.roster, replace(grouping, ticked=ticked_sides(vectors.arguments))
    senders = [voice or respondent for respondent, voice in zip(roster.respondent, roster.voice, strict=True)]
    turnout = count_turnout(Sheet(vectors.arguments, roster.respondents, senders, vectors.debate.follows), grouping)
    voters_by, ballots = count_votes(vectors.arguments, grouping)

    # What they wrote.
    concepts, claims = vectors.table, vectors.claim_table
    basis = vectors.table_of("both") if grouping.source == "opinion" else concepts
    on_concepts = voices(concepts)
    findings, on_points = find(concepts, grouping, on_concepts, basis), find(claims, grouping, voices(claims), basis)
    raised, detectable = raising_differences(vectors, grouping)
    differences = (*turnout.differences, *raised)
    makers = [Makers(vectors.point_table, group) for group in grouping.groups]

    # Each group beside each other.
    pairs = compare_groups(concepts, grouping, on_concepts, findings, method)
    bridges = find_bridges(concepts, grouping, on_concepts, findings, pairs)
    if compared != "concepts":
        table = vectors.table_of(compared)
        verdicts = on_points if compared == "points" else findings + on_points
        pairs = compare_groups(table, grouping, voices(table), verdicts, method)
    by_these_groups = ballots if voters_by == grouping.by else ()

    return Analysis(
        **{field.name: getattr(vectors, field.name) for field in fields(Vectors)},
        grouping=grouping,
        turnout=turnout,
        points=count_points(vectors, makers, on_points, differences, ballots),
        coverage=count_coverage(vectors),
        findings=findings,
        differences=differences,
        detectable=detectable,
        method=method,
        compared=compared,
        pairs=tuple(with_evidence(pair, vectors.statements, makers, differences, by_these_groups) for pair in pairs),
        bridges=bridges,
        votes=ballots,
        voters_by=voters_by,
    )
