"""Differences between groups in plain words. Where a number is withheld, the finding is given without any."""

from collections.abc import Sequence

from psvgraph.domain import Analysis, CrossTable
from psvgraph.report.blocks import Linked, Text, View, Words, in_question, joined, say
from psvgraph.report.gaps import surest, tested, ticked, view_of, written
from psvgraph.report.summary import Gap, Summary, Verdict
from psvgraph.stages.findings.separators import find_separators
from psvgraph.stages.findings.standing_out import LEVEL, USUAL_SHARE
from psvgraph.support import abridged, listed


def sentence(summary: Summary, gap: Gap) -> Text:
    """The group that stands out and the one that is least like it, the higher first."""
    about, written = f"“{abridged(gap.about)}”", f" (mostly as “{gap.mostly_as}”)" if gap.mostly_as else ""
    verb, point = ("write about", gap.about) if gap.is_topic else ("make the claim", f"“{gap.about}”")
    asked, does = {
        "point": ("", say("{verb} {it}", verb=verb, it=Linked(point, view_of(gap)))),
        "concept": ("", say("speak of {it}{written}", it=Linked(about, view_of(gap)), written=written)),
        "side": ("", say("are on the {side}", side=summary.side_names["pro"])),
        "column": (f"{about}: ", say("answered “{it}”", it=abridged(gap.answer or ""))),
    }[gap.kind]
    shares = [_share_of_gap(summary, gap, name) for name in (gap.stands_out, gap.contrast)]
    high, low = shares if gap.higher else shares[::-1]
    if high and low:
        return say("{asked}{high} {does}, and {low}.", asked=asked, high=high, does=does, low=low)
    where, more = _where(summary, gap.stands_out), "more" if gap.higher else "less"
    return joined(" ", [f"{asked}People {where}", does, f"{more} often than the others."])


def untested(summary: Summary) -> str | None:
    """What a reader must not conclude from a lack of differences."""
    if not summary.compared or written(summary) or summary.hides_findings:
        return None
    if summary.inferred:
        return "These groups were formed from the texts, so who raises what is not tested."
    if summary.detectable is None:
        return too_small(None)
    return (
        f"{too_small(summary.detectable)} So wide a gap between the two largest groups would probably have shown, "
        "unless it came from one of them writing more."
    )


def too_small(detectable: float | None, what: str = "what they raise") -> str:
    gap = "" if detectable is None else f" by less than about {detectable:.0%} against {USUAL_SHARE:.0%}"
    return f"This study is too small to tell whether the groups differ in {what}{gap}."


def on_table(table: CrossTable) -> str:
    if len(table.groups) < 2:
        return ""
    return "The groups differ." if table.p_value <= LEVEL else too_small(table.detectable, "this")


def across(questions: Sequence[Summary]) -> list[Words]:
    """For a survey: the surest gaps, or why there are none."""
    compared = tested(questions)
    found: list[Words] = [
        say(
            "Question {number}: {gap}",
            number=str(number),
            gap=in_question(number, sentence(questions[number - 1], gap)),
        )
        for number, gap in surest(questions)
    ]
    if found or not compared or any(each.hides_findings for each in compared):
        return found
    if some := [str(number) for number, each in enumerate(questions, start=1) if written(each)]:
        under = f"question{'s' if some[1:] else ''} {listed(some)}"
        return [f"The groups differ under {under}, but in no point surely enough to single out here."]
    return [too_small(min((each.detectable for each in compared if each.detectable), default=None))]


def caveats(summary: Summary, verdict: Verdict) -> list[Words]:
    """What must be said beside common ground, or it would mislead."""
    if verdict.kind != "common_ground":
        return []
    said: list[Words] = [_dissent(summary, verdict, name) for name in verdict.dissent]
    if gaps := [each for each in written(summary) if (each.kind, each.about) == ("concept", verdict.concept)]:
        said.append(say("But it is raised unevenly: {gap}", gap=sentence(summary, gaps[0])))
    elif verdict.uneven:
        high, low = (_share_of_speakers(summary, verdict, name) for name in verdict.uneven)
        figures = f": {high} take a stance on it, and {low}" if high and low else ""
        said.append(f"But it is raised unevenly{figures}.")
    if verdict.subject:
        for gap in (each for each in ticked(summary) if each.kind == "side" or each.about == summary.lead):
            said.append(say("But what they ticked differs, and is better evidence: {gap}", gap=sentence(summary, gap)))
        if summary.grouped_by in ("side", summary.follows):
            said.append("But they gave different answers to the question itself, which is better evidence.")
    return said


def separators(analysis: Analysis) -> list[str]:
    """A sentence on the other columns that are worth grouping by."""
    found = find_separators(analysis)
    if not found or found[0].column == analysis.grouping.by:
        return []
    others = [f"“{abridged(each.column)}”" for each in found[1:3]]
    return [
        f"Of the file's columns, “{abridged(found[0].column)}” separates people most in what they write, above all on "
        f"“{found[0].about}”.{f' Next: {listed(others)}.' if others else ''}"
    ]


def _dissent(summary: Summary, verdict: Verdict, group: str | None) -> str:
    if group is None:
        return "A few in a smaller group differ."
    favor, against = verdict.tallies.of(group).counts
    if favor is None or against is None:
        return f"A few in {summary.label(group)} differ."
    return f"A few differ: in {summary.label(group)}, {favor:,} are for it and {against:,} against."


def _share_of_gap(summary: Summary, gap: Gap, group: str | None) -> Text | None:
    if group is None:
        return None
    people, (number,) = gap.shares.of(group)
    return _share(summary, group, number, people, gap.shares.share(group), view_of(gap, group))


def _share_of_speakers(summary: Summary, verdict: Verdict, group: str) -> Text | None:
    people, (favor, against) = verdict.tallies.of(group)
    speakers = None if favor is None or against is None else favor + against
    share = sum(verdict.tallies.share(group, at) or 0 for at in (0, 1))
    return _share(summary, group, speakers, people, share, {"group": group, "concept": verdict.concept})


def _share(
    summary: Summary, group: str, number: int | None, people: int | None, share: float | None, view: View
) -> Text | None:
    if number is None or not people or share is None:
        return None
    words = Linked(f"{number:,} of {people:,} {_where(summary, group)}", view)
    return say("{words} ({share})", words=words, share=f"{share:.0%}{' weighted' if summary.weighting else ''}")


def _where(summary: Summary, group: str) -> str:
    label = abridged(summary.label(group))
    return f"on the {summary.side_names.get(group, label.lower())}" if summary.grouped_by == "side" else f"in “{label}”"
