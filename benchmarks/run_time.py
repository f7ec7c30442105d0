"""The time of each stage of a whole run, and its peak memory: `python -m benchmarks.run_time FILE`.

The server runs and the models are downloaded beforehand. Nothing of the file is kept from earlier runs.
"""

import resource
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psvgraph
from psvgraph.graph.server import process
from psvgraph.support.progress import Advance

FORGET_TRIPLES = "MATCH (:PsvConcept)-[edge]->(:PsvConcept) WHERE edge.vector IS NOT NULL REMOVE edge.vector"
_KILOBYTES_IN_GB = 1e9 / 1024


class Stopwatch(psvgraph.Progress):
    @contextmanager
    def stage(self, name: str, total: int | None = None) -> Iterator[Advance]:
        start = time.perf_counter()
        yield lambda steps: None
        print(f"{time.perf_counter() - start:6.1f} s  {name}", flush=True)


def timed_run(file: str, name: str) -> None:
    stopwatch = Stopwatch()
    analysis = psvgraph.analyze(file, name=name, progress=stopwatch)
    with stopwatch.stage("Writing the report"), tempfile.TemporaryDirectory() as folder:
        psvgraph.write_report(analysis, folder)


def main(file: str) -> None:
    """The run has a process of its own, so that starting Python and importing count too. Linux only."""
    name = f"benchmark-{uuid.uuid4().hex}"
    psvgraph.query(FORGET_TRIPLES, write=True)
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "benchmarks.run_time", file, name], check=True)
    print(f"{time.perf_counter() - start:6.1f} s  in all")
    psvgraph.delete(name)
    print(f"{resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / _KILOBYTES_IN_GB:6.1f} GB Python at its peak")
    if server := process.find():
        peak = Path(f"/proc/{server.pid}/status").read_text().partition("VmHWM:")[2].split()[0]
        print(f"{int(peak) / _KILOBYTES_IN_GB:6.1f} GB Neo4j at its peak")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else timed_run(*sys.argv[1:])
