"""The briefing on a whole survey, as a document."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import starmap

from psvgraph.report import briefing, differences, points, prose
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
    Number,
    Paragraph,
    Words,
    joined,
    say,
)
from psvgraph.report.handover import issue
from psvgraph.report.summary import Breakdown, Recurring, Summary, SurveySummary
from psvgraph.stages.read.names import looks
from psvgraph.support import abridged, count, first_few, listed

_LEADING, _RECURRING, _DIFFERENCES = 6, 10, 4


def survey_document(survey: SurveySummary, corrections: Sequence[str] = ()) -> Iterator[Block]:
    everyone = survey.everyone
    yield from opening(survey)
    if everyone.ticks:
        yield from (Heading(1, "The closed questions"), *issue.ticks(everyone, 2, _DIFFERENCES))
        yield Heading(2, "Everyone together")
        yield Bullets([f"{abridged(each.about)} {_totals(each.table)}" for each in everyone.ticks])
    for number, question in enumerate(survey.questions, start=1):
        yield Heading(1, title(number, question), new_page=True)
        yield from _question(question, everyone)
    yield from issue.method(survey.questions, corrections)


def opening(survey: SurveySummary) -> Iterator[Block]:
    everyone, questions = survey.everyone, survey.questions
    yield Heading(0, everyone.title)
    if survey.unfinished:
        missing = listed([f"“{abridged(each, 100)}”" for each in survey.unfinished])
        yield Paragraph(f"This survey is unfinished. Its last run stopped before it had analysed {missing}")
    yield from prose.own_paragraphs(everyone.own_summary)
    people, answers = everyone.turnout.total.people, sum(each.answers or 0 for each in questions)
    wrote = "answers" if everyone.is_public else count(answers, "answer")
    yield Paragraph(
        f"{count(people, 'person', 'people') if people else 'A few people'} wrote {wrote} to "
        f"{count(len(questions), 'open question')}. Those who wrote nothing are in no count."
    )
    yield from _leading(survey)
    yield Heading(1, "The questions")
    yield Contents([(title(number, each), _gist(each)) for number, each in enumerate(questions, start=1)])
    yield from _recurring(survey)
    if ticked := differences.ticked(everyone)[:_DIFFERENCES]:
        yield Heading(1, "Where the groups differ most, in what they ticked")
        yield Bullets([differences.sentence(everyone, each) for each in ticked])
    if written := differences.across(questions)[:_DIFFERENCES]:
        yield from (Heading(1, "Where they differ most in what they wrote"), Bullets(written))
    yield from briefing.in_a_row([briefing.trust(everyone)], 1)
    yield from (Heading(1, "Who answered"), *_respondents(survey))


def title(number: int, question: Summary) -> str:
    """Less the number that sets apart two questions with one header."""
    return f"{number}. {re.sub(r'(?<=[?:.])_[0-9]+$', '', question.title)}"


def _question(question: Summary, everyone: Summary) -> Iterator[Block]:
    """Ticks are given for the whole survey alone, so that no share of one answer stands beside another.

    They link to nothing, since the question's own page has only those who wrote here.
    """
    after = question.asked_after if question.follows or looks(question.title, "follow_up", "write_in") > 0.5 else None
    if after:
        yield Paragraph(f"Asked after: {abridged(after, 480)}", small=True)
    for ticks in (each for each in everyone.ticks if each.about == after):
        yield Paragraph(
            f"Ticks on that, by everyone, whether or not they wrote here: {_totals(ticks.table)}", small=True
        )
    yield from (*prose.in_short(question), briefing.who(question))
    yield from (Heading(2, "What people say"), *briefing.said(question))
    if question.compared:
        said: list[Words] = [str(differences.sentence(everyone, each)) for each in everyone.gaps if each.about == after]
        if all(each.kind != "side" for each in everyone.ticks):
            said += [differences.sentence(question, each) for each in question.gaps if each.kind == "side" and not said]
        yield Heading(2, "Where the groups differ")
        yield Bullets(said + briefing.differ_in_texts(question, _DIFFERENCES))
        yield from (Heading(2, "What they share"), Bullets(briefing.share(question)))
    if question.points:
        yield from issue.own_words(question, 2, 4, each=1)
        yield from (Heading(2, "Every point"), *issue.point_grid(question))
    yield from issue.real_votes(question, 2, 3)


def _totals(table: Breakdown) -> str:
    counts = zip(table.columns, table.total.counts, strict=True)
    return "; ".join(f"“{abridged(answer, 260)}” {Number(number)}" for answer, number in counts) + "."


def _leading(survey: SurveySummary) -> Iterator[Block]:
    """The point that most people make under each question, as one picture."""
    bars = []
    for number, question in enumerate(survey.questions, start=1):
        claims = points.flat(points.main_claims(question, 2))
        if known := [each for each in claims or question.points if each.size.value]:
            point = max(known, key=lambda each: each.size.value or 0)
            total = replace(point.size, view={"point": point.text, "question": number})
            note = f"Under question {points.cut(title(number, question), 110)}"
            bars.append(Bar(points.marked(question, point), total, (total.value or 0,), note=note))
    if bars := sorted(bars, key=lambda bar: -bar.parts[0])[:_LEADING]:
        caption = (
            "People who make the commonest claim under each question or, where it has none, write about its topic."
        )
        caption += f" These are the {_LEADING} largest." if survey.questions[_LEADING:] else ""
        yield from (Heading(1, "What people say most"), BarChart(survey.everyone.title, caption, ("People",), bars))


def _recurring(survey: SurveySummary) -> Iterator[Block]:
    """A topic is left out if its only claim recurs wherever it does."""
    has_topics = any(each.has_topics for each in survey.questions)
    places = {place for each in survey.recurring for place in each.places}

    def is_told(q: int, p: int) -> bool:
        below = survey.questions[q].under(survey.questions[q].points[p])
        return len(below) == 1 and (q, below[0].number - 1) in places

    def bar(point: Recurring) -> Bar:
        q, p = point.places[0]
        is_topic, questions = (
            survey.questions[q].points[p].is_topic,
            first_few(sorted({q + 1 for q, _ in point.places})),
        )
        text = f"“{point.text}”" if has_topics and not is_topic else point.text
        level: Level = "topic" if is_topic else ""
        return Bar(f"{text} (questions {questions})", Number(point.people), (point.people or 0,), level=level)

    bars = [bar(each) for each in survey.recurring if not all(starmap(is_told, each.places))][:_RECURRING]
    if not bars:
        return
    yield Heading(1, "Points that recur across questions")
    if bars[0].total.value is None:
        yield Bullets([bar.text for bar in bars])
    else:
        who = "write about each topic, or make each “claim”," if has_topics else "make each point"
        yield BarChart(survey.everyone.title, f"People who {who} under any of those questions.", ("People",), bars)


def _respondents(survey: SurveySummary) -> Iterator[Block]:
    """A publication has no counts of answers by group."""
    everyone = survey.everyone
    people, labels = everyone.turnout.sizes, everyone.labels
    has_unread = any(unread for each in survey.questions for _, unread in each.by_group.values())
    header = [abridged(everyone.grouped_by) or "Group", "People"]
    header += [] if everyone.is_public else ["Answers", "Not read"][: 1 + has_unread]

    def line(label: str, size: int | None, name: str | None) -> list[Words]:
        counts = [each.by_group.get(name, (0, 0)) for each in survey.questions if not everyone.is_public]
        sums = [Number(sum(column)) for column in zip(*counts, strict=True)]
        return [label, Number(size), *sums[: len(header) - 2]]

    rows = [line(labels[name], people[name], name) for name in people]
    if people and everyone.ungrouped:
        rows.append(line("No group given", everyone.ungrouped, ""))
    yield Grid(header, [*rows, line("All", everyone.turnout.total.people, None)])
    if has_unread:
        yield Paragraph("Answers in a language that was not read are in no point. Their authors' ticks count.", True)


def _gist(question: Summary) -> Words:
    """What real votes show, the two main topics, the two main claims, and how much all the points cover."""
    topics = [point for point in question.points if point.is_topic and point.section != "nobody"]
    claims = points.flat(points.main_claims(question, 2))
    kinds = {"Written about": topics[:2], "Said": claims[:2]}
    main = [
        say("{how}: {some}.", how=how, some=joined("; ", map(points.sized, some)))
        for how, some in kinds.items()
        if some
    ]
    covered = [each.text for each in briefing.covered(question)]
    answers = [] if question.answers is None else [Linked(f"{count(question.answers, 'answer')}.", {})]
    voted = [f"{how}: “{points.cut(some[0].text, 160)}”" for how, some in question.ballots if some and some[0].finding]
    return joined(" ", [*answers, *voted, *main, *covered])
