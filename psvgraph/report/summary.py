"""All that a briefing can say: counts of people, findings, and a few chosen quotes.

It has no place for an answer, an id, an author, a cell of the file or a correction. So nothing that is drawn from it
alone can give one away. A count is None where a publication withholds it. Groups go by their names.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from psvgraph.domain import EN, Basis, DifferenceKind, Estimate, Kind, Lean, VoteTally
from psvgraph.report.blocks import Words
from psvgraph.stages.points.accuracy import PointAccuracy

POOL = ""  # In a publication, the name of all who are in no group that is shown by itself.


class Cells(NamedTuple):
    """Of so many `people`, so many are in each column."""

    people: int | None
    counts: tuple[int | None, ...]


@dataclass(frozen=True)
class Breakdown:
    """The `total` is of everyone, with those who are in none of the groups. If some are in several, they `overlap`.

    If people have weights, `weighted` has the shares by group, which is None for everyone, and by column.
    """

    columns: tuple[str, ...]
    total: Cells
    groups: Mapping[str, Cells] = field(default_factory=dict)
    overlap: bool = False
    weighted: Mapping[tuple[str | None, str], float] | None = None

    def share(self, group: str | None, column: int = 0) -> float | None:
        """None where its count or its base is withheld."""
        people, counts = self.total if group is None else self.of(group)
        if not people or (number := counts[column]) is None:
            return None
        return number / people if self.weighted is None else self.weighted.get((group, self.columns[column]))

    def weighted_as(self, whole: "Breakdown") -> "Breakdown":
        """With the weighted shares of the table that it was cut from, for the counts that it still shows."""
        if whole.weighted is None:
            return self
        names = whole.columns if len(whole.columns) == len(self.columns) == 1 else self.columns
        shares = {
            (group, column): whole.weighted[group, name]
            for group in (None, *self.groups)
            for at, (column, name) in enumerate(zip(self.columns, names, strict=True))
            if (group, name) in whole.weighted and replace(self, weighted=None).share(group, at) is not None
        }
        return replace(self, weighted=shares)

    @property
    def sizes(self) -> dict[str, int]:
        return {name: row.people or 0 for name, row in self.groups.items()}

    def of(self, group: str) -> Cells:
        return self.groups.get(group) or Cells(None, (None,) * len(self.columns))

    def column(self, name: str) -> "Breakdown":
        """With that column alone."""
        at = self.columns.index(name)
        rows = {group: Cells(row.people, (row.counts[at],)) for group, row in self.groups.items()}
        return Breakdown((name,), Cells(self.total.people, (self.total.counts[at],)), rows)


class Excerpt(NamedTuple):
    """Its `place` is the document and the page that it is from, which a publication does not give."""

    text: str
    groups: tuple[str, ...]
    place: str = ""
    language: str = EN


class Remark(NamedTuple):
    """A sentence on who is not in the counts, and the same with no number that a publication must hide."""

    exact: Words
    rough: str


@dataclass(frozen=True, kw_only=True)
class Said:
    """A point. The one column of `makers` counts those who make it, and `sides` splits them.

    `prominence` is its place, from 0, by how many `plainly` make it. `section` is a key of `SECTIONS`.
    `parent` is the number of its topic. The groups in `alike_in` make it, or write about it, at much the same rate.
    `doubted` has the real votes on its answers, of each group of voters in which many disagreed. A publication has
    only that there are some, with no name or number.
    """

    number: int
    text: str
    is_topic: bool
    parent: int | None
    source: str
    section: str
    prominence: int
    makers: Breakdown
    deniers: int | None
    plainly: int | None
    sides: Mapping[str, int]
    alike_in: tuple[str, ...]
    alike_in_all: bool
    quotes: tuple[Excerpt, ...]
    basis: Basis = "model"
    estimate: Estimate | None = None
    note: str = ""
    whose: str = ""  # the side that mostly makes it, as it is called
    quotes_are_picked: bool = False
    doubted: Mapping[str, tuple[int | None, ...]] | None = None

    @property
    def people(self) -> int | None:
        return self.makers.total.counts[0]

    def weighed(self, number: int) -> float:
        """Some of its makers, as so many people of average weight."""
        share, everyone = self.makers.share(None), self.makers.total.people
        return (
            number * share * everyone / self.people
            if self.makers.weighted and share and everyone and self.people
            else number
        )


@dataclass(frozen=True, kw_only=True)
class Gap:
    """A `Difference`, with its `shares` in one column. `contrast` is the group least like the one that `stands_out`."""

    kind: DifferenceKind
    about: str
    answer: str | None
    p_value: float
    stands_out: str
    higher: bool
    contrast: str | None
    shares: Breakdown
    mostly_as: str | None = None  # people's usual words for a concept, if those are others
    is_topic: bool = False


class Ticks(NamedTuple):
    """The sides, or the answers to a closed question, among those who gave one."""

    kind: DifferenceKind
    about: str
    table: Breakdown


class Stand(NamedTuple):
    """How one group leans on a concept. It is `telling` if it is firm, or more than three speak."""

    group: str
    lean: Lean
    telling: bool
    quote: str | None
    place: str = ""
    language: str = EN


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """A `Finding`. The columns of `tallies` are for and against, and the most vocal of the `stands` comes first.

    The groups in `backing` share common ground, and those in `dissent` do not. Two of them may take a stance at
    `uneven` rates, the higher first. It is `widespread` if they speak for a tenth of all.
    """

    concept: str
    kind: Kind
    expected: bool
    subject: bool
    headline: str
    tallies: Breakdown
    stands: tuple[Stand, ...]
    backing: tuple[str, ...]
    dissent: tuple[str | None, ...]
    uneven: tuple[str, str] | None
    widespread: bool


class Statement(NamedTuple):
    """`votes` has, by group of voters, how many agree, disagree and pass."""

    text: str
    finding: str | None
    votes: Mapping[str, tuple[int | None, ...]]


def votes_by_group(tallies: Iterable[VoteTally]) -> dict[str, tuple[int | None, ...]]:
    return {each.name: (each.agree, each.disagree, each.passed) for each in tallies}


@dataclass(frozen=True, kw_only=True)
class Summary:
    """Of an issue, or of what all who answered a survey ticked.

    `labels` has the groups that may be named, as a reader sees them. `turnout` counts their respondents, and
    `voices` their voices. Neither has columns. The `lead` is the table that is shown beside the turnout.
    """

    title: str
    grouped_by: str
    inferred: bool
    compared: bool
    labels: Mapping[str, str]
    turnout: Breakdown
    ticks: tuple[Ticks, ...]
    gaps: tuple[Gap, ...]
    ungrouped: int | None
    side_names: Mapping[str, str] = field(default_factory=dict)
    detectable: float | None = None
    lead: str | None = None
    sides: Breakdown | None = None
    voices: Breakdown | None = None

    # Who answered. `by_group` counts the answers and those in an unread language: "" is no group, and None is all.
    is_survey: bool = True
    weighting: Remark | None = None
    follows: str | None = None
    asked_after: str | None = None
    overview: str = ""
    how_grouped: str = ""  # the end of the overview
    answers: int | None = 0
    by_group: Mapping[str | None, tuple[int, int]] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    language: str = EN  # of most answers
    languages: Remark | None = None
    left_out: tuple[Remark, ...] = ()
    notes: tuple[str, ...] = ()

    # What they wrote and voted. The `outline` has the points' numbers, each topic's before those under it. `clashes`
    # pairs points by their numbers, and `ballots` has statements under titles.
    points: tuple[Said, ...] = ()
    no_points: str | None = None
    outline: tuple[int, ...] = ()
    coverage: Remark | None = None
    clashes: tuple[tuple[int, int], ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    statements: tuple[Statement, ...] = ()
    voting: Remark | None = None
    ballots: tuple[tuple[str, tuple[Statement, ...]], ...] = ()

    # In short. The question that was `asked` is given if the title is the analyst's. What a chat model `drafted` is
    # its words, with the numbers of points between them.
    asked: str | None = None
    own_summary: str = ""
    drafted: tuple[str | int, ...] = ()
    drafted_by: str = ""

    # How it was made. Its counts have these `bases`, and these models read the answers for them. A publication
    # `hides_findings` if any finding concerned too few people.
    bases: frozenset[Basis] = frozenset()
    read_by: tuple[str, ...] = ()
    analyzed_on: str = ""
    corrected: bool = False
    accuracy: PointAccuracy | None = None
    is_public: bool = False
    hides_findings: bool = False

    def label(self, group: str) -> str:
        return self.labels[group]

    @property
    def has_topics(self) -> bool:
        return any(point.is_topic for point in self.points)

    def in_outline(self) -> list[Said]:
        return [self.points[number - 1] for number in self.outline]

    def under(self, topic: Said) -> list[Said]:
        return [point for point in self.points if point.parent == topic.number]

    def verdicts_of(self, kind: Kind) -> list[Verdict]:
        return [each for each in self.verdicts if each.kind == kind]


class Recurring(NamedTuple):
    """A point of several questions. Each of its `places` is the position of a question and that of the point there."""

    text: str
    people: int | None
    places: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class SurveySummary:
    """If its last run was cut short, it lacks the questions that are `unfinished`."""

    everyone: Summary
    questions: tuple[Summary, ...]
    recurring: tuple[Recurring, ...]
    unfinished: tuple[str, ...]
