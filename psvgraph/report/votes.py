"""Which real votes a briefing gives, and in what order."""

from collections import Counter
from collections.abc import Sequence

from psvgraph.domain import Analysis, Ballot, CountedPoint
from psvgraph.language.english.words import terms
from psvgraph.report.english import votes as words
from psvgraph.report.summary import Statement, votes_by_group
from psvgraph.stages.findings.standing_out import SMALLEST

_SUBJECT_OF_ALL = 0.2  # A word that this share of the statements have tells none from another.


def statements(analysis: Analysis) -> dict[str, Statement]:
    """By the id of their argument."""
    return {each.argument: Statement(each.text, each.finding, votes_by_group(each.groups)) for each in analysis.votes}


def sections(analysis: Analysis) -> list[tuple[str, list[Ballot]]]:
    """Those accepted, and those that divide. Each has a title, which says so if there are none."""
    if not analysis.votes:
        return []
    several = len(analysis.votes[0].groups) > 1
    if accepted := [ballot for ballot in analysis.votes if ballot.finding == "accepted"]:
        all_voted = all(group.votes >= SMALLEST for ballot in accepted for group in ballot.groups)
        found = [(words.accepted(several, all_voted), accepted)]
    else:
        best = [each for each in analysis.votes if all(2 * group.agree > group.votes for group in each.groups)]
        found = [(words.perhaps_accepted(several) if best else words.NONE_ACCEPTED, best)]
    if several:
        divides = sorted((ballot for ballot in analysis.votes if ballot.finding == "divides"), key=_gap, reverse=True)
        divides = _each_subject_first(divides, analysis.votes)
        found.append((words.DIVIDING if divides else words.NONE_DIVIDING, divides))
    return found


def doubted(point: CountedPoint) -> dict[str, tuple[int | None, ...]] | None:
    """The groups of voters in which a third or more of those who took a side disagreed with a claim's statements."""
    doubting = [each for each in point.votes if each.disagree >= max(SMALLEST, each.agree / 2)]
    return votes_by_group(doubting) or None


def _each_subject_first(ranked: Sequence[Ballot], every: Sequence[Ballot]) -> list[Ballot]:
    """One that shares a telling word with a higher one waits until the other subjects have had their turn."""
    terms_of = {each.argument: {term for term in terms(each.text) if len(term) > 3} for each in every}
    uses = Counter(term for some in terms_of.values() for term in some)
    first, used = [], set[str]()
    for ballot in ranked:
        telling = {term for term in terms_of[ballot.argument] if uses[term] < _SUBJECT_OF_ALL * len(every)}
        if used.isdisjoint(telling):
            first.append(ballot)
        used |= telling
    return [*first, *(each for each in ranked if each not in first)]


def _gap(ballot: Ballot) -> float:
    chances = [(each.agree + 1) / (each.agree + each.disagree + 2) for each in ballot.groups]
    return max(chances) - min(chances)
