"""A point as it is found, before anyone is matched to it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class FoundPoint:
    """`origin` is the digest of the argument whose words these are. A `rare` point is distinct, but few make it."""

    text: str
    origin: str
    rare: bool = False
    source: str = "found"
