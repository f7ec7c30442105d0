"""The points that recur across a survey's questions, and how many respondents make each."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from psvgraph.domain import Analysis, Recurrence, respondent
from psvgraph.stages.stakeholders.voices import voices_of

Place = tuple[int, int]


def recurring_points(
    questions: Sequence[Analysis], links: Mapping[str, Iterable[tuple[str, str, str]]]
) -> tuple[Recurrence, ...]:
    """`links` has, by the name of a question, a point of it, another question and the same point there.

    The most made point takes those that are linked to it, and not those linked to them, since a chain drifts.
    """
    places = {(each.name, p.text): (q, c) for q, each in enumerate(questions) for c, p in enumerate(each.points)}
    linked: dict[Place, set[Place]] = defaultdict(set)
    for name, some in links.items():
        for text, other, same in some:
            if (name, text) in places and (other, same) in places:
                linked[places[name, text]].add(places[other, same])
    makers = {(q, c): some for q, each in enumerate(questions) for c, some in enumerate(_makers(each))}
    found, taken = [], set[Place]()
    for q, c in sorted(linked, key=lambda place: (-len(makers[place]), place)):
        if (q, c) not in taken and (others := linked[q, c] - taken):
            members = sorted({(q, c), *others})
            taken.update(members)
            people = {person for place in members for person in makers[place]}
            found.append(Recurrence(questions[q].points[c].text, len(people), tuple(members)))
    return tuple(sorted(found, key=lambda each: -each.people))


def _makers(question: Analysis) -> list[set[str]]:
    """For each point. A campaign goes by its first sender."""
    voices = voices_of(question.point_table, range(len(question.arguments)))
    return [{respondent(question.arguments[row]) for row in voices.people[column > 0]} for column in voices.values.T]
