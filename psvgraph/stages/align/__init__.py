"""Arguments to the ConceptNet concepts that they evoke."""

from psvgraph.stages.align.alignment import align

__all__ = ["align"]
