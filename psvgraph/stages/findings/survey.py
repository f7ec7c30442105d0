"""What is counted over all questions of a survey: its respondents, their ticks, and the points that recur."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from psvgraph.domain import Analysis, Argument, Grouping, People, Recurrence, Survey, respondent_of, weights_of
from psvgraph.stages.corrections.groups import placed
from psvgraph.stages.findings.tables import Sheet, count_turnout
from psvgraph.stages.stakeholders.groups import by_column

Place = tuple[int, int]  # of a question in the survey, and of a point in that question
# By the name of a question: one of its points, another question, and the same point in the words that it has there.
Links = Mapping[str, Iterable[tuple[str, str, str]]]


def count_survey(name: str, questions: Sequence[Analysis], links: Links, unfinished: Sequence[str] = ()) -> Survey:
    """It has groups if one column gave those of every question."""
    sheet, grouping = _sheet(questions), Grouping("", "data", ())
    first = questions[0].grouping
    if not first.inferred and all(each.grouping.by == first.by for each in questions):
        grouping = _with_moves(by_column(sheet.arguments, first.by), sheet, questions)
    recurring = _recurring(questions, links)
    return Survey(name, tuple(questions), grouping, count_turnout(sheet, grouping), recurring, tuple(unfinished))


def _sheet(questions: Sequence[Analysis]) -> Sheet:
    """Each row of the file once. Someone who sent a campaign's text under any question goes with that campaign."""
    rows: dict[tuple[str, str], Argument] = {}
    campaigns: dict[str, tuple[int, str]] = {}
    for number, question in enumerate(questions):
        roster = question.roster
        for argument, respondent, voice in zip(question.arguments, roster.respondent, roster.voice, strict=True):
            # Where each question has rows of its own, a side is an answer to that question alone.
            row = replace(argument, side=None) if argument.row else argument
            rows.setdefault((respondent, argument.row or argument.id), row)
            if voice and voice != respondent:
                campaigns.setdefault(respondent, (number, voice))
    respondents = [respondent for respondent, _ in rows]
    people = People(respondents, weights_of(list(rows.values())))
    return Sheet(list(rows.values()), people, [campaigns.get(each, each) for each in respondents])


def _with_moves(grouping: Grouping, sheet: Sheet, questions: Sequence[Analysis]) -> Grouping:
    """A move to another side or band changes no cell, so the sheet does not show it."""
    moved: dict[str, list[str]] = {}
    for question in (each for each in questions if each.grouping.moved):
        groups = question.memberships()
        moved |= {respondent_of(question.arguments[row]): groups[row] for row in question.grouping.moved}
    names, found = {group.name for group in grouping.groups}, (moved.get(respondent_of(a)) for a in sheet.arguments)
    places = {row: some for row, some in enumerate(found) if some is not None and names.issuperset(some)}
    return replace(grouping, groups=placed(grouping.groups, places))


def _recurring(questions: Sequence[Analysis], links: Links) -> tuple[Recurrence, ...]:
    """The most made point takes those that are linked to it, and not those linked to them, since a chain drifts.

    A topic and a claim are never one point: those who write about the one need not make the other.
    """
    places = {(each.name, p.text): (q, c) for q, each in enumerate(questions) for c, p in enumerate(each.points)}
    linked: dict[Place, set[Place]] = defaultdict(set)
    for name, some in links.items():
        for text, other, same in some:
            here, there = places.get((name, text)), places.get((other, same))
            if here and there and len({questions[q].points[c].kind for q, c in (here, there)}) == 1:
                linked[here].add(there)
    makers = {(q, c): _makers(questions[q], c) for q, c in places.values()}
    found, taken = [], set[Place]()
    for q, c in sorted(linked, key=lambda place: (-len(makers[place]), place)):
        if (q, c) not in taken and (others := linked[q, c] - taken):
            members = sorted({(q, c), *others})
            taken.update(members)
            people = {person for place in members for person in makers[place]}
            found.append(Recurrence(questions[q].points[c].text, len(people), tuple(members)))
    return tuple(sorted(found, key=lambda each: -each.people))


def _makers(question: Analysis, point: int) -> set[str]:
    """Their respondents' keys. A campaign goes by its first sender."""
    roster, rows = question.roster, [question.debate.rows[id] for id in question.points[point].made_by]
    return set({roster.voice[row]: roster.respondent[row] for row in reversed(rows)}.values())
