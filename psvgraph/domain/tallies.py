"""How the people of one group stand on one perspective."""

from dataclasses import dataclass
from typing import Literal

from psvgraph.support.statistics import wilson_interval

Lean = Literal["for", "against", "split"]

FEWEST_SPEAKERS = 2
_FEWEST_IN_A_SPLIT = 4


@dataclass(frozen=True)
class Tally:
    """The people of one group, counted by their stance on one concept."""

    group: str
    against: int
    neutral: int
    favor: int

    @property
    def people(self) -> int:
        return self.against + self.neutral + self.favor

    @property
    def speakers(self) -> int:
        """Those who take a stance."""
        return self.against + self.favor

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the share of speakers who are in favour."""
        return wilson_interval(self.favor, self.speakers)

    @property
    def lean(self) -> Lean | None:
        """The stance of two thirds of the speakers. None unless two people agree: one person is not a group."""
        if max(self.favor, self.against) < FEWEST_SPEAKERS:
            return None
        if self.favor >= 2 * self.against:
            return "for"
        return "against" if self.against >= 2 * self.favor else "split"

    @property
    def firm(self) -> bool:
        """Whether enough people speak to believe the lean."""
        if self.lean == "split":
            return min(self.favor, self.against) >= _FEWEST_IN_A_SPLIT
        low, high = self.interval
        return low > 0.5 or high < 0.5

    @property
    def backs_common_ground(self) -> bool:
        """Whether it may be named beside firm groups that lean its way: three people or more, and three in four."""
        majority = max(self.favor, self.against)
        return self.lean in ("for", "against") and (self.firm or majority >= max(3, 0.75 * self.speakers))
