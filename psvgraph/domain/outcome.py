"""A prediction, and the evidence that is shown with it."""

from dataclasses import dataclass

from psvgraph.domain.debate import Side

# The baselines that read no argument's content. A method is of use only if it beats them.
TRIVIAL = {
    "majority": "always naming the side that wins more often",
    "more_words": "naming the side with more words",
    "underdog": "naming the side that was behind in the poll",
}


@dataclass(frozen=True)
class TrackRecord:
    """A model's cross-validated accuracy with its 95% interval, that of each trivial baseline, and those it `beats`."""

    debates: int
    accuracy: float
    low: float
    high: float
    baselines: dict[str, float]
    beats: list[str]


@dataclass(frozen=True)
class Rebuttal:
    """An argument that seems to answer another: its nearest sentence, and the `concepts` that they clash on."""

    argument: str
    quote: str
    score: float
    concepts: list[str]


@dataclass(frozen=True)
class Standing:
    """`text` is the start of the argument. `persuasiveness` is from 1 to 6."""

    argument: str
    text: str
    persuasiveness: int
    rebuttals: list[Rebuttal]


@dataclass(frozen=True)
class SideCase:
    """`countered` counts the arguments with a rebuttal, and `unanswered` lists the strongest of the others.

    `unanswered_concepts` are those that this side raises and the other never names.
    """

    arguments: int
    countered: int
    strongest: list[Standing]
    unanswered: list[Standing]
    unanswered_concepts: list[str]


@dataclass(frozen=True)
class Outcome:
    """`probability` is that of `likely_winner`. If it is `too_close_to_call`, that side is only a leaning.

    `accuracy` is over all the debates that the model was trained on. `accuracy_alike` is over those that, like this
    one, had a poll beforehand or had none.
    """

    name: str
    question: str | None
    likely_winner: Side
    probability: float
    too_close_to_call: bool
    method: str
    trained_on: list[str]
    polled: bool
    accuracy: TrackRecord
    accuracy_alike: TrackRecord | None
    sides: dict[Side, SideCase]


@dataclass(frozen=True)
class Rating:
    """What the graph stores about the argument with this `id`. `strength` is its persuasiveness before rounding."""

    id: str
    persuasiveness: int
    strength: float
    rebuttals: list[Rebuttal]


@dataclass(frozen=True)
class Prediction:
    outcome: Outcome
    ratings: list[Rating]
