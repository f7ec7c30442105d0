"""Matches the arguments to points, and asks the matcher only what no earlier run did."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from psvgraph.domain import Column, Debate, Emptiness, FoundPoint, Known, PointReading, Provenance, Readings, Stances
from psvgraph.language.embedding import Embedder, Remembering
from psvgraph.language.parsing import ParsedText
from psvgraph.pipeline.cluster import Cluster
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.models import Task, columns_of, in_batches, missing
from psvgraph.stages.points.matcher import Matcher, load_matcher, match_points
from psvgraph.stages.points.nearness import PointQuery
from psvgraph.stages.points.reader import Read
from psvgraph.stages.points.rebuttals import find_rebuttals
from psvgraph.stages.points.sample import Sample
from psvgraph.stages.points.screens import empty_answers
from psvgraph.stages.points.selection import Selection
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
        self.matcher = Matcher(Sample(debate, parsed, copies, memory.tuned))

    def read(
        self,
        points: Sequence[FoundPoint],
        known: Known,
        source: Provenance | None = None,
        cluster: Cluster | None = None,
    ) -> Stances:
        """What is not `known` is matched. Given their `source`, the batches are kept until the run ends."""
        debate, memory, wordings = self._debate, self._memory, [point.text for point in points]
        known = known | memory.kept_stances(key := repr((source, points)))
        if cases := missing(debate, wordings, known):
            if not cluster:
                load_matcher(self._progress)
            wanted = {wording for case in cases for wording in case.concepts}
            queries = {point.text: self.matcher.query(point) for point in points if point.text in wanted}
            work = (
                partial(_match_on_worker, queries)
                if cluster
                else partial(_match, queries, memory.tuned, self.matcher.read)
            )
            for found in in_batches("Matching the points", cases, debate, self._parsed, work, cluster, self._progress):
                known |= found
                if source:
                    memory.keep_stances(key, found)
        return columns_of(debate, wordings, known)

    def readings(
        self,
        selection: Selection,
        said: Stances,
        sources: Mapping[str, Provenance],
        earlier: Readings | None,
        reused: Collection[str],
        taught: Collection[str] = (),
    ) -> tuple[PointReading, ...]:
        """All are by wording, and some were `reused` from `earlier`. Two such points rebut each other as they did."""
        points, before = selection.offered, {each.point.id: each for each in (earlier.points if earlier else ())}
        kept = {each.id for each in points if each.id in before and before[each.id].source == sources[each.text]}
        rebuttals = [(id, other) for id in sorted(kept) for other in before[id].rebuts if other in kept]
        opposed = find_rebuttals(points, self._memory.tuned, self.matcher.read, kept)
        rebuttals += [(one.id, other.id) for one, other in opposed]
        return tuple(
            PointReading(
                source=sources[point.text],
                column=Column.of(said[point.text]),
                on_request=point.id in selection.on_request,
                point=point,
                rebuts=tuple(other for id, other in rebuttals if id == point.id),
                taught=point.text in taught or (point.text in reused and before[point.id].taught),
            )
            for point in points
        )

    def empty(self, said: Stances) -> dict[int, Emptiness]:
        """The answers that give no view. One that is counted for a point gives one, whatever it looks like."""
        seeming = empty_answers(self._parsed, self._debate.question, self._memory.tuned)
        return {row: kind for row, kind in seeming.items() if not any(each[row].counted for each in said.values())}


def _match(queries: Mapping[str, PointQuery], embedder: Embedder, read: Read, task: Task) -> Known:
    return match_points([case for case, _ in task], {case.text: some for case, some in task}, queries, embedder, read)


def _match_on_worker(queries: Mapping[str, PointQuery], task: Task) -> Known:
    return _match(queries, Remembering(point_embedder()), Read(), task)
