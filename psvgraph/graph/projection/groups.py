"""An issue's groups, and what was found about them."""

from dataclasses import asdict

from psvgraph.domain import Analysis, Ballot, Share, lean_edges, pair_edges, point_edges
from psvgraph.graph.database import Transaction


def show_groups(transaction: Transaction, uid: str, analysis: Analysis) -> None:
    """In the place of those that anything of its name had."""
    grouping = analysis.grouping
    groups = [
        {
            "properties": {
                "name": group.name,
                "inferred": grouping.inferred,
                "people": analysis.roster.voices.size(group.members),
                "respondents": analysis.turnout.groups[group.name],
                "arguments": len(group.members),
                "psv_position": position,
            },
            "ids": [analysis.arguments[row].id for row in group.members],
            "corrected": [analysis.arguments[row].id for row in grouping.moved],
        }
        for position, group in enumerate(grouping.groups)
    ]
    transaction.run("pipeline/stakeholders/delete", name=analysis.name)
    transaction.run("pipeline/stakeholders/add", uid=uid, groups=groups)


def show_group_findings(transaction: Transaction, uid: str, analysis: Analysis) -> None:
    transaction.run("pipeline/stakeholders/delete_findings", uid=uid)
    for query, edges in (
        ("add_pair_edges", pair_edges(analysis.pairs)),
        ("add_lean_edges", lean_edges(analysis.findings)),
        ("add_point_edges", point_edges(analysis.points)),
    ):
        transaction.run(f"pipeline/stakeholders/{query}", uid=uid, edges=list(map(asdict, edges)))

    if analysis.differences:
        differences = [
            {"node": {**asdict(each), "groups": None, "rank": rank}, "groups": list(map(_share, each.groups))}
            for rank, each in enumerate(analysis.differences, start=1)
        ]
        transaction.run("pipeline/stakeholders/add_differences", uid=uid, differences=differences)
    if analysis.votes:
        voters = [
            {
                "node": {"name": group.name, "grouped_by": analysis.voters_by},
                "votes": [_vote(ballot, g) for ballot in analysis.votes],
            }
            for g, group in enumerate(analysis.votes[0].groups)
        ]
        transaction.run("pipeline/stakeholders/add_votes", uid=uid, groups=voters)


def _vote(ballot: Ballot, group: int) -> list[object]:
    tally = ballot.groups[group]
    counts = {"agree": tally.agree, "disagree": tally.disagree, "pass": tally.passed}
    return [ballot.argument, {**counts, "finding": ballot.finding, "consensus": ballot.consensus}]


def _share(share: Share) -> dict[str, object]:
    weighted = share.weighted and share.share
    return {"name": share.name, "people": share.people, "count": share.count, "weighted_share": weighted}
