"""A briefing and the figures behind it, as the sheets of a workbook."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple

from psvgraph.report import briefing, gaps
from psvgraph.report.blocks import BarChart, Block, Bullets, Grid, Heading, Paragraph
from psvgraph.report.english import differences
from psvgraph.report.english import workbook as words
from psvgraph.report.english.labels import NOTES
from psvgraph.report.english.numbers import WITHHELD
from psvgraph.report.english.points import BASES, WRITES_ABOUT
from psvgraph.report.handover.survey import opening, title
from psvgraph.report.spreadsheet import Cell, Rows, stacked
from psvgraph.report.summary import Breakdown, Summary, SurveySummary


def figures(subject: Summary | SurveySummary) -> dict[str, Rows | None]:
    """None of these has a row for a person or an answer."""
    everyone = subject.everyone if isinstance(subject, SurveySummary) else subject
    questions = subject.questions if isinstance(subject, SurveySummary) else (subject,)
    groups = list(dict.fromkeys(each.label(name) for each in questions for name in each.turnout.groups))
    voted = any(each.statements for each in questions)
    return {
        words.POINTS: stacked([_points(each, groups) for each in questions]),
        words.WEIGHTED_SHARES: stacked([_shares(each, groups) for each in questions]) if everyone.weighting else None,
        words.RESPONDENTS: None,
        words.DIFFERENCES: stacked([_differences(each, groups, each is everyone) for each in questions]),
        words.DIFFERENCES_IN_TICKS: None if everyone is subject else _differences(everyone, _labels(everyone), True),
        words.CLOSED_QUESTIONS: _tables(everyone) if everyone.ticks else None,
        words.VOTES: stacked([_votes(each) for each in questions]) if voted else None,
        words.QUOTES: stacked([_quotes(each) for each in questions]),
        words.RECURRING_POINTS: _recurring(subject) if isinstance(subject, SurveySummary) else None,
        words.NOT_COVERED: None,
        words.NOT_IN_ENGLISH: None,
        words.SKIPPED_ROWS: None,
        words.ABOUT: _drawn(_about(subject)),
    }


def _points(summary: Summary, groups: Sequence[str]) -> Rows:
    has_deniers = any(point.deniers for point in summary.points)  # A nought would say that somebody had looked.
    yield words.point_columns(groups, bool(summary.weighting))
    for read in (point.makers for point in summary.points[:1]):
        sizes = {summary.label(name): _cell(row.people) for name, row in read.groups.items()}
        everyone = _cell(read.total.people)
        yield [None, words.WERE_READ, everyone, None, None, *map(sizes.get, groups), *[None] * 8]
    for point in summary.in_outline():
        makes = {summary.label(name): _cell(row.counts[0]) for name, row in point.makers.groups.items()}
        counts = (
            _cell(point.people),
            point.makers.share(None),
            _cell(point.deniers) if has_deniers and not point.is_topic else None,
        )
        topic = summary.points[point.parent - 1].text if point.parent else point.text if point.is_topic else None
        kind = words.TOPIC if point.is_topic else words.CLAIM
        figures = astuple(point.estimate) if point.estimate else (None, None, None)
        about = words.WHOSE[point.source], kind, topic, BASES[point.basis], *figures, point.note or None
        yield [point.number, point.text, *counts, *map(makes.get, groups), *about]


def _shares(summary: Summary, groups: Sequence[str]) -> Rows:
    yield [*words.SHARE_COLUMNS, *groups]
    for point in summary.in_outline():
        shares = {summary.label(name): point.makers.share(name) for name in point.makers.groups}
        yield [point.number, point.text, point.makers.share(None), *map(shares.get, groups)]


def _differences(summary: Summary, groups: Sequence[str], ticks: bool) -> Rows:
    yield words.difference_columns(groups)
    for gap in summary.gaps if ticks else gaps.written(summary):
        shares = {summary.label(name): (_cell(row.counts[0]), row.people) for name, row in gap.shares.groups.items()}
        counts = [number for group in groups for number in shares.get(group, (None, None))]
        # The exact chance would be a clue to the counts that a publication withholds.
        bound = 0.001 if gap.p_value < 0.001 else 0.05 if summary.is_public else None
        chance = words.under(bound) if bound else f"{gap.p_value:.3f}"
        yield [gap.kind, gap.about, gap.answer, str(differences.sentence(summary, gap)), chance, *counts]


def _tables(summary: Summary) -> Rows:
    def rows(table: Breakdown) -> Iterator[list[Cell]]:
        every = [*map(table.of, summary.turnout.groups), table.total]
        for a, answer in enumerate(table.columns):
            yield [answer, *(_cell(row.counts[a]) for row in every)]
        for a, answer in enumerate(table.columns) if summary.weighting else ():
            yield [words.weighted_share(answer), *(table.share(name, a) for name in (*summary.turnout.groups, None))]
        yield [words.ALL_WHO_ANSWERED, *(_cell(row.people) for row in every)]

    yield words.closed_question_columns(_labels(summary))
    yield from ([ticks.about, *row] for ticks in summary.ticks for row in rows(ticks.table))


def _votes(summary: Summary) -> Rows:
    yield words.VOTE_COLUMNS
    for text, finding, votes in summary.statements:
        yield from ([text, finding, name, *map(_cell, counts)] for name, counts in votes.items())


def _quotes(summary: Summary) -> Rows:
    yield words.QUOTE_COLUMNS
    for point in summary.in_outline():
        for text, groups, *_ in point.quotes:
            yield [
                point.number,
                point.text,
                WRITES_ABOUT if point.is_topic else words.MAKES,
                text,
                "; ".join(map(summary.label, groups)),
            ]


def _recurring(survey: SurveySummary) -> Rows:
    yield words.RECURRING_COLUMNS
    for text, people, places in survey.recurring:
        for q, p in places:
            there = survey.questions[q].points[p]
            yield [text, _cell(people), q + 1, there.text, _cell(there.people)]


def _about(subject: Summary | SurveySummary) -> Iterator[Block]:
    if isinstance(subject, Summary):
        yield from (Heading(0, subject.title), *briefing.in_a_row(briefing.briefing(subject), 1))
        yield Heading(1, NOTES)
        yield Bullets([*subject.notes])
        return
    yield from opening(subject)
    for number, question in enumerate(subject.questions, start=1):
        yield from (Heading(1, title(number, question)), briefing.who(question))
        yield from briefing.covered(question)
        yield Bullets([*question.notes])


def _drawn(blocks: Iterable[Block]) -> Rows:
    """Each sentence, bar or row beside its heading."""
    yield words.ABOUT_COLUMNS
    heading = ""
    for block in blocks:
        match block:
            case Heading():
                heading = block.text
                if not block.level:
                    yield [words.TITLE, heading]
            case Paragraph():
                yield [heading, str(block.text)]
            case Bullets():
                yield from ([heading, str(item)] for item in block.items)
            case BarChart():
                yield [heading, block.caption]
                yield from ([heading, str(bar)] for bar in block.bars)
            case Grid():
                for first, *cells in block.rows:
                    named = (f"{name} {cell}" for name, cell in zip(block.header[1:], cells, strict=True))
                    yield [heading, f"{first}: {', '.join(named)}"]


def _labels(summary: Summary) -> list[str]:
    return list(map(summary.label, summary.turnout.groups))


def _cell(count: int | None) -> Cell:
    return WITHHELD if count is None else count
