"""Several questions that were put to the same people."""

from dataclasses import dataclass

from psvgraph.domain.analysis import Analysis
from psvgraph.domain.debate import Argument


@dataclass(frozen=True)
class Recurrence:
    """One point, as it is worded under several questions. `people` counts each respondent who makes it once.

    Each of the `places` has the position of a question in the survey, and that of the point in the question.
    """

    text: str
    people: int
    places: tuple[tuple[int, int], ...]


@dataclass(frozen=True, eq=False)
class Survey:
    """The `questions` are in the order of the file, and each is an issue of its own too.

    Among its respondents, groups with under `fewest` people are counted together.
    """

    name: str
    questions: tuple[Analysis, ...]
    recurring: tuple[Recurrence, ...] = ()
    fewest: int = 0


def respondent(argument: Argument) -> str:
    """What ties a person's answers to different questions together."""
    return argument.author or argument.row or argument.id
