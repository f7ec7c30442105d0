"""The briefing on one issue, as a document."""

import textwrap
from collections.abc import Iterator, Sequence

from psvgraph.domain import Analysis, CountedPoint, CrossTable, PointQuote, Theme
from psvgraph.language.words import identity
from psvgraph.report import briefing, differences, outcome, points, votes, wording
from psvgraph.report.blocks import Bar, BarChart, Block, Bullets, Grid, Heading, Paragraph, Quotation
from psvgraph.report.corrections import in_words, summarize
from psvgraph.report.handover.publication import FEWEST
from psvgraph.stages.findings.tables import without_rare_answers
from psvgraph.support import abridged, count, without_asides

_WIDEST = 4  # groups beside a point, on an upright page
_QUOTE = 420  # characters
_LISTED = 8


def issue_document(analysis: Analysis) -> Iterator[Block]:
    yield Heading(0, analysis.question or analysis.name)
    yield Paragraph(" ".join(briefing.who(analysis)))
    yield Heading(1, "In short")
    yield from main_points(analysis, 2)
    yield from (Heading(2, "Where the groups differ"), Bullets(briefing.differ(analysis)))
    yield from (Heading(2, "What they share"), Bullets(briefing.share(analysis)))
    yield Paragraph(briefing.trust(analysis), small=True)
    if len(analysis.grouping.groups) > 1 and analysis.grouping.by != "side":
        yield from (Heading(1, "Who answered"), turnout(analysis))
    if analysis.points:
        yield from (Heading(1, "Every point"), *point_grid(analysis))
        if analysis.themes:
            yield from (Heading(2, "Themes"), Bullets([_theme(analysis, theme) for theme in analysis.themes]))
        yield from (Heading(1, "In their own words"), *own_words(analysis, 2, 8))
    if (analysis.grouping.by != "side" and analysis.differences) or analysis.tables:
        yield Heading(1, "Differences between the groups")
        yield from ticks(analysis, 2)
        if written := differences.written(analysis) if analysis.grouping.by != "side" else []:
            yield Heading(2, "In what they raise, as a model read it")
            yield Bullets([differences.sentence(analysis, each) for each in written])
    yield from _stances(analysis)
    yield from real_votes(analysis, 1, _LISTED)
    if analysis.outcome and not analysis.survey:
        yield from (Heading(1, "Who is likely to win"), Paragraph(outcome.verdict(analysis.outcome)))
        yield Paragraph(outcome.track_record(analysis.outcome), small=True)
    yield from method([analysis])


def main_points(analysis: Analysis, level: int) -> Iterator[Block]:
    yield Heading(level, "What people say")
    if why := points.no_points(analysis):
        yield Paragraph(why.partition(". ")[0].removesuffix(".") + ".")  # The rest is advice for the analyst.
    else:
        yield point_chart(
            analysis, [point for _, some in briefing.main_points(analysis) for _, point in some] or analysis.points[:8]
        )


def point_chart(analysis: Analysis, shown: Sequence[CountedPoint]) -> BarChart:
    sides = [side.name for side in analysis.points[0].sides] if len(analysis.points[0].sides) > 1 else []

    def bar(point: CountedPoint) -> Bar:
        plainly = points.sure_makers(analysis, analysis.point_table.column[point.text], range(len(analysis.arguments)))
        parts = [side.makes for side in point.sides] if sides else [min(plainly, point.people)]
        return Bar(_wording(point), point.people, (*parts, max(point.people - sum(parts), 0)))

    series = (*(f"{side.capitalize()} side" for side in sides), "No side") if sides else ("Plainly", "Probably")
    shares = f"People who make each point, of {briefing.people_read(analysis):,}. An answer can make several."
    more = f" These are {len(shown)} of {len(analysis.points)} points." if len(shown) < len(analysis.points) else ""
    return BarChart(analysis.question or analysis.name, shares + more, series, list(map(bar, shown)))


def turnout(analysis: Analysis) -> Grid:
    question, answers, rows = briefing.turnout(analysis)
    first = (
        f"{abridged(analysis.grouping.by)}, by answer to “{question}”" if question not in (None, "Side") else "Group"
    )
    cells = [[name, f"{people:,}", *(_shares(counts) or ["-"] * len(answers))] for name, people, counts in rows]
    return Grid([first, "People", *map(_short, answers)], cells)


def point_grid(analysis: Analysis) -> Iterator[Block]:
    """With a column for each of the largest groups."""
    groups = analysis.points[0].groups if len(analysis.points[0].groups) > 1 else ()
    largest = sorted(sorted(range(len(groups)), key=lambda g: -groups[g].people)[:_WIDEST])
    names = [
        f"{_short(wording.group_label(analysis.grouping, groups[g].name))} ({groups[g].people:,})" for g in largest
    ]
    rows = [[_wording(p), f"{p.people:,}", *(f"{p.groups[g].makes:,}" for g in largest)] for p in analysis.points]
    yield Grid(["Point", f"All ({briefing.people_read(analysis):,})", *names], rows)
    others = f"The {len(largest)} largest of {len(groups)} groups are shown. " if groups[_WIDEST:] else ""
    yield Paragraph(others + points.left_over(analysis), small=True)


def own_words(analysis: Analysis, level: int, most: int, each: int = 2) -> Iterator[Block]:
    groups = dict(zip((argument.id for argument in analysis.arguments), analysis.memberships(), strict=True))
    for _, some in briefing.main_points(analysis, most):
        for _, point in some:
            if quotes := chosen_quotes(point, each):
                yield Heading(level, f"{_wording(point)} ({count(point.people, 'person', 'people')})")
            for quote in quotes:
                source = ", ".join(wording.group_label(analysis.grouping, name) for name in groups[quote.argument])
                yield Quotation(textwrap.shorten(quote.text, _QUOTE, placeholder=" …"), source)


def chosen_quotes(point: CountedPoint, most: int) -> list[PointQuote]:
    """The most telling ones that say something more than the wording, and than each other."""
    seen, chosen = [set(identity(point.text))], list[PointQuote]()
    for quote in (quote for quote in point.quotes if quote.stance == "makes"):
        words = set(identity(quote.text))
        if len(chosen) < most and all(len(words - other) > 2 for other in seen):
            seen.append(words)
            chosen.append(quote)
    return chosen


def ticks(analysis: Analysis, level: int, said: int = 0) -> Iterator[Block]:
    """The sentences on the first few may have been `said` before."""
    if (ticked := differences.ticked(analysis))[said:]:
        yield Heading(level, "In what they ticked")
        yield Bullets([differences.sentence(analysis, each) for each in ticked[said : said + _LISTED]])
        if more := ticked[said + _LISTED :]:
            yield Paragraph(f"The workbook has {len(more)} more differences, and every table.", small=True)
    differing = {each.about for each in ticked}
    for table in [each for each in analysis.tables if each.about in differing][: max(said, 2)]:
        yield from (Heading(level, "Side" if table.kind == "side" else abridged(table.about)), _cross(analysis, table))


def real_votes(analysis: Analysis, level: int, most: int) -> Iterator[Block]:
    if analysis.votes:
        yield from (Heading(level, "What people voted"), Paragraph(votes.overview(analysis)))
        for title, ballots in votes.sections(analysis):
            more = f" ({most} of {len(ballots)})" * (len(ballots) > most)
            yield Heading(level + 1, title + more) if ballots else Paragraph(f"{title}.")
            yield from (Quotation(ballot.text, votes.tallies(ballot.groups)) for ballot in ballots[:most])


def method(analyses: Sequence[Analysis]) -> Iterator[Block]:
    record, notes = analyses[0].record, [note for each in analyses for note in briefing.notes(each)]
    yield Heading(1, "How this was made")
    yield Paragraph(
        "Each point is in the words of someone who makes it, unless it is marked otherwise. A model decides who else "
        "makes it. It is best on short answers: on long ones it may count a passing remark, and it misses most "
        "denials. Ticks and votes are counted as people gave them. Someone who wrote several answers counts once."
    )
    yield Paragraph(
        "A difference is reported only if chance would seldom give it, allowing for all that was tested, and for "
        "groups that simply write more. Where none is reported, the groups may still differ."
    )
    # Of several questions, only the notes on the file as a whole are given.
    said = [note for note in dict.fromkeys(notes) if notes.count(note) == len(analyses)]
    said += [sentence for each in analyses for sentence in in_words(summarize(each))]
    yield Paragraph(" ".join([*said, f"Analysed on {record['analyzed_at'][:10]} with psvgraph."]), small=True)


def _theme(analysis: Analysis, theme: Theme) -> str:
    name = wording.with_other_words(analysis.concepts[analysis.table.column[theme.concept]]).capitalize()
    return f"{name}, {count(theme.people, 'person', 'people')}: {'; '.join(f'“{text}”' for text in theme.points)}."


def _stances(analysis: Analysis) -> Iterator[Block]:
    findings = [*analysis.divides, *briefing.telling(analysis.common_ground)]
    if findings := [each for each in findings if not (each.expected and analysis.grouping.by == "side")][:_LISTED]:
        yield Heading(1, "Divides and common ground")
    for finding in findings:
        yield Heading(2, wording.headline(finding, analysis.grouping))
        yield from map(Paragraph, differences.caveats(analysis, finding))
        for tally in sorted((each for each in finding.tallies if each.lean), key=lambda t: -t.speakers)[:_WIDEST]:
            most = "for" if tally.favor > tally.against else "against"
            quote = next(
                (each.text for each in finding.quotes if each.group == tally.group and each.stance == most), None
            )
            counts = f"{wording.group_label(analysis.grouping, tally.group)}: {wording.tally_counts(tally)}"
            yield (
                Quotation(textwrap.shorten(quote, _QUOTE, placeholder=" …"), counts)
                if quote
                else Paragraph(counts, True)
            )


def _cross(analysis: Analysis, table: CrossTable) -> Grid:
    table = without_rare_answers(table, FEWEST)
    rows = [
        [wording.group_label(analysis.grouping, row.name), *_shares(row.counts, row.people)]
        for row in table.groups
        if row.people
    ]
    if len(table.answers) > max(len(rows), 5):  # The longer list runs down the page.
        header, *rows = map(list, zip(["Answer", *table.answers], *rows, strict=True))
        return Grid(list(map(_short, header)), rows)
    return Grid(["Group", *map(_short, table.answers)], rows)


def _shares(counts: Sequence[int], people: int = 0) -> list[str]:
    return [f"{number:,} ({number / max(people or sum(counts), 1):.0%})" for number in counts]


def _wording(point: CountedPoint) -> str:
    return "".join([point.text, *(f" ({mark})" for mark in points.marks(point)), " (rare)" * point.rare])


def _short(name: str) -> str:
    return textwrap.shorten(without_asides(name) if len(name) > 24 else name, 44, placeholder="…")
