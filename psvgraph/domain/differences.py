"""Where groups differ in what they raise, tick and vote."""

from dataclasses import dataclass
from typing import Literal

from psvgraph.domain.weighted import Weighted

DifferenceKind = Literal["point", "concept", "side", "column"]


@dataclass(frozen=True)
class Share:
    """Of the `people` in the group of this `name` who answered, `count` raise the thing or give the answer."""

    name: str
    people: int
    count: int
    weighted: Weighted | None = None

    @property
    def share(self) -> float:
        return self.weighted.shares[0] if self.weighted else self.count / max(self.people, 1)

    @property
    def sample(self) -> tuple[int, int]:
        """The count and its total for a test: by the effective size, if there are weights."""
        people = round(self.weighted.effective) if self.weighted else self.people
        return round(self.share * people), people


@dataclass(frozen=True)
class Difference:
    """`about` is a point's wording, a concept's name or a header, and `answer` what was ticked under that header.

    The group `stands_out` from the rest with a `higher` share, or a lower one. `p_value` allows for all tests made.
    `same_gap` has the wordings of a claim's topic, or of a topic's claims, that differ too but add nothing to it.
    """

    kind: DifferenceKind
    about: str
    p_value: float
    groups: tuple[Share, ...]
    answer: str | None
    stands_out: str
    higher: bool
    same_gap: tuple[str, ...] = ()


@dataclass(frozen=True)
class TableRow:
    name: str
    people: int
    counts: tuple[int, ...]
    weighted: Weighted | None = None


@dataclass(frozen=True)
class CrossTable:
    """The sides or the `answers` to a closed question, by group, whether or not the groups differ.

    `people` and `counts` are of all who answered it, with those who are in no group. `detectable` is the least
    share in one of the two largest groups that would probably have been told from 10% in the other, if any would.
    """

    kind: DifferenceKind
    about: str
    answers: tuple[str, ...]
    groups: tuple[TableRow, ...]
    p_value: float
    people: int
    counts: tuple[int, ...]
    detectable: float | None = None
    weighted: Weighted | None = None


@dataclass(frozen=True)
class Turnout:
    """How many respondents there are in all, in each group and in none, and what they ticked.

    `sides` has the number on each side, unless one of the `tables` says that already.
    """

    people: int
    groups: dict[str, int]
    ungrouped: int
    sides: dict[str, int]
    tables: tuple[CrossTable, ...]
    differences: tuple[Difference, ...]


@dataclass(frozen=True)
class Separator:
    """A `column` by which people differ in what they write, on so many `perspectives`, and most on `about`."""

    column: str
    p_value: float
    perspectives: int
    about: str


@dataclass(frozen=True)
class VoteTally:
    name: str
    agree: int
    disagree: int
    passed: int

    @property
    def votes(self) -> int:
        return self.agree + self.disagree + self.passed


@dataclass(frozen=True)
class Ballot:
    """The real votes on one `argument`. `consensus` is Polis's group-aware consensus, from 0 to 1.

    It is `accepted` by every group that cast enough votes to tell, or `divides` them, or neither is sure.
    """

    argument: str
    text: str
    groups: tuple[VoteTally, ...]
    consensus: float
    finding: Literal["accepted", "divides"] | None
