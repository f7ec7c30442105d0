"""An analysis in plain words, for the terminal."""

import textwrap

from psvgraph.cli.console import print_table, print_text, print_wrapped
from psvgraph.domain import Analysis, Finding, Survey
from psvgraph.report import differences, points, votes, wording
from psvgraph.report.briefing import no_common_ground, telling
from psvgraph.report.corrections import in_words, summarize
from psvgraph.report.outcome import verdict
from psvgraph.support import count

_MOST_FINDINGS = 6
_KEY = (
    "Counts are of people. “Likely” is a 95% interval. "
    "A model read the points and stances. It makes mistakes, and misses most denials, so check a finding against "
    "its quotes."
)


def print_summary(analysis: Analysis) -> None:
    print_wrapped(analysis.question or analysis.name)
    print_wrapped(" ".join([wording.overview(analysis), *differences.sides(analysis)]))
    print_points(analysis, quotes=1)
    _print_differences(analysis)
    _print_votes(analysis)
    print_text()
    for line in (
        *analysis.notes,
        *analysis.grouping.notes,
        *wording.not_english(analysis),
        *wording.ungrouped(analysis),
        *wording.campaigns(analysis),
        *in_words(summarize(analysis)),
    ):
        print_wrapped(line)
    print_text()
    print_wrapped(f"Concepts: {', '.join(map(wording.with_other_words, analysis.concepts))}.")
    comparable = len(analysis.grouping.groups) > 1
    _print_findings(
        analysis,
        "COMMON GROUND",
        telling(analysis.common_ground),
        no_common_ground(analysis) if comparable else wording.NEEDS_GROUPS,
    )
    for finding in analysis.common_ground[len(telling(analysis.common_ground)) :]:
        headline = wording.headline(finding, analysis.grouping)
        print_wrapped(" ".join(["As one would expect:", headline, *differences.caveats(analysis, finding)]), 2)
    _print_findings(analysis, "DIVIDES", analysis.divides, wording.NO_DIVIDES if comparable else None)
    _print_findings(analysis, "WHAT SETS THE GROUPS APART", analysis.of_kind("defines_groups"))
    _print_findings(analysis, "SPLITS WITHIN A GROUP", analysis.of_kind("split"))
    if not comparable:
        _print_findings(analysis, "WIDELY HELD VIEWS", analysis.of_kind("one_group"))
    if possible := [finding.concept for finding in analysis.of_kind("possible_divide")]:
        print_text()
        print_wrapped(f"The groups may also differ, on too little evidence to say, over: {', '.join(possible)}.")
    if analysis.bridges:
        print_text("\nBRIDGING ARGUMENTS, which the opposed groups are predicted to accept\n")
        for bridge in analysis.bridges[:3]:
            print_wrapped(f"“{textwrap.shorten(bridge.text, 300)}” [{bridge.argument}]", 2)
    if analysis.outcome and not analysis.survey:
        print_text("\nWHO IS LIKELY TO WIN\n")
        print_wrapped(verdict(analysis.outcome), 2)
        print_wrapped("The report and `psvgraph outcome predict` give the evidence, and the model's accuracy.", 2)
    print_text()
    print_wrapped(_KEY)


def print_regrouped(subject: Analysis | Survey) -> None:
    if isinstance(subject, Survey):
        print_survey(subject)
    else:
        print_summary(subject)
    print_text()


def print_survey(survey: Survey) -> None:
    """What its front page says first."""
    from psvgraph.report.blocks import BarChart, Bullets, Contents, Grid, Heading, Paragraph
    from psvgraph.report.handover.survey import opening

    for block in opening(survey):
        match block:
            case Heading():
                print_text(f"\n{block.text.upper()}\n" if block.level else block.text)
            case Paragraph():
                print_wrapped(block.text, 2)
            case Bullets():
                for item in block.items:
                    print_wrapped(f"- {item}", 2)
            case BarChart():
                for bar in block.bars:
                    print_wrapped(f"- {bar.text}: {count(bar.total, 'person', 'people')}", 2)
            case Grid():
                print_table(block.header, block.rows)
            case Contents():
                for heading, remark in block.headings:
                    print_wrapped(heading, 2)
                    print_wrapped(remark, 6)


def print_points(analysis: Analysis, quotes: int) -> None:
    print_text("\nWHAT PEOPLE SAY")
    for title, numbered in points.sections(analysis):
        print_text(f"\n  {title}" if title else "")
        for number, point in numbered:
            facts = [count(point.people, "person", "people"), *points.marks(point)]
            facts += [f"{point.deniers:,} deny it"] if point.deniers else []
            print_wrapped(f"{number:>2}. {point.text} ({', '.join(facts)})", 2)
            if quotes and point.people and len(point.groups) > 1 and analysis.grouping.by != "side":
                print_wrapped(points.by_group(analysis, point), 8)
            if quotes and point.votes:
                print_wrapped(votes.on_point(point), 8)
            for quote in [each for each in point.quotes if each.stance == "makes"][:quotes]:
                print_wrapped(f"“{textwrap.shorten(quote.text, 200, placeholder=' …')}” [{quote.argument}]", 8)
    if analysis.themes:
        print_text("\n  Themes")
    for line in points.themes(analysis):
        print_wrapped(line, 4)
    print_text()
    print_wrapped(points.no_points(analysis) or f"{points.left_over(analysis)} The report lists them.", 2)


def _print_differences(analysis: Analysis) -> None:
    ticked, written = differences.ticked(analysis), differences.written(analysis)
    lines = [*filter(None, [differences.untested(analysis)])]
    lines += [f"{line} Try --group-by." for line in differences.separators(analysis)]
    if not (analysis.differences or lines):
        return
    print_text("\nWHERE THE GROUPS DIFFER")
    for title, some in (("In what they ticked", ticked), ("In what they raise, as a model read it", written)):
        if some:
            print_text(f"\n  {title}")
        for each in some[:_MOST_FINDINGS]:
            print_wrapped(differences.sentence(analysis, each), 4)
        if some[_MOST_FINDINGS:]:
            print_wrapped(f"The report has {len(some) - _MOST_FINDINGS} more.", 4)
    for line in lines:
        print_text()
        print_wrapped(line, 2)


def _print_votes(analysis: Analysis) -> None:
    if not analysis.votes:
        return
    print_text("\nWHAT PEOPLE VOTED\n")
    print_wrapped(votes.overview(analysis), 2)
    for title, ballots in votes.sections(analysis):
        print_text(
            f"\n  {title}" + (f" (the first {_MOST_FINDINGS} of {len(ballots)})" * bool(ballots[_MOST_FINDINGS:]))
        )
        for ballot in ballots[:_MOST_FINDINGS]:
            print_wrapped(f"“{textwrap.shorten(ballot.text, 300, placeholder=' …')}” [{ballot.argument}]", 4)
            print_wrapped(votes.tallies(ballot.groups), 8)


def _print_findings(analysis: Analysis, title: str, findings: tuple[Finding, ...], if_none: str | None = None) -> None:
    if not (findings or if_none):
        return
    print_text(f"\n{title}")
    if if_none and not findings:
        print_wrapped(if_none, 2)
    for finding in findings[:_MOST_FINDINGS]:
        print_text()
        print_wrapped(wording.headline(finding, analysis.grouping), 2)
        for caveat in differences.caveats(analysis, finding):
            print_wrapped(caveat, 4)
        for tally in finding.tallies:
            if tally.speakers:
                label = wording.group_label(analysis.grouping, tally.group)
                print_wrapped(f"{label}: {wording.tally_counts(tally)} ({wording.tally_share(tally)})", 4)
            for quote in finding.quotes:
                if quote.group == tally.group:
                    print_wrapped(f"“{quote.text}” [{quote.argument}]", 6)
    if rest := [
        finding.concept + (f" ({finding.stance})" if finding.stance else "") for finding in findings[_MOST_FINDINGS:]
    ]:
        print_text()
        print_wrapped(f"Also: {', '.join(rest)}.", 2)
