"""An issue's people, as the tests of differences see them: each once, with how much they wrote."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Grouping, Share, Vectors
from psvgraph.support.shares import Excess, Flags, standing_out

SMALLEST = 5  # A smaller group is shown and is part of the rest, but is not tested by itself.
# People are compared among about so many who wrote as much. `benchmarks.null_debates` shows that it is fine enough.
_ALIKE, _MOST_STRATA = 10, 80


class People:
    def __init__(self, vectors: Vectors) -> None:
        self.of_row = np.unique(vectors.people, return_inverse=True)[1]
        self.count = int(self.of_row.max()) + 1
        self._read = ~np.isin(np.arange(len(self.of_row)), vectors.not_english)
        words = np.array([len(argument.text.split()) for argument in vectors.arguments])
        self._words = np.bincount(self.of_row, words * self._read)

    def read_in(self, grouping: Grouping) -> Grouping:
        """The groups without the answers that no model read."""
        groups = (replace(g, members=tuple(row for row in g.members if self._read[row])) for g in grouping.groups)
        return replace(grouping, groups=tuple(groups))

    def having(self, flags: Flags, rows: NDArray[np.intp] | slice = slice(None)) -> Flags:
        """From a row for each argument to one for each person: whether any of theirs among `rows` has it."""
        found = np.zeros((self.count, flags.shape[1]), dtype=bool)
        row, column = np.nonzero(flags[rows])
        found[self.of_row[rows][row], column] = True
        return found

    def membership(self, grouping: Grouping) -> Flags:
        found = np.zeros((self.count, len(grouping.groups)), dtype=bool)
        for g, group in enumerate(grouping.groups):
            found[self.of_row[list(group.members)], g] = True
        return found

    def shares(self, grouping: Grouping, flags: Flags) -> list[tuple[Share, ...]]:
        """For each column, how many of each group have it in an argument of that group."""
        sizes = self.membership(grouping).sum(axis=0).tolist()
        counts = [
            self.having(flags, np.array(group.members, dtype=np.intp)).sum(axis=0).tolist() for group in grouping.groups
        ]
        return [
            tuple(
                Share(group.name, size, some[c])
                for group, size, some in zip(grouping.groups, sizes, counts, strict=True)
            )
            for c in range(flags.shape[1])
        ]

    def test(self, membership: Flags, has: Flags, by_length: bool) -> list[Excess]:
        """Whether a group stands out. Who writes more raises more of everything, which `by_length` allows for."""
        rows = np.flatnonzero(membership.any(axis=1))
        sizes = membership.sum(axis=0)
        groups = np.flatnonzero((sizes >= SMALLEST) & (len(rows) - sizes >= SMALLEST))
        strata = np.zeros(len(rows), dtype=np.intp)
        if by_length and len(rows):
            cuts = np.linspace(0, 1, min(max(len(rows) // _ALIKE, 1), _MOST_STRATA) + 1)[1:-1]
            strata = np.searchsorted(np.quantile(self._words[rows], cuts), self._words[rows])
        found = standing_out(membership[np.ix_(rows, groups)], has[rows], strata)
        return [each._replace(group=int(groups[each.group])) if len(groups) else each for each in found]
