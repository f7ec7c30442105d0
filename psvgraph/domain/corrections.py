"""An account of the user's judgements, as `psvgraph correct` and `result.json` give it."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Checked:
    """Of the stances that the user `checked`, the model had so many `right`. The interval is 95%.

    Among the others, it had `missed` a stance, or `invented` one where there was none.
    """

    checked: int
    right: int
    accuracy: float
    low: float
    high: float
    missed: int
    invented: int


@dataclass(frozen=True)
class CheckedStance:
    argument: str
    concept: str
    stance: str
    model_stance: str


@dataclass(frozen=True)
class PastStep:
    """A step of the history, with the number of its edits of each kind, such as {"drop": 1, "check": 40}."""

    at: str
    edits: dict[str, int]


@dataclass(frozen=True)
class Corrections:
    """`accuracy` is over all `stances`, and `sample_accuracy` over those that a review sheet drew at random.

    `renamed` maps the original concepts to their names, and `unapplied` counts corrections that no longer fit.
    `points` says the same of the points. Of those, some were `moved` under a topic or under none, some were `split`
    into parts, and some claims were `made_topics`.
    """

    added: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    renamed: dict[str, str] = field(default_factory=dict)
    stances: list[CheckedStance] = field(default_factory=list)
    groups: dict[str, list[str]] = field(default_factory=dict)
    unapplied: int = 0
    accuracy: Checked | None = None
    sample_accuracy: Checked | None = None
    points: "Corrections | None" = None
    history: list[PastStep] = field(default_factory=list)
    moved: dict[str, str | None] = field(default_factory=dict)
    split: dict[str, list[str]] = field(default_factory=dict)
    made_topics: list[str] = field(default_factory=list)
