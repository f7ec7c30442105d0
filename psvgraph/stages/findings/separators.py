"""Which of a file's columns separate people most in what they write."""

import numpy as np

from psvgraph.domain import Separator, Vectors
from psvgraph.stages.findings.differences import LEVEL, raised
from psvgraph.stages.findings.people import SMALLEST, People
from psvgraph.stages.findings.tables import closed_columns

_LEVEL = LEVEL / 2  # The strata leave a little of the effect of length, and each column is another chance for it.


def find_separators(vectors: Vectors) -> tuple[Separator, ...]:
    """By who makes each point, names each concept, and is for or against it. The chance allows for all those tests."""
    people, (points, concepts) = People(vectors), raised(vectors).values()
    stances = [vectors.counted_values == value for value in (1, -1)]
    has = people.having(np.hstack([points[1], concepts[1], *stances]))
    names = [*points[0], *concepts[0], *[concept.name for concept in vectors.concepts] * 2]
    testable = np.flatnonzero(has.sum(axis=0) >= SMALLEST)
    columns = [
        (answers.by, gave & people.membership(people.read_in(answers)))
        for answers, gave in closed_columns(vectors, people)
        if answers.by != "side"
    ]
    found = []
    for column, gave in columns:
        tests = people.test(gave, has[:, testable], by_length=True)
        chances = sorted(
            (test.chance * len(tests) * len(columns), names[c]) for test, c in zip(tests, testable, strict=True)
        )
        if sure := {name for chance, name in chances if chance <= _LEVEL}:
            found.append(Separator(column, chances[0][0], len(sure), chances[0][1]))
    return tuple(sorted(found, key=lambda each: each.p_value))
