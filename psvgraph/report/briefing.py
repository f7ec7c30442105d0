"""The briefing: what a reader who reads nothing else must know. Every output opens with these blocks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from psvgraph.report import gaps, points, prose
from psvgraph.report.blocks import Block, Bullets, Grid, Heading, Linked, Paragraph, Words, joined
from psvgraph.report.english import briefing as words
from psvgraph.report.english import differences, wording
from psvgraph.report.english.labels import ALL, GROUP, PEOPLE
from psvgraph.report.english.numbers import Figure
from psvgraph.report.summary import Cells, Summary
from psvgraph.support import abridged


class Panel(NamedTuple):
    """The page gives each a place of its own, by its `key`."""

    key: str
    title: str
    blocks: list[Block]


def briefing(summary: Summary) -> list[Panel]:
    short = in_short(summary)
    return [
        *([Panel("short", words.IN_SHORT, short)] if short else []),
        Panel("who", words.WHO_ANSWERED, [who(summary), *turnout(summary)]),
        Panel("said", words.WHAT_PEOPLE_SAY, said(summary)),
        Panel("differ", words.WHERE_THEY_DIFFER, [Bullets(differ(summary))]),
        Panel("common", words.WHAT_THEY_SHARE, [Bullets(share(summary))]),
        trust(summary),
    ]


def in_short(summary: Summary) -> list[Block]:
    """With the plainest difference between groups, if there is one."""
    written = [] if summary.grouped_by == "side" else gaps.written(summary)
    plainest = [each for each in written if each.kind == "point"] or gaps.ticked(summary)
    return prose.in_short(summary, [words.groups_differ(summary, each) for each in plainest[:1]])


def in_a_row(parts: Sequence[Panel], level: int) -> Iterator[Block]:
    """For a document that reads from top to bottom."""
    for part in parts:
        yield from (Heading(level, part.title), *part.blocks)


def who(summary: Summary) -> Paragraph:
    """Who answered, and who is not in the counts."""
    sentences: list[Words] = [summary.overview]
    if summary.sides and None not in summary.sides.total.counts:
        sentences.append(words.sides(summary, *summary.sides.total.counts))
    sentences += [each.exact for each in (summary.languages, summary.weighting) if each]
    return Paragraph(joined(" ", [*sentences, *summary.warnings, *(each.exact for each in summary.left_out)]))


def turnout(summary: Summary) -> list[Grid]:
    """The groups, and how each splits by side or on the closed question that the texts follow up."""
    lead = next((each for each in summary.ticks if each.about == summary.lead), None)

    def line(label: str, people: Cells, group: str | None) -> list[Words]:
        view = {} if group is None else {"group": group}
        cells: list[Words] = [Linked(label, view), Figure(people.people, view)]
        if lead:
            for at, number in enumerate((lead.table.total if group is None else lead.table.of(group)).counts):
                ticked = gaps.view_of_tick(lead.about, lead.table.columns[at])
                cells.append(Figure(number, {**view, **ticked}, lead.table.share(group, at)))
        return cells

    groups = summary.turnout.groups
    rows = [line(summary.label(name), groups[name], name) for name in groups]
    if lead is None:
        return [Grid([GROUP, PEOPLE], rows)] if rows else []
    if list(groups.values()) != [summary.turnout.total]:
        rows.append(line(ALL, summary.turnout.total, None))
    return [Grid([words.split_by(lead), PEOPLE, *map(abridged, lead.table.columns)], rows)]


def said(summary: Summary) -> list[Block]:
    if summary.no_points:
        return [Paragraph(summary.no_points)]
    main = points.main_points(summary)
    others = points.other_topics(summary, main)
    return [points.chart(summary, main), *([Paragraph(others, small=True)] if others else []), *covered(summary)]


def covered(summary: Summary) -> list[Paragraph]:
    return [Paragraph(summary.coverage.exact, small=True)] if summary.coverage else []


def differ(summary: Summary, most: int = 2) -> list[Words]:
    """At most `most` of each kind of evidence: votes, ticks, what is raised, and stances."""
    dividing = [each for _, some in summary.ballots[1:] for each in some[:most]]
    found: list[Words] = [words.divided_by_vote(each) for each in dividing]
    found += [differences.sentence(summary, each) for each in gaps.ticked(summary)[:most]]
    return found + differ_in_texts(summary, most) or [words.NO_GROUPS]


def differ_in_texts(summary: Summary, most: int) -> list[Words]:
    """That two sides give different reasons, and differ on the subject, is no news."""
    if not summary.compared:
        return []
    by_side, written = summary.grouped_by == "side", gaps.written(summary)
    found: list[Words]
    if by_side:
        found = [words.clash(summary.points[a - 1], summary.points[b - 1]) for a, b in summary.clashes[:most]]
    else:
        plainest = [each for each in written if each.kind == "point"] or written
        found = [differences.sentence(summary, each) for each in plainest[:most]]
    if defining := summary.verdicts_of("defines_groups"):
        found.append(words.formed_from(defining))
    divides = [each for each in summary.verdicts_of("divide") if not (each.expected and by_side)]
    found += [words.divide(summary, each) for each in divides[:most]]
    if divides[most:]:
        found.append(words.also_divided(divides[most:]))
    if found or summary.hides_findings:
        return found or [words.HIDDEN]
    if by_side and written:
        return [words.DIFFERENT_REASONS]
    return [differences.untested(summary) or wording.NO_DIVIDES]


def share(summary: Summary, most: int = 2) -> list[Words]:
    """What they agree on, and then the topics that they only raise alike."""
    claimed = {point.parent for point in summary.points if point.alike_in and not point.is_topic}
    topics = [point for point in summary.points if point.is_topic and point.alike_in and point.number not in claimed]
    if not topics:
        return _agreed(summary, most)
    return [*_agreed(summary, most), words.raised_alike(topics[: most + 1])]


def _agreed(summary: Summary, most: int) -> list[Words]:
    """At most `most` accepted statements and shared claims, and the common ground but for truisms."""
    title, accepted = summary.ballots[0] if summary.ballots else ("", ())
    voted: list[Words] = [words.accepted_by_vote(title, each) for each in accepted[:most]]
    if not summary.compared:
        return voted or [words.NO_GROUPS]
    # Votes that are too few to be sure give way to what the texts show.
    found = voted.copy() if any(each.finding for each in accepted) else []
    alike = [point for point in summary.points if point.alike_in and not point.is_topic]
    found += [words.shared_claim(summary, each) for each in alike[:most]]
    common = summary.verdicts_of("common_ground")
    telling = [each for each in common if not each.expected]
    # In a survey, that a few are for "data" or against "risks" says less than any point does.
    found += [words.common_ground(summary, each) for each in telling[:most] if each.widespread or not summary.is_survey]
    if found or voted or summary.hides_findings:
        return found or voted or [words.HIDDEN]
    return [words.LITTLE_SHARED if telling else words.ONLY_THE_EXPECTED if common else words.NOTHING_SHARED]


def trust(summary: Summary) -> Panel:
    return Panel("trust", words.HOW_FAR_TO_TRUST, [Paragraph(text, small=True) for text in words.trust(summary)])
