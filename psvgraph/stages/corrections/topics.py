"""Which topic each point is under, and what that does to the counts of both."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

from psvgraph.domain import AGAINST, FOR, NEUTRAL, Column


def two_levels(wanted: Mapping[str, str]) -> dict[str, str]:
    """Of these points and their topics, the first that fit in two levels. A new frame may be at odds with a move."""
    parents: dict[str, str] = {}
    for id, topic in wanted.items():
        if id != topic and topic not in parents and id not in parents.values():
            parents[id] = topic
    return parents


def undenied(column: Column) -> Column:
    """As the column of a topic: whoever denies something on it writes about it."""
    psv, rows = column.psv.copy(), np.arange(len(column.psv))
    psv[rows, np.where(column.values == 0, NEUTRAL, FOR)] += psv[:, AGAINST]
    psv[:, AGAINST] = 0
    return replace(column, psv=psv.round(4), model_values={row: abs(v) for row, v in column.model_values.items()})


def silenced(claim: Column, rows: Collection[int]) -> Column:
    """The user says that these rows are silent on its topic. That overrules the model on the claim too."""
    if not (gone := [row for row in rows if claim.values[row] and row not in claim.model_values]):
        return claim
    psv, counted = claim.psv.copy(), claim.counted.copy()
    psv[gone], counted[gone] = (0, 1, 0), False
    quotes = {row: quote for row, quote in claim.quotes.items() if row not in gone}
    model_values = claim.model_values | {row: int(claim.values[row]) for row in gone}
    return replace(claim, psv=psv, counted=counted, quotes=quotes, model_values=model_values)


def with_claims(topic: Column, claims: Sequence[Column]) -> Column:
    """Whoever makes or denies one of a topic's claims writes about it."""
    psv, counted, quotes = topic.psv.copy(), topic.counted.copy(), dict(topic.quotes)
    model_values = dict(topic.model_values)
    for claim in claims:
        chances = claim.psv[:, FOR] + claim.psv[:, AGAINST]
        for row in np.flatnonzero((claim.counted_values != 0) & (~counted | (chances > psv[:, FOR]))).tolist():
            psv[row], counted[row], quotes[row] = (0, claim.psv[row, NEUTRAL], chances[row]), True, claim.quotes[row]
        # Where the user set the topic, the model had counted the row if it had for any claim.
        for row in [row for row, value in model_values.items() if not value]:
            model_values[row] = abs(claim.model_values.get(row, int(claim.counted_values[row])))
            if claim.counted_values[row]:
                quotes[row] = claim.quotes[row]
    return replace(topic, psv=psv, counted=counted, quotes=quotes, model_values=model_values)
