"""The main findings, as a sentence for each kind."""

from collections.abc import Sequence

from psvgraph.domain import Analysis, Finding
from psvgraph.report import differences, wording
from psvgraph.support import count, listed


def in_short(analysis: Analysis) -> list[tuple[str, str]]:
    """What people ticked or voted comes first. The subject and truisms are left to the sections below."""
    sentences = [("sides", sentence) for sentence in differences.sides(analysis)]
    if points := [point for point in analysis.points[:3] if point.people]:
        most = listed([f"“{point.text}” ({point.people:,})" for point in points])
        sentences.append(("points", f"The points that most people make are {most}."))
    ticked, written = differences.ticked(analysis), differences.written(analysis)
    shown = ticked[:1] + (written[:1] if analysis.grouping.by != "side" else [])
    sentences += [("difference", f"The groups differ: {differences.sentence(analysis, each)}") for each in shown]
    if analysis.votes:
        accepted, divides = (
            sum(ballot.finding == kind for ballot in analysis.votes) for kind in ("accepted", "divides")
        )
        who = "every group of voters" if len(analysis.votes[0].groups) > 1 else "most voters"
        if accepted or divides:
            dividing = f", and they are divided on {divides:,}" if divides else ""
            sentences.append(("votes", f"By real votes, {count(accepted, 'statement')} won over {who}{dividing}."))
    if len(analysis.grouping.groups) < 2:
        return [*sentences, ("too_little", wording.NEEDS_GROUPS)]
    return sentences + _stances(analysis)


def telling(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    return tuple(finding for finding in findings if not finding.expected)


def no_common_ground(analysis: Analysis) -> str:
    if not analysis.common_ground:
        return wording.NO_COMMON_GROUND
    return "In their texts, the groups clearly share nothing beyond what one would expect."


def _stances(analysis: Analysis) -> list[tuple[str, str]]:
    who, shared = "sides" if analysis.grouping.by == "side" else "groups", telling(analysis.common_ground)
    views = [
        f"{stance} {_some(findings)}"
        for stance in ("against", "for")
        if (findings := [finding for finding in shared if finding.stance == stance])
    ]
    ground = f"In their texts, the {who} share some ground: they are {', and '.join(views)}."
    if qualified := [finding for finding in shared if differences.caveats(analysis, finding)]:
        ground += f" On {_some(qualified)}, some differ or raise it far less."
    sentences = [("common_ground", ground if views else no_common_ground(analysis))]
    # That the sides differ on the subject is no news.
    divides = [finding for finding in analysis.divides if not (finding.expected and analysis.grouping.by == "side")]
    if defining := analysis.of_kind("defines_groups"):
        sentences.append(("divide", f"The groups were formed from views on {_some(defining)}."))
    if divides:
        sentences.append(("divide", f"They take opposite stances on {_some(divides)}."))
    elif not (defining or analysis.divides or analysis.differences):
        sentences.append(("divide", wording.NO_DIVIDES))
    return sentences


def _some(findings: Sequence[Finding]) -> str:
    names = [finding.concept for finding in findings]
    return listed(names if len(names) <= 5 else [*names[:4], f"{len(names) - 4} more"])
