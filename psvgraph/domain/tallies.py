"""How the people of one group stand on one perspective."""

from dataclasses import dataclass
from typing import Literal

from psvgraph.domain.weighted import Weighted
from psvgraph.support.statistics import wilson_interval

Lean = Literal["for", "against", "split"]

FEWEST_SPEAKERS = 2
_FEWEST_IN_A_SPLIT = 4


@dataclass(frozen=True)
class Tally:
    """The people of one group, counted by their stance on one concept.

    If they have weights, `weighted` has the shares who are for it and against it, and the effective size of those.
    """

    group: str
    against: int
    neutral: int
    favor: int
    weighted: Weighted | None = None

    @property
    def people(self) -> int:
        return self.against + self.neutral + self.favor

    @property
    def speakers(self) -> int:
        """Those who take a stance."""
        return self.against + self.favor

    @property
    def sample(self) -> tuple[float, float]:
        """Those for it and those against it, as so many people of equal weight."""
        if not self.weighted:
            return self.favor, self.against
        favor, against = (
            self.weighted.effective * each / (sum(self.weighted.shares) or 1) for each in self.weighted.shares
        )
        return favor, against

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the share of speakers who are in favour."""
        return wilson_interval(self.sample[0], sum(self.sample))

    @property
    def lean(self) -> Lean | None:
        """The stance of two thirds of the speakers. None unless two people agree: one person is not a group."""
        if max(self.favor, self.against) < FEWEST_SPEAKERS:
            return None
        favor, against = self.sample
        if favor >= 2 * against and self.favor >= FEWEST_SPEAKERS:
            return "for"
        return "against" if against >= 2 * favor and self.against >= FEWEST_SPEAKERS else "split"

    @property
    def firm(self) -> bool:
        """Whether enough people speak to believe the lean."""
        if self.lean == "split":
            return min(self.sample) >= _FEWEST_IN_A_SPLIT
        low, high = self.interval
        return low > 0.5 or high < 0.5

    @property
    def backs_common_ground(self) -> bool:
        """Whether it may be named beside firm groups that lean its way: three people or more, and three in four."""
        is_large = max(self.sample) >= max(3, 0.75 * sum(self.sample))
        return self.lean in ("for", "against") and (self.firm or is_large)
