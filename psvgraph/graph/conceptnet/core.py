"""Loads the core of ConceptNet into a database that lacks it. A new managed one starts with it."""

from psvgraph.graph.address import aura_warning
from psvgraph.graph.conceptnet import store
from psvgraph.graph.conceptnet.dump import Edge
from psvgraph.graph.core_file import core_file, core_name, core_rows
from psvgraph.graph.database import Graph
from psvgraph.support import SILENT, Progress


def unpack(packed: bytes) -> list[Edge]:
    return [Edge(*row) for row in core_rows(packed)]


def ensure_core(graph: Graph, progress: Progress = SILENT) -> None:
    """Load the core, or what an interrupted load left of it. It costs one query once the core is in."""
    load_packed(graph, core_file().read_bytes(), progress)


def load_packed(graph: Graph, packed: bytes, progress: Progress) -> None:
    """Each batch is stored with a note of how far the load has come, so any command can carry it on."""
    core = core_name(packed)
    if core in graph.read("pipeline/conceptnet/state")[0]["cores"]:
        return
    for warning in aura_warning():
        progress.note(warning)
    edges = unpack(packed)
    stored: set[str] = set()
    with progress.stage("Loading ConceptNet (first run only)", len(edges)) as advance:
        for start in range(0, len(edges), store.BATCH_EDGES):
            batch = edges[start : start + store.BATCH_EDGES]
            end = start + len(batch)
            concepts = store.names(batch) - stored
            with graph.transaction() as transaction:
                (state,) = transaction.run("pipeline/conceptnet/lock")
                if state["core"] != core or state["core_edges"] < end:
                    # While the graph has only this load's edges, there is no need to look for duplicates.
                    alone = state["edges"] == start and (start == 0 or state["core"] == core)
                    store.add(transaction, concepts, batch, known_new=alone)
                    transaction.run("pipeline/conceptnet/record_core", core=core, edges=end, finished=end == len(edges))
            stored |= concepts
            advance(len(batch))
