"""The people in a group, each counted once however many arguments they made."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import NEUTRAL, StanceTable, Tally


@dataclass(frozen=True, eq=False)
class Voices:
    """One row per person. `people` are numbers from `StanceTable.people`, in rising order."""

    people: NDArray[np.intp]
    values: NDArray[np.int8]
    psv: NDArray[np.float64]


def voices_of(table: StanceTable, members: Sequence[int]) -> Voices:
    """Merge each person's arguments among `members`, but for those that no model read.

    Their stance is the sign of the sum of their arguments' counted values, so silence in one argument does not dilute
    a stance in another. Likewise, their probabilities are the mean of the arguments that hold their prevailing stance.
    """
    rows = np.array(members, dtype=np.intp)
    rows = rows[~np.isin(rows, table.unread)]
    rows = rows[np.argsort(table.people[rows], kind="stable")]
    people, starts, counts = np.unique(table.people[rows], return_index=True, return_counts=True)
    values, psv = table.values[rows], table.psv[rows]
    if len(people) == len(rows):
        return Voices(people, table.counted_values[rows], psv)

    def prevailing(values: NDArray[np.int8]) -> NDArray[np.int8]:
        return np.asarray(np.sign(np.add.reduceat(values, starts, dtype=np.int32)), dtype=np.int8)

    psv *= (values == np.repeat(prevailing(values), counts, axis=0))[..., None]
    sums = np.add.reduceat(psv, starts)
    sums[sums.sum(axis=-1) == 0, NEUTRAL] = 1  # As often for as against, and never silent.
    return Voices(people, prevailing(table.counted_values[rows]), sums / sums.sum(axis=-1, keepdims=True))


def tally(name: str, voices: Voices, column: int) -> Tally:
    return Tally(name, *np.bincount(voices.values[:, column] + 1, minlength=3).tolist())
