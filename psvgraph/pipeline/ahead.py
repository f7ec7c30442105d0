"""Sends a survey's questions to a cluster all at once, to be searched for points.

One search cannot be split, and it is the longest step of a question with a few hundred answers.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from psvgraph.domain import Debate, FoundPoint
from psvgraph.graph import issues
from psvgraph.graph.database import Graph
from psvgraph.language.detection import without_unknown
from psvgraph.language.parsing import sentences_in
from psvgraph.pipeline.cluster import open_cluster
from psvgraph.stages.campaigns import find_campaigns
from psvgraph.stages.points.matchers import Matchers
from psvgraph.support import SILENT

Search = Callable[[], list[FoundPoint] | None]  # It waits for the points. With None, they are still to be sought.


@contextmanager
def searched_ahead(
    graph: Graph, debates: Sequence[Debate], address: str | None, most: int | None, language: str | None
) -> Iterator[dict[str, Search]]:
    """By name, for the questions that are not stored yet. Nothing of an earlier run has a say in those."""
    with open_cluster(address, SILENT) as cluster:
        new = (each for each in debates if not issues.uid_of(graph, each.name))
        yield {each.name: cluster.start(partial(_search, most, language), each) for each in new} if cluster else {}


def _search(most: int | None, language: str | None, debate: Debate) -> list[FoundPoint] | None:
    try:
        debate = without_unknown(debate)
        return Matchers(debate, sentences_in(debate), find_campaigns(debate.arguments), language=language).find(most)
    except Exception:  # The question's own run meets the same fault, and knows what to say or to set aside.
        return None
