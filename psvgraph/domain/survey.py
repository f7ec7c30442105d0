"""Several questions that were put to the same people."""

from dataclasses import dataclass

from psvgraph.domain.analysis import Analysis
from psvgraph.domain.differences import Turnout
from psvgraph.domain.groups import Grouping
from psvgraph.domain.judgements import Part


@dataclass(frozen=True)
class Recurrence:
    """One point, as it is worded under several questions. `people` counts each voice that makes it once.

    Each of the `places` has the position of a question in the survey, and that of the point in the question.
    """

    text: str
    people: int
    places: tuple[tuple[int, int], ...]


@dataclass(frozen=True, eq=False)
class Survey:
    """The `questions` are in the order of the file, and each is an issue of its own too.

    `turnout` counts everyone who answered any of them, in the groups of `grouping`. If its last run was cut short,
    `unfinished` has the questions that the run did not reach.
    """

    name: str
    questions: tuple[Analysis, ...]
    grouping: Grouping
    turnout: Turnout
    recurring: tuple[Recurrence, ...] = ()
    unfinished: tuple[str, ...] = ()

    @property
    def written(self) -> dict[Part, str]:
        """The user's own words, which each question keeps. Where those differ, the first question's count."""
        return {part: text for each in reversed(self.questions) for part, text in each.written.items()}
