"""Real votes in plain words. They are never mixed with what a model read."""

from collections.abc import Mapping

from psvgraph.domain import Analysis, Ballot, CountedPoint
from psvgraph.report.summary import Remark, votes_by_group
from psvgraph.support import count

NONE_ACCEPTED = "No statement has a majority everywhere"
DIVIDING = "Dividing the groups"
NONE_DIVIDING = "No statement has the votes to show a divide"


def accepted(several_groups: bool, all_voted: bool = True) -> str:
    who = "every group" if several_groups else "most voters"
    return f"Accepted by {who if all_voted else 'each of the larger groups'}"


def perhaps_accepted(several_groups: bool) -> str:
    return f"{accepted(several_groups)}, though on too few votes to be sure"


def overview(analysis: Analysis) -> Remark:
    in_groups = _cast(analysis, analysis.voters_by or "")
    total = max(_cast(analysis, ""), in_groups)
    grouped = f"The voters are grouped by “{analysis.voters_by}”" if analysis.voters_by else "All voters are one group"
    rest = f"on {count(len(analysis.votes), 'statement')}. No model is involved here. {grouped}."
    if analysis.voters_by == "polis_group":
        rest += " Polis's own report calls Group 0 “A”, Group 1 “B” and so on."
    apart = f" The tallies leave out {count(total - in_groups, 'vote')} by people in no group." * (total > in_groups)
    return Remark(
        f"People cast {count(total, 'vote')} {rest}{apart}", f"People voted {rest} Counts under five are left out."
    )


def _cast(analysis: Analysis, column: str) -> int:
    """The votes of those who have a cell in this column."""
    return sum(sum(tally) for each in analysis.arguments for tally in each.votes.get(column, {}).values())


def on_point(point: CountedPoint) -> str:
    counted = count(len(point.made_by), "statement")
    return f"Real votes on the {counted} counted for it. {in_words(votes_by_group(point.votes))}."


def against(doubted: Mapping[str, tuple[int | None, ...]] | None) -> str:
    """What must follow a claim that is given as shared."""
    if doubted is None:
        return ""
    figures = f" ({in_words(doubted)})" if doubted else ""
    return f" But in real votes on the answers that say so, many disagreed{figures}."


def on_ballot(ballot: Ballot) -> str:
    return in_words(votes_by_group(ballot.groups))


def in_words(votes: Mapping[str, tuple[int | None, ...]]) -> str:
    """For example: "Group 0: 31 agree, 0 disagree, 2 pass"."""
    parts = []
    for name, (agree, disagree, passed) in votes.items():
        counts = {"agree": agree, "disagree": disagree, "pass": passed or None}
        said = ", ".join(f"{number:,} {how}" for how, number in counts.items() if number is not None)
        if agree or disagree or passed:
            parts.append(f"Group {name}: {said}" if name.isdecimal() else f"{name}: {said}")
    return "; ".join(parts) or "too few to give"
