"""ConceptNet in the graph: the bundled core, and larger files."""

from psvgraph.conceptnet.core import ensure_core
from psvgraph.conceptnet.loader import load
from psvgraph.conceptnet.store import revision

__all__ = ["ensure_core", "load", "revision"]
