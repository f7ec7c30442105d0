"""Real votes in plain words. They are never mixed with what a model read."""

from collections.abc import Iterable

from psvgraph.domain import Analysis, Ballot, CountedPoint, VoteTally
from psvgraph.support import count

_UNSURE = 5


def overview(analysis: Analysis) -> str:
    votes = count(sum(tally.votes for ballot in analysis.votes for tally in ballot.groups), "vote")
    grouped = f"The voters are grouped by “{analysis.voters_by}”" if analysis.voters_by else "All voters are one group"
    return f"People cast {votes} on {count(len(analysis.votes), 'statement')}. No model is involved here. {grouped}."


def sections(analysis: Analysis) -> list[tuple[str, list[Ballot]]]:
    """Each with its title, which says so if there are none."""
    if not analysis.votes:
        return []
    several = len(analysis.votes[0].groups) > 1
    accepted = [ballot for ballot in analysis.votes if ballot.finding == "accepted"]
    divides = dividing(analysis)
    if accepted:
        found = [("Accepted by every group" if several else "Accepted by most voters", accepted)]
    else:
        best = [each for each in analysis.votes if all(2 * group.agree > group.votes for group in each.groups)]
        title = f"Accepted by {'every group' if several else 'most voters'}, though on too few votes to be sure"
        found = [(title if best else "No statement has a majority everywhere", best[:_UNSURE])]
    if several:
        found.append(("Dividing the groups" if divides else "No statement has the votes to show a divide", divides))
    return found


def dividing(analysis: Analysis) -> list[Ballot]:
    """The widest gap first."""
    return sorted((ballot for ballot in analysis.votes if ballot.finding == "divides"), key=_gap, reverse=True)


def on_point(point: CountedPoint) -> str:
    return f"Real votes on the {count(len(point.made_by), 'statement')} counted for it. {tallies(point.votes)}."


def tallies(groups: Iterable[VoteTally]) -> str:
    return "; ".join(
        f"{'Group ' if each.name.isdecimal() else ''}{each.name}: {each.agree:,} agree, {each.disagree:,} disagree"
        + (f", {each.passed:,} pass" if each.passed else "")
        for each in groups
        if each.votes
    )


def _gap(ballot: Ballot) -> float:
    chances = [(each.agree + 1) / (each.agree + each.disagree + 2) for each in ballot.groups]
    return max(chances) - min(chances)
