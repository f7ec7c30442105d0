"""How far a point's count rests on the user's checks."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain.targets import Target

# What a count is: a model's reading, one that checks have taught, one with an estimate, or checked in full.
Basis = Literal["model", "taught", "estimated", "checked"]


@dataclass(frozen=True)
class Estimate:
    """How many people a full check would count, with a 95% interval."""

    count: int
    low: int
    high: int


@dataclass(frozen=True)
class Draw:
    """An answer that was drawn at random for one point, from `among` so many, by the scores of these `models`."""

    target: Target
    among: int
    models: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Checking:
    """Where the checks of one point stand, by row.

    `scores` has the chance that each answer makes it, by the model and what it was taught. No answer that was `drawn`
    has had a part in those. The rows that are `open` can still be checked: a campaign has one.
    """

    scores: NDArray[np.float64]
    checked: Mapping[int, bool]
    drawn: tuple[int, ...]
    open: NDArray[np.intp]

    @property
    def sample(self) -> list[int]:
        """The draws before the first that was passed over. To pass over the hard ones would bias the rest."""
        return list(takewhile(self.checked.__contains__, self.drawn))
