"""An analysis in which no small group can be told apart, for files that anyone may read."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from psvgraph.domain import Analysis, Ballot, Corrections, Survey, VoteTally
from psvgraph.stages.findings.points import with_votes
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.groups import POOLED, pooled_below

FEWEST = 5


def published(subject: Analysis | Survey) -> Analysis | Survey:
    """The notes go too, since they name rows and ids, and so do the corrections, which quote old wordings."""
    if isinstance(subject, Analysis):
        return _pooled(subject)
    return replace(subject, questions=tuple(map(_pooled, subject.questions)), fewest=FEWEST)


def _pooled(analysis: Analysis) -> Analysis:
    groups = pooled_below(FEWEST, analysis.grouping.groups, analysis.people)
    grouping = replace(analysis.grouping, groups=groups, notes=())
    note = f"Groups of under {FEWEST} people are counted together." if groups != analysis.grouping.groups else None
    pooled = analyze_groups(
        replace(analysis, notes=(note,) if note else (), skipped=(), corrections=Corrections()), grouping
    )
    gone = {group.name for group in analysis.grouping.groups} - {group.name for group in groups}
    ballots = _pooled_votes(pooled.votes, gone if pooled.voters_by == grouping.by else ())
    return replace(pooled, votes=ballots, points=tuple(with_votes(point, ballots) for point in pooled.points))


def _pooled_votes(ballots: Sequence[Ballot], gone: Collection[str]) -> tuple[Ballot, ...]:
    """How many voters a group has is not stored, so it is taken to be the most that it cast on one statement."""
    columns = zip(*(ballot.groups for ballot in ballots), strict=True)
    small = {some[0].name for some in columns if some[0].name in gone or max(t.votes for t in some) < FEWEST}

    def pooled(tallies: Sequence[VoteTally]) -> tuple[VoteTally, ...]:
        counts = [(each.agree, each.disagree, each.passed) for each in tallies if each.name in small]
        together = [VoteTally(POOLED, *map(sum, zip(*counts, strict=True)))] if counts else []
        return (*(each for each in tallies if each.name not in small), *together)

    return tuple(replace(ballot, groups=pooled(ballot.groups)) for ballot in ballots)
