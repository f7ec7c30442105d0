"""A prediction, and the evidence that is shown with it."""

from dataclasses import dataclass
from typing import Any

from psvgraph.domain.debate import Side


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


def outcome_from(data: dict[str, Any]) -> Outcome:
    """The reverse of `asdict`."""

    def standings(entries: list[dict[str, Any]]) -> list[Standing]:
        return [Standing(**{**each, "rebuttals": [Rebuttal(**one) for one in each["rebuttals"]]}) for each in entries]

    sides = {
        side: SideCase(**{**case, **{key: standings(case[key]) for key in ("strongest", "unanswered")}})
        for side, case in data["sides"].items()
    }
    records = {key: data[key] and TrackRecord(**data[key]) for key in ("accuracy", "accuracy_alike")}
    return Outcome(**{**data, **records, "sides": sides})
