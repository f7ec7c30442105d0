"""Who stands behind each argument, and the one way in which people are counted.

Each argument has two keys. Its *respondent* is whoever sent it: turnout, sides and ticks count respondents. Its *voice*
is the same, except that all senders of a campaign are one: points and stances count voices.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from psvgraph.domain.debate import Argument, Debate
from psvgraph.domain.repeats import repeats
from psvgraph.domain.weighted import Weighted
from psvgraph.support.shares import Weights, effective_size

Rows = NDArray[np.intp]


@dataclass(frozen=True)
class Count:
    """So many people (`number`), out of so many (`base`), and the `rows` of the arguments that they are counted for."""

    number: int
    base: int
    rows: tuple[int, ...]
    weighted: Weighted | None = None

    @property
    def share(self) -> float:
        return self.weighted.shares[0] if self.weighted else self.number / max(self.base, 1)


class People:
    """The people behind some arguments, by one key for each argument. One whose key is None is in no count.

    `of_row` numbers them from 0 in the order of the file, and has -1 for those. Each person has the mean of their
    rows' `weights`, if there are any.
    """

    def __init__(self, keys: Iterable[Hashable | None], weights: Sequence[float] | None = None) -> None:
        numbers: dict[Hashable, int] = {}
        self.of_row = np.array([-1 if key is None else numbers.setdefault(key, len(numbers)) for key in keys], np.intp)
        self.total, rows = len(numbers), self.rows()
        self.weights: Weights | None = None
        if weights:
            self.weights = np.bincount(self.of_row[rows], np.array(weights)[rows]) / np.bincount(self.of_row[rows])

    def weights_of(self, people: ArrayLike) -> Weights | None:
        return None if self.weights is None else self.weights[np.asarray(people, dtype=np.intp)]

    def weighted(self, has: NDArray[np.bool_], among: ArrayLike | None = None) -> Weighted | None:
        """The share of each column of `has`, which has a row for each person, among the writers of the rows `among`."""
        if self.weights is None:
            return None
        people = np.unique(self.of_row[self.rows(among)])
        shares = self.weights[people] @ has[people] / (self.weights[people].sum() or 1)
        return Weighted(tuple(shares.round(6).tolist()), round(effective_size(self.weights[people]), 2))

    def rows(self, among: ArrayLike | None = None) -> Rows:
        """Those of the rows `among`, or of all rows, that are counted."""
        rows = np.arange(len(self.of_row)) if among is None else np.asarray(among, dtype=np.intp)
        return rows[self.of_row[rows] >= 0]

    def size(self, among: ArrayLike | None = None) -> int:
        return int(np.count_nonzero(np.bincount(self.of_row[self.rows(among)])))

    def prevailing(self, values: NDArray[np.int8 | np.bool_], among: ArrayLike | None = None) -> NDArray[np.int8]:
        """From a row of `values` for each argument to one for each person: the sign of the sum of theirs.

        So silence in one argument does not dilute a stance in another, and a yes and a no cancel out.
        """
        rows = self.rows(among)
        sums = np.zeros((self.total, *values.shape[1:]), dtype=np.int32)
        row, *column = said = np.nonzero(values[rows])  # Most are silent on most things.
        np.add.at(sums, (self.of_row[rows[row]], *column), values[rows][said].astype(np.int32))
        return np.sign(sums).astype(np.int8)

    def count(self, values: NDArray[np.int8 | np.bool_], among: ArrayLike | None = None, value: int = 1) -> Count:
        """The people whose prevailing value is `value`, out of all who wrote one of the rows `among`."""
        rows = self.rows(among)
        has = self.prevailing(values, rows) == value
        prevails = has[self.of_row[rows]]
        behind = rows[prevails & (values[rows] == value)] if value else rows[prevails]
        return Count(self.size(behind), self.size(rows), tuple(behind.tolist()), self.weighted(has[:, None], rows))

    def membership(self, groups: Sequence[Sequence[int]]) -> NDArray[np.bool_]:
        """A row for each person, and a column for each of these sets of rows."""
        found = np.zeros((self.total, len(groups)), dtype=bool)
        for column, rows in enumerate(groups):
            found[self.of_row[self.rows(rows)], column] = True
        return found


@dataclass(frozen=True)
class Roster:
    """The two keys of each argument, as the graph has them on its ON edge. An argument that no model read has no voice.

    Each of the `campaigns` has the rows of a text and of its copies, whether or not they count as one.
    """

    respondent: tuple[str, ...]
    voice: tuple[str | None, ...]
    campaigns: tuple[tuple[int, ...], ...] = ()
    weights: tuple[float, ...] = ()

    @classmethod
    def of(cls, debate: Debate, campaigns: Iterable[Sequence[int]] = (), count_copies: bool = False) -> Self:
        arguments, unread = debate.arguments, debate.unread
        largest_first = tuple(sorted(map(tuple, campaigns), key=lambda rows: (-len(rows), rows[0])))
        respondents = list(map(respondent_of, arguments))
        if not count_copies:
            for row, original in repeats(arguments).items():  # A row that was pasted in twice is no second person.
                respondents[row] = respondents[original]
        voices: list[str | None] = list(respondents)
        for number, rows in enumerate(() if count_copies else largest_first, start=1):
            if len({arguments[row].author or row for row in rows}) > 1:
                for row in rows:
                    voices[row] = f"campaign {number}"
        read = (None if argument.id in unread else voice for argument, voice in zip(arguments, voices, strict=True))
        return cls(tuple(respondents), tuple(read), largest_first, weights_of(arguments))

    @cached_property
    def respondents(self) -> People:
        return People(self.respondent, self.weights)

    @cached_property
    def voices(self) -> People:
        return People(self.voice, self.weights)


def weights_of(arguments: Sequence[Argument]) -> tuple[float, ...]:
    """Empty unless all have one."""
    weights = tuple(argument.weight for argument in arguments if argument.weight)
    return weights if len(weights) == len(arguments) else ()


def respondent_of(argument: Argument) -> str:
    """It is the same under every question of a survey."""
    return f"author {argument.author}" if argument.author else f"answer {argument.row or argument.id}"
