"""ConceptNet in the graph: the bundled core, and larger files."""

from psvgraph.graph.conceptnet.core import ensure_core
from psvgraph.graph.conceptnet.loader import load
from psvgraph.graph.conceptnet.store import revision

__all__ = ["ensure_core", "load", "revision"]
