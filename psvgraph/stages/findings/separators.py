"""Which of a file's columns separate people most in what they write."""

from functools import lru_cache

import numpy as np

from psvgraph.domain import Separator, Vectors
from psvgraph.stages.findings.differences import raised
from psvgraph.stages.findings.standing_out import LEVEL, SMALLEST, excesses, words_by_voice
from psvgraph.stages.findings.tables import closed_columns, unmixed

_LEVEL = LEVEL / 2  # The strata leave a little of the effect of length, and each column is another chance for it.


@lru_cache(maxsize=1)  # It is slow for a wide file, so it waits until an output asks. Several then do.
def find_separators(vectors: Vectors) -> tuple[Separator, ...]:
    """By who makes each point, names each concept, and is for or against it. The chance allows for all those tests."""
    voices, (points, concepts) = vectors.roster.voices, raised(vectors).values()
    stances = vectors.table.counted_values
    has = voices.prevailing(np.hstack([points[1], concepts[1], stances, -stances])) > 0
    names = [*points[0], *concepts[0], *vectors.table.place, *vectors.table.place]
    testable, words = np.flatnonzero(has.sum(axis=0) >= SMALLEST), words_by_voice(vectors)
    columns = [each for each in closed_columns(vectors.arguments, vectors.roster.respondents) if each.by != "side"]
    found = []
    for answers in columns:
        tests = excesses(unmixed(vectors.arguments, answers, voices), has[:, testable], voices, words)
        chances = sorted(
            (test.chance * len(tests) * len(columns), names[c]) for test, c in zip(tests, testable, strict=True)
        )
        if sure := {name for chance, name in chances if chance <= _LEVEL}:
            found.append(Separator(answers.by, chances[0][0], len(sure), chances[0][1]))
    return tuple(sorted(found, key=lambda each: each.p_value))
