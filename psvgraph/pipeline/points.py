"""Matches the arguments to points, and asks the matcher only what no earlier run did."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import compress

from psvgraph.domain import Column, Debate, Known, PointReading, Provenance, Stances
from psvgraph.language.embedding import Embedder
from psvgraph.language.parsing import ParsedText
from psvgraph.pipeline.cluster import Cluster
from psvgraph.pipeline.memory import Memory
from psvgraph.pipeline.models import Task, columns_of, in_batches, missing
from psvgraph.stages.points.matcher import Frame, frame_of, load_matcher, match_points
from psvgraph.stages.points.selection import Selection, originals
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

    def read(
        self, wordings: Sequence[str], known: Known, source: Provenance | None = None, cluster: Cluster | None = None
    ) -> Stances:
        """What is not `known` is matched. Given their `source`, the batches are kept until the run ends."""
        debate, memory, key = self._debate, self._memory, repr((source, wordings))
        known = known | memory.kept_stances(key)
        if cases := missing(debate, wordings, known):
            if not cluster:
                load_matcher(self._progress)
            work = partial(_match, self._frame(wordings), None if cluster else memory.tuned)
            for found in in_batches("Matching the points", cases, debate, self._parsed, work, cluster, self._progress):
                known |= found
                if source:
                    memory.keep_stances(key, found)
        return columns_of(debate, wordings, known)

    def readings(
        self, selection: Selection, said: Stances, sources: Mapping[str, Provenance]
    ) -> tuple[PointReading, ...]:
        """`said` and `sources` are by wording."""
        if not (points := selection.offered):
            return ()
        frame = self._frame([point.text for point in points])
        nearness, related = frame.nearness_of_texts(self._memory.tuned.embed_sentences(self._parsed)), frame.related()
        places = [frame.points.index(point.text) for point in points]
        return tuple(
            PointReading(
                source=sources[point.text],
                column=Column.of(said[point.text]),
                on_request=point.id in selection.on_request,
                point=point,
                related=tuple(other.id for other in compress(points, related[place, places]) if other is not point),
                nearness=nearness[:, place].copy(),
            )
            for point, place in zip(points, places, strict=True)
        )

    def _frame(self, wordings: Sequence[str]) -> Frame:
        return frame_of(self._debate.question, wordings, self._originals, self._memory.tuned)


def _match(frame: Frame, embedder: Embedder | None, task: Task) -> Known:
    """A worker of a cluster uses its own embedder."""
    sentences = {case.text: some for case, some in task}
    return match_points([case for case, _ in task], sentences, frame, embedder or point_embedder())
