"""Stakeholder groups."""

from dataclasses import dataclass
from typing import Literal

OPINION = "opinion"
INFERRED = "inferred"


@dataclass(frozen=True)
class Group:
    """`members` are positions in the list of arguments."""

    name: str
    members: tuple[int, ...]


@dataclass(frozen=True)
class Grouping:
    """`by` is what `--group-by` takes. Groups may overlap, and an argument may be in none."""

    by: str
    source: Literal["data", "opinion", "inferred"]
    groups: tuple[Group, ...]
    notes: tuple[str, ...] = ()
    formed_by: tuple[str, ...] = ()  # Concepts whose stances decided who is in an inferred group.
    corrected: tuple[int, ...] = ()  # The arguments whose groups the user set.

    @property
    def inferred(self) -> bool:
        """Whether psvgraph made these groups up from the texts, as against reading them from the file."""
        return self.source != "data"
