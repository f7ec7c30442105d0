"""Alignment with the core of ConceptNet, and then with more: `python -m benchmarks.full_conceptnet DATA`.

It loads the edges into the database, so give it an empty PSVGRAPH_HOME of its own.
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

import psvgraph
from benchmarks.run_time import FORGET_TRIPLES
from psvgraph.graph import issues
from psvgraph.graph.conceptnet import ensure_core
from psvgraph.graph.connection import connect
from psvgraph.graph.database import Graph
from psvgraph.language.embedding import load_embedder
from psvgraph.language.english.parser import load_parser
from psvgraph.stages.align import align

_EDGES = "MATCH (:PsvConcept {source: 'conceptnet'})-[edge]->(:PsvConcept) RETURN count(edge) AS edges"


def time_alignment(graph: Graph, debate: psvgraph.Debate) -> None:
    """No triple has its vector yet in any run. The first also warms the server up."""
    parsed, seconds = load_parser().parse([argument.text for argument in debate.arguments]), []
    for _ in range(4):
        graph.query(FORGET_TRIPLES, write=True)
        uid, start = issues.open_draft(graph, debate), time.perf_counter()
        align(graph, uid, debate, parsed, load_embedder())
        seconds.append(round(time.perf_counter() - start, 1))
        issues.discard(graph, uid)
    print(f"{graph.query(_EDGES)[0]['edges']:,} edges: {statistics.median(seconds[1:])} s, of {seconds}", flush=True)


def main(data: Path) -> None:
    (debate,) = psvgraph.read_debates(data / "debates" / "capital-punishment.csv")
    with connect() as graph:
        ensure_core(graph)
        time_alignment(graph, debate)
        for name in ("everyday", "lexical"):
            start = time.perf_counter()
            file = data / "conceptnet" / f"{name}.csv.gz"
            subprocess.run([sys.executable, "-m", "psvgraph", "conceptnet", "load", file], check=True)
            print(f"{time.perf_counter() - start:.0f} s to load {file.name}", flush=True)
        time_alignment(graph, debate)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
