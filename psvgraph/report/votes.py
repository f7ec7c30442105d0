"""Real votes in plain words. They are never mixed with what a model read."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from psvgraph.domain import Analysis, Ballot, CountedPoint, VoteTally
from psvgraph.language.english.words import terms
from psvgraph.report.summary import Remark, Statement
from psvgraph.stages.findings.standing_out import SMALLEST
from psvgraph.support import count

_SUBJECT_OF_ALL = 0.2  # A word that this share of the statements have tells none from another.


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


def statements(analysis: Analysis) -> dict[str, Statement]:
    """By the id of their argument."""
    return {each.argument: Statement(each.text, each.finding, _by_group(each.groups)) for each in analysis.votes}


def sections(analysis: Analysis) -> list[tuple[str, list[Ballot]]]:
    """Those accepted, and those that divide. Each has a title, which says so if there are none."""
    if not analysis.votes:
        return []
    several = len(analysis.votes[0].groups) > 1
    who = "every group" if several else "most voters"
    if accepted := [ballot for ballot in analysis.votes if ballot.finding == "accepted"]:
        all_voted = all(group.votes >= SMALLEST for ballot in accepted for group in ballot.groups)
        found = [(f"Accepted by {who if all_voted else 'each of the larger groups'}", accepted)]
    else:
        best = [each for each in analysis.votes if all(2 * group.agree > group.votes for group in each.groups)]
        title = f"Accepted by {who}, though on too few votes to be sure"
        found = [(title if best else "No statement has a majority everywhere", best)]
    if several:
        divides = sorted((ballot for ballot in analysis.votes if ballot.finding == "divides"), key=_gap, reverse=True)
        divides = _each_subject_first(divides, analysis.votes)
        found.append(("Dividing the groups" if divides else "No statement has the votes to show a divide", divides))
    return found


def on_point(point: CountedPoint) -> str:
    counted = count(len(point.made_by), "statement")
    return f"Real votes on the {counted} counted for it. {in_words(_by_group(point.votes))}."


def doubted(point: CountedPoint) -> dict[str, tuple[int | None, ...]] | None:
    """The groups of voters in which a third or more of those who took a side disagreed with a claim's statements."""
    doubting = [each for each in point.votes if each.disagree >= max(SMALLEST, each.agree / 2)]
    return _by_group(doubting) or None


def against(doubted: Mapping[str, tuple[int | None, ...]] | None) -> str:
    """What must follow a claim that is given as shared."""
    if doubted is None:
        return ""
    figures = f" ({in_words(doubted)})" if doubted else ""
    return f" But in real votes on the answers that say so, many disagreed{figures}."


def on_ballot(ballot: Ballot) -> str:
    return in_words(_by_group(ballot.groups))


def in_words(votes: Mapping[str, tuple[int | None, ...]]) -> str:
    """For example: "Group 0: 31 agree, 0 disagree, 2 pass"."""
    parts = []
    for name, (agree, disagree, passed) in votes.items():
        counts = {"agree": agree, "disagree": disagree, "pass": passed or None}
        said = ", ".join(f"{number:,} {how}" for how, number in counts.items() if number is not None)
        if agree or disagree or passed:
            parts.append(f"Group {name}: {said}" if name.isdecimal() else f"{name}: {said}")
    return "; ".join(parts) or "too few to give"


def _cast(analysis: Analysis, column: str) -> int:
    """The votes of those who have a cell in this column."""
    return sum(sum(tally) for each in analysis.arguments for tally in each.votes.get(column, {}).values())


def _by_group(tallies: Iterable[VoteTally]) -> dict[str, tuple[int | None, ...]]:
    return {each.name: (each.agree, each.disagree, each.passed) for each in tallies}


def _each_subject_first(ranked: Sequence[Ballot], every: Sequence[Ballot]) -> list[Ballot]:
    """One that shares a telling word with a higher one waits until the other subjects have had their turn."""
    words = {each.argument: {term for term in terms(each.text) if len(term) > 3} for each in every}
    uses = Counter(term for some in words.values() for term in some)
    first, used = [], set[str]()
    for ballot in ranked:
        telling = {term for term in words[ballot.argument] if uses[term] < _SUBJECT_OF_ALL * len(every)}
        if used.isdisjoint(telling):
            first.append(ballot)
        used |= telling
    return [*first, *(each for each in ranked if each not in first)]


def _gap(ballot: Ballot) -> float:
    chances = [(each.agree + 1) / (each.agree + each.disagree + 2) for each in ballot.groups]
    return max(chances) - min(chances)
