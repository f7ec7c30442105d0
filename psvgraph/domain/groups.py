"""Stakeholder groups."""

from dataclasses import dataclass, field
from typing import Literal

from psvgraph.domain.debate import SIDES
from psvgraph.support import Note, opening

OPINION = "opinion"
INFERRED = "inferred"


@dataclass(frozen=True)
class Group:
    """`members` are positions in the list of arguments."""

    name: str
    members: tuple[int, ...]


@dataclass(frozen=True)
class Grouping:
    """`by` is a column, "opinion" or "inferred". Groups may overlap, and an argument may be in none.

    Stances on the concepts in `formed_by` decided who is in an inferred group. `moved` has, by the row of each argument
    that the user moved, the groups that it was in before. `ticked` has, by side, what its people ticked.
    """

    by: str
    source: Literal["data", "opinion", "inferred"]
    groups: tuple[Group, ...]
    notes: tuple[Note, ...] = ()
    formed_by: tuple[str, ...] = ()
    moved: dict[int, tuple[str, ...]] = field(default_factory=dict)
    ticked: dict[str, str] = field(default_factory=dict, compare=False)

    @property
    def sides(self) -> dict[str, str]:
        """What each is called within a sentence."""
        return {side: f"“{self.ticked[side]}” side" if side in self.ticked else f"{side} side" for side in SIDES}

    @property
    def inferred(self) -> bool:
        """Whether psvgraph made these groups up from the texts, as against reading them from the file."""
        return self.source != "data"

    def label(self, name: str) -> str:
        """A group's name as a reader sees it. One that psvgraph made up always says so."""
        if self.inferred:
            return f"{name} (inferred)"
        if self.by == "polis_group" and name.isdecimal():
            return f"Group {name}"
        return opening(self.sides.get(name, name)) if self.by == "side" else name
