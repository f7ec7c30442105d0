"""The concepts that a predicted outcome names, as they stand after the user's judgements."""

from dataclasses import replace

import numpy as np

from psvgraph.domain import SIDES, Outcome, Standing, Vectors


def with_current_concepts(outcome: Outcome, vectors: Vectors) -> Outcome:
    """The verdict and the ratings are the model's, and stay until it runs again."""
    names, named, sides = list(vectors.table.place), vectors.named, vectors.sides_in_play()
    naming = {side: named[[each == side for each in sides]].sum(axis=0) for side in SIDES}

    def renewed(standing: Standing) -> Standing:
        rebuttals = [replace(r, concepts=vectors.clash(standing.argument, r.argument)) for r in standing.rebuttals]
        return replace(standing, rebuttals=rebuttals)

    cases = {}
    for side, other in (SIDES, SIDES[::-1]):
        case, alone = outcome.sides[side], naming[side] * (naming[other] == 0)
        cases[side] = replace(
            case,
            strongest=list(map(renewed, case.strongest)),
            unanswered_concepts=[names[c] for c in np.argsort(-alone, kind="stable") if alone[c]],
        )
    return replace(outcome, name=vectors.name, sides=cases)
