"""Matches the arguments to points, and asks the matcher only what no earlier run did."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from psvgraph.domain import (
    Column,
    Debate,
    Emptiness,
    FoundPoint,
    Known,
    PointReading,
    Provenance,
    Readings,
    Stances,
)
from psvgraph.language.embedding import Embedder, Remembering, point_embedder
from psvgraph.language.kits import KITS, Kit, kit_for
from psvgraph.language.sentences import ParsedText
from psvgraph.pipeline.cluster import Cluster
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.models import Task, columns_of, in_batches, missing
from psvgraph.stages.points.matcher import load_matcher, match_points
from psvgraph.stages.points.matchers import Matchers
from psvgraph.stages.points.nearness import PointQuery
from psvgraph.stages.points.reader import Read
from psvgraph.stages.points.rebuttals import find_rebuttals
from psvgraph.stages.points.screens import empty_answers
from psvgraph.stages.points.selection import Selection
from psvgraph.stages.stance.model import Case
from psvgraph.stages.teaching.learning import Sketches, sketches_of
from psvgraph.support import SILENT, Progress


class Matching:
    """One debate's texts against points. Copies play no part in what the debate is taken to be about."""

    def __init__(
        self,
        debate: Debate,
        parsed: Sequence[ParsedText],
        copies: Sequence[Sequence[int]],
        memory: Memory,
        progress: Progress,
        language: str | None = None,
    ) -> None:
        self._debate, self.parsed, self._memory, self._progress = debate, parsed, memory, progress
        self.matchers = Matchers(debate, parsed, copies, progress, language, memory.for_points.__getitem__)

    def read(
        self,
        points: Sequence[FoundPoint],
        known: Known,
        sources: Mapping[str, Provenance] | None = None,
        cluster: Cluster | None = None,
    ) -> Stances:
        """What is not `known` is matched. Given their `sources`, the batches are kept until the run ends."""
        debate, memory, wordings = self._debate, self._memory, [point.text for point in points]
        known = known | memory.kept_stances(key := repr((sources, points)))
        languages, every = {point.text: point.language for point in points}, missing(debate, wordings, known)
        for kit in KITS.values():
            own = ([each for each in case.concepts if kit_for(case.language, languages[each]) == kit] for case in every)
            cases = [replace(case, concepts=tuple(some)) for case, some in zip(every, own, strict=True) if some]
            for found in self._matched(kit, cases, points, cluster) if cases else ():
                known |= found
                if sources:
                    memory.keep_stances(key, found)
        return columns_of(debate, wordings, known)

    def _matched(
        self, kit: Kit, cases: Sequence[Case], points: Sequence[FoundPoint], cluster: Cluster | None
    ) -> Iterator[Known]:
        if not cluster:
            load_matcher(self._progress, kit)
        matcher, wanted = self.matchers.of(kit), {wording for case in cases for wording in case.concepts}
        queries = {point.text: matcher.query(point) for point in points if point.text in wanted}
        here = partial(_match, queries, matcher.sample.embedder, matcher.read)
        work = partial(_match_on_worker, kit, queries) if cluster else here
        return in_batches("Matching the points", cases, self._debate, self.parsed, work, cluster, self._progress)

    def sketches(self) -> Sketches:
        """All are of one kit, so that checks teach across languages."""
        return sketches_of(self._memory.for_points[kit_for(*self._debate.languages)].embed_sentences(self.parsed))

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
        matcher = self.matchers.for_points([each for each in points if each.kind == "claim"])
        opposed = find_rebuttals(points, matcher.sample.embedder, matcher.read, kept)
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
        kits, seeming = [kit_for(each.language) for each in self._debate.arguments], dict[int, Emptiness]()
        for kit in {kit_for(code) for code in self._debate.languages}:
            parsed = [text if own == kit else ParsedText(()) for text, own in zip(self.parsed, kits, strict=True)]
            seeming |= empty_answers(parsed, self._debate.question, self._memory.for_points[kit])
        seeming = dict(sorted(seeming.items()))
        return {row: kind for row, kind in seeming.items() if not any(each[row].counted for each in said.values())}


def _match(queries: Mapping[str, PointQuery], embedder: Embedder, read: Read, task: Task) -> Known:
    return match_points([case for case, _ in task], {case.text: some for case, some in task}, queries, embedder, read)


def _match_on_worker(kit: Kit, queries: Mapping[str, PointQuery], task: Task) -> Known:
    return _match(queries, Remembering(point_embedder(SILENT, kit)), Read(kit), task)
