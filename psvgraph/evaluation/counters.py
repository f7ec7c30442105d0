"""Each way of linking arguments, against debates in which every point's true counter is known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Argument
from psvgraph.stages.outcome import links
from psvgraph.stages.outcome.corpus import readings
from psvgraph.stages.outcome.reading import DebateFeatures
from psvgraph.stages.read.contests import Contest, read_contests
from psvgraph.support import SILENT, File, InputError, Progress


@dataclass(frozen=True)
class Ranking:
    """How often the true counter comes first among the debate's counters, and among all its other texts."""

    among_counters: float
    among_all: float


@dataclass(frozen=True)
class Thinned:
    """With every second true counter taken out. `false_alarms` is the share of their points that get one anyway."""

    precision: float | None
    recall: float
    false_alarms: float


@dataclass(frozen=True)
class CounterEvaluation:
    """`ways` includes chance. `precision` and `recall` are of the rebuttals that a prediction would show."""

    debates: int
    points: int
    default: str
    ways: dict[str, Ranking]
    precision: float | None
    recall: float
    half_removed: Thinned


def evaluate_counters(file: File, *, progress: Progress = SILENT) -> CounterEvaluation:
    """Score the ways of linking on a file of debates whose arguments have a `counter`."""
    contests = read_contests(file)
    for note in dict.fromkeys(note for contest in contests for note in contest.debate.notes):
        progress.tell(note)
    if lacking := sum(not counter for contest in contests for counter in contest.counters):
        progress.note(f"{lacking} arguments have no counter. They are only candidates.")
    debates = [with_counters(contest) for contest in contests if any(contest.counters)]
    if not debates:
        raise InputError(f"No argument in {file} has a `counter`. Give each the text that answers it.")
    hits: dict[str, list[tuple[float, float]]] = {way: [] for way in ("chance", *links.WAYS)}
    named, thinned = [], []
    for (texts, truth), reading in zip(
        debates, readings([texts for texts, _ in debates], progress, stances=True), strict=True
    ):
        everything, counters = np.arange(len(texts)), np.array(list(truth.values()))
        for way, found in hits.items():
            scores = (
                np.zeros((len(texts),) * 2) if way == "chance" else links.scores(reading, way, everything, everything)
            )
            np.fill_diagonal(scores, -np.inf)
            found += [(_hit(scores[a], counters, b), _hit(scores[a], everything, b)) for a, b in truth.items()]
        named += [right for right, _ in _shown(reading, truth, [])]
        for half in (0, 1):  # Each counter is taken out once.
            thinned += _shown(reading, truth, counters[half::2].tolist())
    points = len(hits["chance"])
    ways = {way: Ranking(*np.mean(found, axis=0).tolist()) for way, found in hits.items()}
    precision = sum(named) / len(named) if named else None
    right, false_alarms = (sum(each[n] for each in thinned) for n in (0, 1))
    half_removed = Thinned(right / len(thinned) if thinned else None, right / points, false_alarms / points)
    return CounterEvaluation(len(debates), points, links.DEFAULT, ways, precision, sum(named) / points, half_removed)


def _shown(reading: DebateFeatures, truth: dict[int, int], removed: list[int]) -> list[tuple[bool, bool]]:
    """For each point that is shown with a rebuttal: whether that is the true one, and whether the true one is gone."""
    sides = reading.sides.copy()
    sides[removed] = 0
    found = [link for link in links.counter_links(replace(reading, sides=sides)) if link.sure and link.target in truth]
    return [(link.counter == truth[link.target], truth[link.target] in removed) for link in found]


def with_counters(contest: Contest) -> tuple[Sequence[Argument], dict[int, int]]:
    """The points and then the counters, each on the other side than its point, and the position of each point's."""
    texts, truth = list(contest.debate.arguments), {}
    for a, (point, counter) in enumerate(zip(contest.debate.arguments, contest.counters, strict=True)):
        if counter:
            truth[a] = len(texts)
            texts.append(Argument(f"counter to {point.id}", counter, "con" if point.side == "pro" else "pro"))
    return texts, truth


def _hit(scores: NDArray[np.floating], candidates: NDArray[np.intp], true: int) -> float:
    """Those that tie for first place share it."""
    best = scores[candidates].max()
    return float((scores[true] == best) / (scores[candidates] == best).sum())
