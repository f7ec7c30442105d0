"""The briefing: what a reader who reads nothing else must know. The page and the hand-over files all say this."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from psvgraph.domain import Analysis, CountedPoint, Finding, PointTally
from psvgraph.report import differences, points, votes, wording
from psvgraph.report.corrections import in_words, summarize
from psvgraph.support import abridged, count, listed

_LARGER_GROUP = 0.1  # the part of the people from which a group must have a share in what is called shared


class Turnout(NamedTuple):
    """Each row has a group, its people, and how many of them gave each of the `answers` to the `question`, if any."""

    question: str | None
    answers: tuple[str, ...]
    rows: list[tuple[str, int, tuple[int, ...]]]


def who(analysis: Analysis) -> list[str]:
    """Who answered, and who is not in the counts."""
    left_out = [*wording.not_english(analysis), *wording.ungrouped(analysis), *wording.campaigns(analysis)]
    warnings = [note for note in notes(analysis) if note.startswith(("The sides may be", "Answers that only point"))]
    return [wording.overview(analysis), *differences.sides(analysis), *warnings, *left_out]


def notes(analysis: Analysis) -> list[str]:
    """The notes on the input, less those that only tell the analyst how else to run it."""
    said = (note.partition(" Check ")[0] for note in (*analysis.notes, *analysis.grouping.notes))
    return [note for note in said if not re.search(r" --\w|\. Name it", note)]


def people_read(analysis: Analysis) -> int:
    """Those whom the counts of points are out of."""
    return len(np.unique(np.delete(analysis.people, list(analysis.not_english))))


def turnout(analysis: Analysis) -> Turnout:
    """The groups, and how each splits by side or on the closed question that the texts follow up."""
    table = next((each for each in analysis.tables if each.kind == "side" or each.about == analysis.follows), None)
    counts = {row.name: row.counts for row in table.groups} if table else {}
    rows = [
        (wording.group_label(analysis.grouping, group.name), analysis.count_people(group), counts.get(group.name, ()))
        for group in analysis.grouping.groups
    ]
    if table is None:
        return Turnout(None, (), rows)
    return Turnout("Side" if table.kind == "side" else abridged(table.about), table.answers, rows)


def main_points(analysis: Analysis, most: int = 8) -> list[tuple[str, list[tuple[int, CountedPoint]]]]:
    """As `points.sections`, cut down to about `most`. Each side gets as much room, so a small one is heard too.

    They are picked by those who plainly make them, since a vague point gathers many doubtful guesses.
    """
    sure = [points.sure_makers(analysis, c, range(len(analysis.arguments))) for c in range(len(analysis.points))]
    sections = [(title, [each for each in some if each[1].people]) for title, some in points.sections(analysis)]
    sections = [(title, some) for title, some in sections if some and not some[0][1].rare]

    def best(some: list[tuple[int, CountedPoint]], room: int) -> list[tuple[int, CountedPoint]]:
        return sorted(sorted(some, key=lambda each: -sure[each[0] - 1])[:room], key=lambda each: each[0])

    main = [(title, best(some, most // min(len(sections), 2))) for title, some in sections[:2]]
    least = min((point.people for _, some in main for _, point in some), default=0)
    others = [(title, [e for e in best(some, most // 4) if e[1].people >= least]) for title, some in sections[2:]]
    return [(title, some) for title, some in main + others if some]


def differ(analysis: Analysis, most: int = 2) -> list[str]:
    """At most `most` of each kind of evidence: ticks, votes, what is raised, and stances."""
    if len(analysis.grouping.groups) < 2 and not analysis.votes:
        return ["There are no groups to compare."]
    said = [differences.sentence(analysis, each) for each in differences.ticked(analysis)[:most]]
    said += [
        f"By real votes, they are divided on “{b.text}” ({votes.tallies(b.groups)})."
        for b in votes.dividing(analysis)[:most]
    ]
    return said + differ_in_texts(analysis, most)


def differ_in_texts(analysis: Analysis, most: int) -> list[str]:
    """That two sides give different reasons, and differ on the subject, is no news."""
    if len(analysis.grouping.groups) < 2:
        return []
    by_side, written = analysis.grouping.by == "side", differences.written(analysis)
    plainest = [each for each in written if each.kind == "point"] or written
    said = [] if by_side else [differences.sentence(analysis, each) for each in plainest[:most]]
    if by_side:
        said += [
            f"“{a.text}” ({a.people:,}) stands against “{b.text}” ({b.people:,})."
            for a, b in rebuttals(analysis)[:most]
        ]
    if defining := analysis.of_kind("defines_groups"):
        said.append(f"The groups were formed from views on {_some(defining)}.")
    if divides := [finding for finding in analysis.divides if not (finding.expected and by_side)]:
        said += [_divide(analysis, finding) for finding in divides[:most]]
        said += [f"They are also divided over {_some(divides[most:])}."] if divides[most:] else []
    if by_side and written and not said:
        return ["The sides give different reasons, and seldom speak of the same thing."]
    return said or [differences.untested(analysis) or wording.NO_DIVIDES]


def rebuttals(analysis: Analysis) -> list[tuple[CountedPoint, CountedPoint]]:
    """Each point with one that it rebuts."""
    return [(point, other) for point in analysis.points for other in analysis.points if other.text in point.rebuts]


def share(analysis: Analysis, most: int = 2) -> list[str]:
    """At most `most` accepted statements and shared points, and the common ground but for truisms."""
    accepted = [(title, ballot) for title, some in votes.sections(analysis)[:1] for ballot in some[:most]]
    said = [f"{title}: “{ballot.text}” (real votes, {votes.tallies(ballot.groups)})." for title, ballot in accepted]
    if len(analysis.grouping.groups) < 2:
        return said or ["There are no groups to compare."]
    # Votes that are too few to be sure give way to what the texts show.
    unsure, said = ([], said) if any(ballot.finding for _, ballot in accepted) else (said, [])
    for point, tallies in _shared_points(analysis)[:most]:
        counts = "; ".join(
            f"{wording.group_label(analysis.grouping, t.name)} {t.makes:,} of {t.people:,}" for t in tallies
        )
        where = "every group" if len(tallies) == len(point.groups) else "each of the larger groups"
        said.append(f"“{point.text}” is said in {where} ({counts}).")
    for finding in telling(analysis.common_ground)[:most]:
        speakers = sum(tally.speakers for tally in finding.backing)
        # In a survey, that a few are for "data" or against "risks" says less than any point does.
        if analysis.survey and speakers < _LARGER_GROUP * people_read(analysis):
            continue
        headline = wording.headline(finding, analysis.grouping).removesuffix(".")
        said.append(
            " ".join([f"{headline}, among the {speakers:,} who speak of it.", *differences.caveats(analysis, finding)])
        )
    nothing = "Little is clearly shared." if telling(analysis.common_ground) else no_common_ground(analysis)
    return said or unsure or [nothing]


def trust(analysis: Analysis) -> str:
    """One line on how far to rely on it."""
    corrected = " The analyst has corrected some of it." if in_words(summarize(analysis)) else ""
    return (
        "The counts describe those who wrote, and not the public. A computer model read the answers: it misses some "
        f"who make a point and counts some who do not, so take its counts as rough, and read the quotes.{corrected}"
    )


def telling(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    return tuple(finding for finding in findings if not finding.expected)


def no_common_ground(analysis: Analysis) -> str:
    if not analysis.common_ground:
        return wording.NO_COMMON_GROUND
    return "In their texts, the groups clearly share nothing beyond what one would expect."


def _shared_points(analysis: Analysis) -> list[tuple[CountedPoint, list[PointTally]]]:
    differing, found = {each.about for each in analysis.differences if each.kind == "point"}, []
    for c, point in enumerate(analysis.points):
        least = _LARGER_GROUP * sum(each.people for each in point.groups)
        larger = [each for each in point.groups if each.people >= least]
        if point.text not in differing and points.is_shared(analysis, c, [each.name for each in larger]):
            found.append((point, larger))
    return found


def _divide(analysis: Analysis, finding: Finding) -> str:
    firm = sorted((each for each in finding.tallies if each.firm or each.speakers > 3), key=lambda each: -each.speakers)
    counts = [
        f"{wording.group_label(analysis.grouping, t.group)} {t.favor:,} for, {t.against:,} against" for t in firm[:5]
    ]
    return f"They take opposite stances on “{finding.concept}” ({'; '.join(counts)})."


def _some(findings: Sequence[Finding]) -> str:
    names = [f"“{finding.concept}”" for finding in findings]
    return listed(names if len(names) <= 5 else [*names[:4], count(len(names) - 4, "more thing")])
