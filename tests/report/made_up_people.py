"""Made-up people with all that they ticked and wrote, and the issue or the survey that is counted from them."""

import random
from dataclasses import dataclass

from psvgraph import Argument, Debate
from psvgraph.pipeline.counting import count
from psvgraph.stages.findings.survey import count_survey
from tests.made_up import issue_of

ANSWERS = ("Red", "Green", "Blue", "Mauve")
CLOSED, POINTS, CONCEPTS = (
    ("Which colour?", "Which other colour?"),
    ("Paint fades", "Paint is dear"),
    ("walls", "doors"),
)
LETTER = "We the undersigned ask the council to paint every wall in the town again this year"


@dataclass
class Person:
    """`status` says for each question whether it was "read", "foreign", a "copy" of the letter, or "skipped".

    A campaign is a person too, whose status is "campaign". `traits` has a set of answers for the side and for each
    closed question, and -1, 0 or 1 for each (question, point) and (question, concept).
    """

    groups: frozenset
    status: tuple
    traits: dict


def made_up(seed, questions):
    """The people, and their `Analysis` or `Survey`."""
    rng = random.Random(seed)
    by_side, overlap, several, sided = (rng.random() < chance for chance in (0.15, 0.2, 0.3, 0.5))
    names = ["pro", "con"] if by_side else ["North", "South", "East", "West"][: rng.randint(1, 4)]
    sizes = {name: rng.choice([rng.randint(1, 8), rng.randint(5, 30), 30, 30]) for name in names}
    sizes[None] = rng.choice([0, 0, 1, 2, rng.randint(3, 12)])
    statuses = {"read": 1, "skipped": rng.choice([0, 0.05, 0.4]) * (questions > 1), "foreign": rng.choice([0, 0, 0.1])}
    written = [(q, name) for q in range(questions) for name in (*POINTS, *CONCEPTS)]

    def weights(*usual):
        """Groups are often alike, and often all but unanimous."""
        return usual if rng.random() < 0.5 else [rng.choice([0, 0.03, 0.3, 1]) + 0.001 for _ in usual]

    people, blank = [], rng.choice([0, 0.1])
    for name, size in sizes.items():
        ticks = {each: weights(1, 1, 0.2, 0.02) for each in CLOSED}
        stances, sides = {each: weights(0.05, 1, 1) for each in written}, weights(1, 1)
        for _ in range(size):
            traits = {each: rng.choices([-1, 0, 1], stances[each])[0] for each in written}
            for each in CLOSED:
                number = (rng.random() >= blank) * (1 + (several and each == CLOSED[1] and rng.random() < blank + 0.05))
                traits[each] = frozenset(rng.choices(ANSWERS, ticks[each], k=number))
            side = [name] if by_side else rng.choices(["pro", "con"], sides, k=sided and rng.random() >= blank)
            traits["side"] = frozenset(filter(None, side))
            groups = {name, rng.choice(names) if name and overlap and not by_side and rng.random() < 0.3 else None}
            status = rng.choices(list(statuses), statuses.values(), k=questions)
            status[rng.randrange(questions)] = "read" if set(status) == {"skipped"} else status[0]
            people.append(Person(frozenset(groups - {None}), tuple(status), traits))
    people = [each for each in people if set(each.status) != {"skipped"}]
    people += [Person(people[0].groups, ("read",) * questions, dict(people[0].traits))]

    senders = [each for each in people[:-1] if each.traits["side"] == people[0].traits["side"]]
    if rng.random() < 0.3 and len(senders := rng.sample(senders, min(len(senders), rng.randint(3, 12)))) > 2:
        letter = {each: value for each, value in senders[0].traits.items() if each[0] == 0}
        for each in senders:
            each.status, each.traits = ("copy", *each.status[1:]), each.traits | letter
        groups = frozenset().union(*(each.groups for each in senders))
        people.append(Person(groups, ("campaign", *["skipped"] * (questions - 1)), letter))

    analyses = [_counted(people, q, by_side, rng) for q in range(questions)]
    return people, count_survey("town", analyses, {}) if questions > 1 else analyses[0]


def _counted(people, q, by_side, rng):
    """Some write twice, and the first few answers are voted on."""
    arguments, rows, foreign = [], [], []
    for n, person in enumerate(people):
        if person.status[q] in ("skipped", "campaign"):
            continue
        columns = {each: "; ".join(sorted(person.traits[each])) for each in CLOSED}
        columns |= {} if by_side else {"group": "; ".join(sorted(person.groups))}
        for again in range(1 + (n % 9 == 0 and person.status[q] != "copy")):
            id, text = f"id{n}x{again}", LETTER if person.status[q] == "copy" else f"Private words {n} and {again}."
            cast = {name: tuple(rng.choice([0, 1, 4, 20]) for _ in range(3)) for name in ("0", "1")}
            votes = {"group-id": cast} if n < 3 else {}
            side = min(person.traits["side"], default=None)
            arguments.append(Argument(id, text, side, f"writer{n}", columns, votes=votes))
            rows.append(person)
            foreign += [id] if person.status[q] == "foreign" else []

    def marks(names):
        return {
            name: ["-.+"[each.traits[q, name] * (each.status[q] != "foreign") + 1] for each in rows] for name in names
        }

    debate = Debate(f"question {q}", f"Question {q}?", tuple(arguments), survey=True, not_english=tuple(foreign))
    return count(issue_of(debate, marks(CONCEPTS), marks(POINTS), "side" if by_side else "group"))
