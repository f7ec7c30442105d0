"""What was found about the groups. `psvgraph.stages.findings` decides it."""

from dataclasses import dataclass
from typing import Literal

from psvgraph.domain.scores import Acceptability
from psvgraph.domain.tallies import Lean, Tally

Kind = Literal["common_ground", "divide", "defines_groups", "possible_divide", "split", "one_group", "too_little"]


@dataclass(frozen=True)
class Quote:
    """`text` is one sentence of the argument whose id is `argument`, exactly as it was written."""

    argument: str
    text: str
    group: str
    stance: str


@dataclass(frozen=True)
class Finding:
    """The verdict on one perspective, named by `concept`, with each group's tally and quotes from those that speak.

    `stance` is the shared one, for common ground. `p_value` is corrected for the number of concepts tested.
    `expected` marks what few readers will be surprised by: the issue's own subject, or a shared stance
    that nearly everyone takes in any debate.
    """

    concept: str
    kind: Kind
    stance: Lean | None
    tallies: tuple[Tally, ...]
    quotes: tuple[Quote, ...]
    p_value: float | None
    expected: bool

    @property
    def backing(self) -> tuple[Tally, ...]:
        """The groups that are named as sharing common ground."""
        return tuple(tally for tally in self.tallies if tally.lean == self.stance and tally.backs_common_ground)

    @property
    def dissent(self) -> tuple[Tally, ...]:
        """The few who lean another way than common ground."""
        return tuple(tally for tally in self.tallies if self.stance and tally.lean not in (None, self.stance))

    @property
    def splits(self) -> tuple[Tally, ...]:
        """The groups that are split within themselves."""
        return tuple(tally for tally in self.tallies if tally.lean == "split" and tally.firm)


@dataclass(frozen=True, eq=False)
class GroupPair:
    """Two groups, or one group twice for the scores within it.

    `scores` and `net` are means over the pairs of different people, and None if there is no such pair. `shared`
    are the concepts on which both lean the same way, firmly or as part of common ground. `disputed` are the divides
    on which these two differ. `differences` are what they raise or tick at different rates. By real votes, both
    have `accepted` some arguments, and have `contested` others. Both make the `shared_points`. Both write about
    the `raised_topics`, which is no sign that they agree.
    """

    a: str
    b: str
    scores: Acceptability | None
    net: Acceptability | None
    shared: tuple[str, ...]
    disputed: tuple[str, ...]
    differences: tuple[str, ...] = ()
    accepted: tuple[str, ...] = ()
    contested: tuple[str, ...] = ()
    shared_points: tuple[str, ...] = ()
    raised_topics: tuple[str, ...] = ()


@dataclass(frozen=True)
class Bridge:
    """`acceptance` is, for each opposed group, the mean `SD` agreement of its other people with the argument.

    `concepts` is the common ground that the argument stands on.
    """

    argument: str
    text: str
    concepts: tuple[str, ...]
    acceptance: dict[str, float]
