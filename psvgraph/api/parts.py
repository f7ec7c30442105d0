"""What the smaller commands need beside the public functions. None of it is promised to other programs."""

from pathlib import Path

from psvgraph.chat.model import PREFIX, ChatModel, Rehearsal, describe_rehearsals, open_chat
from psvgraph.graph import conceptnet, queries
from psvgraph.graph.conceptnet.dump import Counts
from psvgraph.pipeline.startup import connect
from psvgraph.stages.stakeholders.choice import GroupChoice
from psvgraph.support import Progress

__all__ = ["PREFIX", "ChatModel", "GroupChoice", "Rehearsal", "describe_rehearsals", "open_chat", "queries"]


def load_conceptnet(file: Path | None, progress: Progress) -> Counts:
    with connect(progress) as graph:
        return conceptnet.load(graph, file, progress)
