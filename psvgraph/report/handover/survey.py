"""The briefing on a whole survey, as a document."""

import re
from collections.abc import Iterator

from psvgraph.domain import Analysis, CrossTable, Survey
from psvgraph.report import briefing, differences, wording
from psvgraph.report.blocks import Bar, BarChart, Block, Bullets, Contents, Grid, Heading, Paragraph
from psvgraph.report.handover import issue
from psvgraph.report.handover.publication import FEWEST
from psvgraph.stages.findings.respondents import respondents_of
from psvgraph.stages.findings.tables import without_rare_answers
from psvgraph.stages.read.names import FOLLOWS_UP
from psvgraph.support import abridged, count, first_few

_RECURRING, _DIFFERENCES = 10, 4
_REFERS_BACK = re.compile(rf"{FOLLOWS_UP.pattern}|\b(other|further)\b", re.IGNORECASE)


def survey_document(survey: Survey) -> Iterator[Block]:
    everyone = respondents_of(survey)
    yield from opening(survey, everyone)
    if everyone.tables:
        yield from (Heading(1, "The closed questions"), *issue.ticks(everyone, 2, _DIFFERENCES))
        yield Heading(2, "All groups together")
        yield Bullets([f"{abridged(table.about)} {_totals(table)}" for table in everyone.tables])
    for number, analysis in enumerate(survey.questions, start=1):
        yield Heading(1, title(number, analysis), new_page=True)
        yield from _question(analysis, everyone)
    yield from issue.method(survey.questions)


def opening(survey: Survey, everyone: Analysis | None = None) -> Iterator[Block]:
    everyone, questions = everyone or respondents_of(survey), survey.questions
    answers = sum(len(each.arguments) for each in questions)
    yield Heading(0, survey.name)
    yield Paragraph(
        f"{count(len(everyone.arguments), 'person', 'people')} wrote {count(answers, 'answer')} to "
        f"{count(len(questions), 'open question')}. Those who wrote nothing are in no count."
    )
    yield from _recurring(survey)
    if ticked := differences.ticked(everyone)[:_DIFFERENCES]:
        yield Heading(1, "Where the groups differ most, in what they ticked")
        yield Bullets([differences.sentence(everyone, each) for each in ticked])
    if written := _written(survey):
        yield from (Heading(1, "Where they differ most in what they wrote"), Bullets(written))
    yield Paragraph(briefing.trust(questions[0]), small=True)
    yield from (Heading(1, "Who answered"), *_respondents(survey, everyone))
    yield Heading(1, "The questions")
    yield Contents([(title(number, each), _gist(each)) for number, each in enumerate(questions, start=1)])


def title(number: int, analysis: Analysis) -> str:
    """Less the number that sets apart two questions with one header."""
    return f"{number}. {re.sub(r'(?<=[?:.])_[0-9]+$', '', analysis.question or analysis.name)}"


def _question(analysis: Analysis, everyone: Analysis) -> Iterator[Block]:
    after = analysis.asked_after if analysis.follows or _REFERS_BACK.search(analysis.question or "") else None
    if after:
        yield Paragraph(f"Asked after: {abridged(after, 480)}", small=True)
    for table in (each for each in everyone.tables if each.about == after):
        yield Paragraph(
            f"Ticks on that, by all in the groups, whether or not they wrote here: {_totals(table)}", small=True
        )
    yield Paragraph(" ".join(briefing.who(analysis)))
    yield from issue.main_points(analysis, 2)
    if len(analysis.grouping.groups) > 1:
        said = [differences.sentence(analysis, each) for each in analysis.differences if each.kind == "side"]
        said += [differences.sentence(everyone, each) for each in everyone.differences if each.about == after]
        yield Heading(2, "Where the groups differ")
        yield Bullets(said + briefing.differ_in_texts(analysis, _DIFFERENCES))
        yield from (Heading(2, "What they share"), Bullets(briefing.share(analysis)))
    if analysis.points:
        yield from (Heading(2, "In their own words"), *issue.own_words(analysis, 3, 4, each=1))
        yield from (Heading(2, "Every point"), *issue.point_grid(analysis))
    yield from issue.real_votes(analysis, 2, 3)


def _totals(table: CrossTable) -> str:
    table = without_rare_answers(table, FEWEST)
    totals = map(sum, zip(*(row.counts for row in table.groups), strict=True))
    return "; ".join(f"“{abridged(answer, 260)}” {n:,}" for answer, n in zip(table.answers, totals, strict=True)) + "."


def _recurring(survey: Survey) -> Iterator[Block]:
    yield Heading(1, "Points that recur across questions")
    if not survey.recurring:
        yield Paragraph("No point is made under more than one question.")
        return
    bars = [
        Bar(
            f"{each.text} (questions {first_few(sorted({q + 1 for q, _ in each.places}))})", each.people, (each.people,)
        )
        for each in survey.recurring[:_RECURRING]
    ]
    yield BarChart(survey.name, "People who make each point under any of those questions.", ("People",), bars)


def _written(survey: Survey) -> list[str]:
    """The surest, and no more than one of a question."""
    found = [
        (surest.p_value, f"Question {number}: {differences.sentence(analysis, surest)}")
        for number, analysis in enumerate(survey.questions, start=1)
        for surest in [each for each in differences.written(analysis) if each.kind == "point"][:1]
    ]
    return [sentence for _, sentence in sorted(found)[:_DIFFERENCES]]


def _respondents(survey: Survey, everyone: Analysis) -> Iterator[Block]:
    labels = [wording.group_label(everyone.grouping, group.name) for group in everyone.grouping.groups]
    answers = {name: [0, 0] for name in [*labels, "No group given", "All"]}
    for analysis in survey.questions:
        foreign = set(analysis.not_english)
        for row, names in enumerate(analysis.memberships()):
            own = [label for name in names if (label := wording.group_label(analysis.grouping, name)) in labels]
            for name in [*(own or ["No group given"]), "All"]:
                answers[name][0] += 1
                answers[name][1] += row in foreign
    people = [len(group.members) for group in everyone.grouping.groups]
    people += [sum(not names for names in everyone.memberships()), len(everyone.arguments)]
    rows = [
        [name, *(f"{n:,}" for n in (size, *some))] for size, (name, some) in zip(people, answers.items(), strict=True)
    ]
    first = abridged(everyone.grouping.by) if labels else ""
    yield Grid(
        [first, "People", "Answers", "Not in English"], [row for row in rows if row[1] != "0"] if labels else rows[-1:]
    )
    if answers["All"][1]:
        yield Paragraph("Answers that are not in English are left out of the points. Their authors' ticks count.", True)


def _gist(analysis: Analysis) -> str:
    first = [point for _, some in briefing.main_points(analysis, 2) for _, point in some][:2]
    most = "".join(f" “{point.text}” ({point.people:,})." for point in first)
    return f"{count(len(analysis.arguments), 'answer')}.{most}"
