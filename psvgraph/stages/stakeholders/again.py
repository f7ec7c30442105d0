"""An issue's groups after a change to it. No model runs."""

from dataclasses import replace

from psvgraph.domain import Finder, Group, Grouping, Issue, Vectors
from psvgraph.stages.corrections.groups import without_moves
from psvgraph.stages.stakeholders.groups import by_column
from psvgraph.stages.stakeholders.opinion import opinion_groups


def groups_again(issue: Issue, vectors: Vectors) -> Grouping:
    """Without the user's moves. Inferred groups keep their members, since a chat model may have been paid for them."""
    old = issue.grouping
    if old.source == "data":
        return by_column(vectors.arguments, old.by)
    if old.source == "opinion":
        return opinion_groups(vectors.table_of("both"))
    before, now = Finder(issue.debate.arguments), Finder(vectors.arguments)
    groups = []
    for group in without_moves(old).groups:
        rows = {now.find(before.target(row)) for row in group.members}
        if members := tuple(sorted(row for row in rows if row is not None)):
            groups.append(Group(group.name, members))
    return replace(old, groups=tuple(groups), moved={})
