"""Shares among people who have a survey's weights."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weighted:
    """The weighted `shares` that stand beside some plain counts. They are as sure as among `effective` people."""

    shares: tuple[float, ...]
    effective: float

    def column(self, at: int) -> "Weighted":
        return Weighted((self.shares[at],), self.effective)
