"""How many of the answers the points cover."""

from typing import get_args

import numpy as np

from psvgraph.domain import Coverage, Emptiness, People, Vectors


def count_coverage(vectors: Vectors) -> Coverage:
    """It counts answers, or an author's one covered answer would hide all their others. A campaign is one answer.

    An empty answer that the user says makes a point does give a view.
    """
    keys = enumerate(zip(vectors.roster.respondent, vectors.roster.voice, strict=True))
    answers = People(row if voice == respondent else voice for row, (respondent, voice) in keys)
    makes = np.asarray((vectors.point_table.counted_values > 0).any(axis=1))
    has_view = makes | [row not in vectors.empty for row in range(len(makes))]
    without_view = answers.count(has_view, value=0).rows
    uncovered = sorted({*answers.count(makes, value=0).rows} - {*without_view})
    reasons = list({answers.of_row[row]: vectors.empty[row] for row in without_view}.values())
    return Coverage(
        with_view=answers.count(has_view).number,
        covered=answers.count(makes).number,
        empty={reason: reasons.count(reason) for reason in get_args(Emptiness)},
        uncovered=tuple(vectors.arguments[row].id for row in uncovered),
        without_view=tuple(vectors.arguments[row].id for row in without_view),
    )
