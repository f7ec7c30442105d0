"""The briefing on a whole survey, as a document."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import starmap

from psvgraph.report import briefing, gaps, points, prose
from psvgraph.report.blocks import (
    Bar,
    BarChart,
    Block,
    Bullets,
    Contents,
    Grid,
    Heading,
    Level,
    Linked,
    Paragraph,
    Words,
    joined,
)
from psvgraph.report.english import differences
from psvgraph.report.english import survey as words
from psvgraph.report.english.briefing import WHAT_PEOPLE_SAY, WHAT_THEY_SHARE, WHERE_THEY_DIFFER, WHO_ANSWERED
from psvgraph.report.english.issue import EVERY_POINT
from psvgraph.report.english.labels import ALL, GROUP, PEOPLE, quoted
from psvgraph.report.english.numbers import Figure, size_of
from psvgraph.report.english.points import marked
from psvgraph.report.handover import issue
from psvgraph.report.summary import Recurring, Summary, SurveySummary
from psvgraph.stages.read.names import looks
from psvgraph.support import abridged

_LEADING, _RECURRING, _DIFFERENCES = 6, 10, 4


def survey_document(survey: SurveySummary, corrections: Sequence[str] = ()) -> Iterator[Block]:
    everyone = survey.everyone
    yield from opening(survey)
    if everyone.ticks:
        yield from (Heading(1, words.CLOSED_QUESTIONS), *issue.ticks(everyone, 2, _DIFFERENCES))
        yield Heading(2, words.EVERYONE_TOGETHER)
        yield Bullets([f"{abridged(each.about)} {words.totals(each.table)}" for each in everyone.ticks])
    for number, question in enumerate(survey.questions, start=1):
        yield Heading(1, title(number, question), new_page=True)
        yield from _question(question, everyone)
    yield from issue.method(survey.questions, corrections)


def opening(survey: SurveySummary) -> Iterator[Block]:
    everyone, questions = survey.everyone, survey.questions
    yield Heading(0, everyone.title)
    if survey.unfinished:
        yield Paragraph(words.unfinished(survey.unfinished))
    yield from prose.own_paragraphs(everyone.own_summary)
    yield Paragraph(words.overview(survey))
    yield from _leading(survey)
    yield Heading(1, words.THE_QUESTIONS)
    yield Contents([(title(number, each), _gist(each)) for number, each in enumerate(questions, start=1)])
    yield from _recurring(survey)
    if ticked := gaps.ticked(everyone)[:_DIFFERENCES]:
        yield Heading(1, words.DIFFER_IN_TICKS)
        yield Bullets([differences.sentence(everyone, each) for each in ticked])
    if written := differences.across(questions)[:_DIFFERENCES]:
        yield from (Heading(1, words.DIFFER_IN_TEXTS), Bullets(written))
    yield from briefing.in_a_row([briefing.trust(everyone)], 1)
    yield from (Heading(1, WHO_ANSWERED), *_respondents(survey))


def title(number: int, question: Summary) -> str:
    """Less the number that sets apart two questions with one header."""
    return f"{number}. {re.sub(r'(?<=[?:.])_[0-9]+$', '', question.title)}"


def _question(question: Summary, everyone: Summary) -> Iterator[Block]:
    """Ticks are given for the whole survey alone, so that no share of one answer stands beside another.

    They link to nothing, since the question's own page has only those who wrote here.
    """
    after = question.asked_after if question.follows or looks(question.title, "follow_up", "write_in") > 0.5 else None
    if after:
        yield Paragraph(words.asked_after(after), small=True)
    for ticks in (each for each in everyone.ticks if each.about == after):
        yield Paragraph(words.ticks_on_that(ticks.table), small=True)
    yield from (*prose.in_short(question), briefing.who(question))
    yield from (Heading(2, WHAT_PEOPLE_SAY), *briefing.said(question))
    if question.compared:
        said: list[Words] = [str(differences.sentence(everyone, each)) for each in everyone.gaps if each.about == after]
        if all(each.kind != "side" for each in everyone.ticks):
            said += [differences.sentence(question, each) for each in question.gaps if each.kind == "side" and not said]
        yield Heading(2, WHERE_THEY_DIFFER)
        yield Bullets(said + briefing.differ_in_texts(question, _DIFFERENCES))
        yield from (Heading(2, WHAT_THEY_SHARE), Bullets(briefing.share(question)))
    if question.points:
        yield from issue.own_words(question, 2, 4, each=1)
        yield from (Heading(2, EVERY_POINT), *issue.point_grid(question))
    yield from issue.real_votes(question, 2, 3)


def _leading(survey: SurveySummary) -> Iterator[Block]:
    """The point that most people make under each question, as one picture."""
    bars = []
    for number, question in enumerate(survey.questions, start=1):
        claims = points.flat(points.main_claims(question, 2))
        if known := [each for each in claims or question.points if size_of(each).value]:
            point = max(known, key=lambda each: size_of(each).value or 0)
            total = replace(size_of(point), view={"point": point.text, "question": number})
            note = words.under_question(points.cut(title(number, question), 110))
            bars.append(Bar(marked(question, point), total, (total.value or 0,), note=note))
    if bars := sorted(bars, key=lambda bar: -bar.parts[0])[:_LEADING]:
        caption = words.leading_caption(_LEADING, len(survey.questions))
        yield from (Heading(1, words.SAID_MOST), BarChart(survey.everyone.title, caption, (PEOPLE,), bars))


def _recurring(survey: SurveySummary) -> Iterator[Block]:
    """A topic is left out if its only claim recurs wherever it does."""
    has_topics = any(each.has_topics for each in survey.questions)
    places = {place for each in survey.recurring for place in each.places}

    def is_told(q: int, p: int) -> bool:
        below = survey.questions[q].under(survey.questions[q].points[p])
        return len(below) == 1 and (q, below[0].number - 1) in places

    def bar(point: Recurring) -> Bar:
        q, p = point.places[0]
        is_topic = survey.questions[q].points[p].is_topic
        text = quoted(point.text) if has_topics and not is_topic else point.text
        text = words.in_questions(text, sorted({q + 1 for q, _ in point.places}))
        level: Level = "topic" if is_topic else ""
        return Bar(text, Figure(point.people), (point.people or 0,), level=level)

    bars = [bar(each) for each in survey.recurring if not all(starmap(is_told, each.places))][:_RECURRING]
    if not bars:
        return
    yield Heading(1, words.RECURRING)
    if bars[0].total.value is None:
        yield Bullets([bar.text for bar in bars])
    else:
        yield BarChart(survey.everyone.title, words.recurring_caption(has_topics), (PEOPLE,), bars)


def _respondents(survey: SurveySummary) -> Iterator[Block]:
    """A publication has no counts of answers by group."""
    everyone = survey.everyone
    people, labels = everyone.turnout.sizes, everyone.labels
    has_unread = any(unread for each in survey.questions for _, unread in each.by_group.values())
    header = [abridged(everyone.grouped_by) or GROUP, PEOPLE]
    header += [] if everyone.is_public else [words.ANSWERS, words.NOT_READ][: 1 + has_unread]

    def line(label: str, size: int | None, name: str | None) -> list[Words]:
        counts = [each.by_group.get(name, (0, 0)) for each in survey.questions if not everyone.is_public]
        sums = [Figure(sum(column)) for column in zip(*counts, strict=True)]
        return [label, Figure(size), *sums[: len(header) - 2]]

    rows = [line(labels[name], people[name], name) for name in people]
    if people and everyone.ungrouped:
        rows.append(line(words.NO_GROUP, everyone.ungrouped, ""))
    yield Grid(header, [*rows, line(ALL, everyone.turnout.total.people, None)])
    if has_unread:
        yield Paragraph(words.ON_THE_UNREAD, True)


def _gist(question: Summary) -> Words:
    """What real votes show, the two main topics, the two main claims, and how much all the points cover."""
    topics = [point for point in question.points if point.is_topic and point.section != "nobody"]
    claims = points.flat(points.main_claims(question, 2))
    main = words.main_points(topics[:2], claims[:2])
    covered = [each.text for each in briefing.covered(question)]
    answers = [] if question.answers is None else [Linked(words.so_many_answers(question.answers), {})]
    voted = [
        f"{how}: {quoted(points.cut(some[0].text, 160))}" for how, some in question.ballots if some and some[0].finding
    ]
    return joined(" ", [*answers, *voted, *main, *covered])
