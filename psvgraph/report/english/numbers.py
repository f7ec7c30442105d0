"""Counts of people, as they are written."""

from psvgraph.report.blocks import Number
from psvgraph.report.summary import Said

WITHHELD = "withheld"


class Figure(Number):
    def __str__(self) -> str:
        if self.value is None:
            return WITHHELD
        if self.within:
            return f"about {self.value:,} ({self.within[0]:,} to {self.within[1]:,})"
        return f"{self.value:,}" if self.share is None else f"{self.value:,} ({self.share:.0%})"


def size_of(point: Said) -> Figure:
    """Its best count: the estimate if it has one, or else the people who were found."""
    if (estimate := point.estimate) and point.basis == "estimated":
        return Figure(estimate.count, {"point": point.text}, within=(estimate.low, estimate.high))
    return Figure(point.people, {"point": point.text})
