"""An analysis in plain words, for the terminal."""

import textwrap

from psvgraph.cli.console import print_text, print_wrapped
from psvgraph.domain import Analysis, Finding
from psvgraph.report import points, wording
from psvgraph.report.corrections import in_words, summarize
from psvgraph.report.outcome import verdict
from psvgraph.support import count

_MOST_FINDINGS = 6
_KEY = (
    "Counts are of people who take a clear stance. Shares are of those, with a 95% "
    "interval. A model read the stances and makes mistakes, so check a finding against its quotes."
)


def print_summary(analysis: Analysis) -> None:
    print_wrapped(analysis.question or analysis.name)
    print_wrapped(wording.overview(analysis))
    print_points(analysis, quotes=1)
    print_text()
    for line in (
        *analysis.notes,
        *analysis.grouping.notes,
        *wording.ungrouped(analysis),
        *wording.campaigns(analysis),
        *in_words(summarize(analysis)),
    ):
        print_wrapped(line)
    print_text()
    print_wrapped(f"Concepts: {', '.join(concept.name for concept in analysis.concepts)}.")
    comparable = len(analysis.grouping.groups) > 1
    _print_findings(
        analysis,
        "COMMON GROUND",
        analysis.common_ground,
        wording.NO_COMMON_GROUND if comparable else wording.NEEDS_GROUPS,
    )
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
    if analysis.outcome:
        print_text("\nWHO IS LIKELY TO WIN\n")
        print_wrapped(verdict(analysis.outcome), 2)
        print_wrapped("The report and `psvgraph outcome predict` give the evidence, and the model's accuracy.", 2)
    print_text()
    print_wrapped(_KEY)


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
            for quote in [each for each in point.quotes if each.stance == "makes"][:quotes]:
                print_wrapped(f"“{textwrap.shorten(quote.text, 200, placeholder=' …')}” [{quote.argument}]", 8)
    print_text()
    print_wrapped(points.no_points(analysis) or f"{points.left_over(analysis)} The report lists them.", 2)


def _print_findings(analysis: Analysis, title: str, findings: tuple[Finding, ...], if_none: str | None = None) -> None:
    if not (findings or if_none):
        return
    print_text(f"\n{title}")
    if if_none and not findings:
        print_wrapped(if_none, 2)
    for finding in findings[:_MOST_FINDINGS]:
        print_text()
        print_wrapped(wording.headline(finding, analysis.grouping), 2)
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
