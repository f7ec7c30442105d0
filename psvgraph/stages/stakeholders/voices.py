"""The voices in a group, each with one stance on each perspective however many arguments it made."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import NEUTRAL, StanceTable, Tally, Weighted
from psvgraph.support.shares import Weights, effective_size


@dataclass(frozen=True, eq=False)
class Voices:
    """Those who wrote one of the `members` of the table. Every array has a row for each."""

    table: StanceTable
    members: Sequence[int] | None = None

    @cached_property
    def people(self) -> NDArray[np.intp]:
        """Their numbers, in rising order."""
        return np.unique(self.table.voices.of_row[self.table.voices.rows(self.members)])

    @cached_property
    def values(self) -> NDArray[np.int8]:
        return self.table.voices.prevailing(self.table.counted_values, self.members)[self.people]

    @cached_property
    def psv(self) -> NDArray[np.float64]:
        """The mean probabilities of the arguments that hold a voice's prevailing stance, counted or not."""
        voices, rows = self.table.voices, self.table.voices.rows(self.members)
        if len(rows) == len(self.people):
            return self.table.psv[rows[np.argsort(voices.of_row[rows])]]
        holds = self.table.values[rows] == voices.prevailing(self.table.values, rows)[voices.of_row[rows]]
        sums = np.zeros((len(self.people), *self.table.psv.shape[1:]))
        np.add.at(sums, np.searchsorted(self.people, voices.of_row[rows]), self.table.psv[rows] * holds[..., None])
        sums[sums.sum(axis=-1) == 0, NEUTRAL] = 1  # As often for as against, and never silent.
        return np.asarray(sums / sums.sum(axis=-1, keepdims=True))

    @cached_property
    def weights(self) -> Weights | None:
        return self.table.voices.weights_of(self.people)

    def tally(self, name: str, column: int) -> Tally:
        values, weighted = self.values[:, column], None
        if self.weights is not None:
            shares = (float(self.weights[values == value].sum() / (self.weights.sum() or 1)) for value in (1, -1))
            weighted = Weighted(tuple(shares), effective_size(self.weights[values != 0]))
        against, neutral, favor = np.bincount(values + 1, minlength=3).tolist()
        return Tally(name, against, neutral, favor, weighted)
