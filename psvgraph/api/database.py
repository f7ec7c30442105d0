"""The functions behind `psvgraph db` and `psvgraph browser`."""

from psvgraph.graph.address import own_server
from psvgraph.graph.scrub import scrub
from psvgraph.graph.server.process import stop
from psvgraph.graph.status import server_status
from psvgraph.pipeline.startup import connect
from psvgraph.report.browser import with_guide, write_kit
from psvgraph.support import SILENT, Progress

__all__ = ["own_server", "scrub", "server_status", "start", "stop", "with_guide", "write_kit"]


def start(progress: Progress = SILENT) -> None:
    """Start the managed server, fetching it the first time, and bring its schema up to date."""
    connect(progress).close()
