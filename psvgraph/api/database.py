"""The functions behind `psvgraph db`, `browser` and `conceptnet`, and the ready-made queries."""

from pathlib import Path

from psvgraph.graph import conceptnet, queries
from psvgraph.graph.address import own_server
from psvgraph.graph.conceptnet.dump import Counts
from psvgraph.graph.scrub import scrub
from psvgraph.graph.server.process import stop
from psvgraph.graph.status import server_status
from psvgraph.pipeline.startup import connect
from psvgraph.report.browser import with_graph, with_guide, write_kit
from psvgraph.support import Progress

__all__ = [
    "connect",
    "own_server",
    "queries",
    "scrub",
    "server_status",
    "stop",
    "with_graph",
    "with_guide",
    "write_kit",
]


def load_conceptnet(file: Path | None, progress: Progress) -> Counts:
    with connect(progress) as graph:
        return conceptnet.load(graph, file, progress)
