"""How far two arguments, or two groups, agree."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float64]


class Overall(NamedTuple):
    """The means over all concepts."""

    agreement: float
    orthogonality: float | None
    disagreement: float


@dataclass(frozen=True, eq=False)
class Acceptability:
    """One score per concept. `orthogonality` is None for S, SD, P and PD, which do not define it."""

    agreement: Scores
    orthogonality: Scores | None
    disagreement: Scores

    @property
    def overall(self) -> Overall:
        orthogonality = None if self.orthogonality is None else float(self.orthogonality.mean())
        return Overall(float(self.agreement.mean()), orthogonality, float(self.disagreement.mean()))
