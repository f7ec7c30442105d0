"""One core beside a cluster with a worker on each core: `python -m benchmarks.pinned FILE [OPTION...]`.

The options go to `psvgraph analyze`. Neo4j shares the cores in use, so they stand for all the machines. Linux only.
"""

import os
import subprocess
import sys
import uuid
from contextlib import ExitStack
from pathlib import Path

import psutil
from distributed import LocalCluster

import psvgraph
from benchmarks.side_by_side import timed
from psvgraph.graph.server import process
from psvgraph.support import paths


def analyzed(cores: set[int], *arguments: str) -> tuple[float, float]:
    """The seconds that it takes on these cores, and the processor's seconds in the command and in Neo4j."""
    server, name = process.find(), f"pinned-{uuid.uuid4().hex}"
    assert server
    for each in (0, *(thread.id for thread in server.threads())):
        os.sched_setaffinity(each, cores)

    def spent() -> float:
        return sum(server.cpu_times()[:2]) + sum(psutil.Process().cpu_times()[2:4])

    before = spent()
    seconds, _ = timed(Path(__file__).parent.parent, paths.home(), "analyze", *arguments, "--name", name)
    here = spent() - before
    psvgraph.delete(name)
    return seconds, here


def main(file: str, *options: str) -> None:
    arguments, cores = (str(Path(file).resolve()), *options), os.sched_getaffinity(0)
    psvgraph.list_issues()  # It starts the server.
    alone, _ = analyzed({min(cores)}, *arguments)
    print(f"one core: {alone:.0f} s", flush=True)
    with ExitStack() as running:
        local = LocalCluster(n_workers=0, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None)  # type: ignore[no-untyped-call]
        address = running.enter_context(local).scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--host", "127.0.0.1"]
        command += ["--no-nanny", "--no-dashboard", "--nthreads", "1"]
        for core in cores:
            os.sched_setaffinity(0, {core})
            worker = running.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            running.callback(worker.kill)
        local.wait_for_workers(len(cores))
        seconds, here = analyzed(cores, *arguments, "--cluster", address)
    print(f"{len(cores)} workers: {seconds:.0f} s. {here:.0f} s of work stayed here, {here / alone:.0%} of one core's.")


if __name__ == "__main__":
    main(*sys.argv[1:])
