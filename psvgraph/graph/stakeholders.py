"""Stores an issue's groups and what was found about them."""

from dataclasses import asdict

from psvgraph.domain import Analysis, Ballot, lean_edges, pair_edges, point_edges
from psvgraph.graph.database import Transaction


def store_groups(transaction: Transaction, uid: str, analysis: Analysis) -> None:
    """Put these groups in the place of those that the issue had."""
    grouping = analysis.grouping
    groups = [
        {
            "properties": {
                "name": group.name,
                "inferred": grouping.inferred,
                "people": analysis.count_people(group),
                "arguments": len(group.members),
                "psv_position": position,
            },
            "ids": [analysis.arguments[row].id for row in group.members],
            "corrected": [analysis.arguments[row].id for row in grouping.corrected],
        }
        for position, group in enumerate(grouping.groups)
    ]
    properties = {
        "grouped_by": grouping.by,
        "group_source": grouping.source,
        "group_notes": list(grouping.notes),
        "group_concepts": list(grouping.formed_by),
        "psv_regrouped": list(grouping.corrected),
    }
    findings = {f.concept: {"finding": f.kind, "p_value": f.p_value} for f in analysis.findings}
    transaction.run("pipeline/stakeholders/delete", name=analysis.name)
    transaction.run("pipeline/stakeholders/add", uid=uid, grouping=properties, groups=groups)
    transaction.run(
        "pipeline/stakeholders/add_pair_edges", uid=uid, edges=list(map(asdict, pair_edges(analysis.pairs)))
    )
    transaction.run(
        "pipeline/stakeholders/add_lean_edges",
        uid=uid,
        edges=list(map(asdict, lean_edges(analysis.findings))),
    )
    transaction.run("pipeline/stakeholders/set_findings", uid=uid, findings=findings)

    edges, verdicts = list(map(asdict, point_edges(analysis.points))), {p.text: p.finding for p in analysis.points}
    themes = {text: theme.concept for theme in analysis.themes for text in theme.points}
    transaction.run("pipeline/stakeholders/add_point_edges", uid=uid, findings=verdicts, themes=themes, edges=edges)

    if analysis.differences:
        differences = [
            {"node": {**asdict(each), "groups": None, "rank": rank}, "groups": list(map(asdict, each.groups))}
            for rank, each in enumerate(analysis.differences, start=1)
        ]
        transaction.run("pipeline/stakeholders/add_differences", uid=uid, differences=differences)
    if analysis.votes:
        voters = [
            {
                "node": {"name": group.name, "grouped_by": analysis.voters_by},
                "votes": [_vote(b, g) for b in analysis.votes],
            }
            for g, group in enumerate(analysis.votes[0].groups)
        ]
        transaction.run("pipeline/stakeholders/add_votes", uid=uid, groups=voters)


def _vote(ballot: Ballot, group: int) -> list[object]:
    tally = ballot.groups[group]
    counts = {"agree": tally.agree, "disagree": tally.disagree, "pass": tally.passed}
    return [ballot.argument, {**counts, "finding": ballot.finding, "consensus": ballot.consensus}]
