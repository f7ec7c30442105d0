"""Matches the arguments to points, and asks the matcher only what no earlier run did."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Debate, FoundPoint, Known, Point, Stances
from psvgraph.graph.database import Graph
from psvgraph.graph.points import read_points
from psvgraph.language.parsing import ParsedText
from psvgraph.pipeline.cluster import Cluster
from psvgraph.pipeline.kept import Earlier
from psvgraph.pipeline.memory import Memory, points_code
from psvgraph.pipeline.models import Task, columns_of, in_batches, missing
from psvgraph.stages.points.matcher import Frame, frame_of, load_matcher, match_points
from psvgraph.stages.points.rebuttals import find_rebuttals
from psvgraph.stages.points.selection import USER, Selection, originals
from psvgraph.stages.points.ties import tied_points
from psvgraph.stages.points.vectors import point_embedder
from psvgraph.support import Progress


class Matching:
    """One debate's texts against points. Copies play no part in what the debate is taken to be about."""

    def __init__(
        self,
        debate: Debate,
        parsed: Sequence[ParsedText],
        copies: Sequence[Sequence[int]],
        memory: Memory,
        progress: Progress,
    ) -> None:
        self._debate, self._parsed, self._memory, self._progress = debate, parsed, memory, progress
        self._originals = [parsed[row] for row in originals(len(parsed), copies) if parsed[row].sentences]

    def read(self, wordings: Sequence[str], known: Known, cluster: Cluster | None = None, keep: bool = True) -> Stances:
        """What is not `known` is matched. With `keep`, each batch is kept at once."""
        debate, memory, source = self._debate, self._memory, repr((points_code(), self._debate.question, wordings))
        known = known | memory.kept_stances(source)
        if cases := missing(debate, wordings, known):
            frame = self._frame(wordings)
            if not cluster:
                load_matcher(self._progress)
            work = (
                partial(_match_on_worker, frame) if cluster else lambda t: match_points(t[0], t[1], frame, memory.tuned)
            )
            for found in in_batches("Matching the points", cases, debate, self._parsed, work, cluster, self._progress):
                known |= found
                if keep:
                    memory.keep_stances(source, found)
        return columns_of(debate, wordings, known)

    def tie(
        self,
        sources: Mapping[str, FoundPoint],
        said: Stances,
        people: NDArray[np.intp],
        named: Mapping[str, set[int]],
    ) -> list[Point]:
        rebuttals = find_rebuttals(said, self._frame(list(said)), self._memory.tuned) if len(said) > 1 else []
        return tied_points(sources, said, people, named, rebuttals)

    def _frame(self, wordings: Sequence[str]) -> Frame:
        return frame_of(self._debate.question, wordings, self._originals, self._memory.tuned)


def known_matches(graph: Graph, earlier: Earlier, code: str) -> Known:
    """The matcher's answers in the earlier analysis, if this code gave them."""
    if earlier.issue.get("psv_points_code") != code:
        return {}
    unread = set(earlier.issue.get("psv_unread_rows", ()))
    return {
        (text, wording): answer
        for name, column in read_points(graph, earlier.issue["uid"])[1].items()
        for row, (text, stance) in enumerate(zip(earlier.texts, column, strict=True))
        if row not in unread
        for wording, answer in (stance.answers or {name: stance}).items()
    }


def sources_of(selection: Selection, said: Stances) -> dict[str, FoundPoint]:
    """By the names that the points go by. One that the user reworded is theirs."""
    first = {selection.overrides.names.get(text, text): each for text, each in reversed(selection.offered.items())}
    return {name: selection.offered.get(name) or replace(first[name], source=USER) for name in said}


def _match_on_worker(frame: Frame, task: Task) -> Known:
    return match_points(*task, frame, point_embedder())
