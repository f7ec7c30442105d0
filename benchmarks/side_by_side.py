"""Times this checkout beside another: `python -m benchmarks.side_by_side OTHER [FILE...]`.

Each gets an empty home, in which it runs its first demo and then analyses each file. Run each once beforehand, so that
its models are downloaded and prepared.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

_EVERY = 0.5  # seconds between two looks at the memory


def timed(checkout: Path, home: Path, *arguments: str) -> tuple[float, float]:
    """The seconds that a command takes, and the most gigabytes that it and Neo4j hold together."""
    variables = os.environ | {"PYTHONPATH": str(checkout), "PSVGRAPH_HOME": str(home)}
    command, start, most = [sys.executable, "-m", "psvgraph", *arguments], time.perf_counter(), 0
    with subprocess.Popen(
        command, cwd=home, env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as run:
        while run.returncode is None:
            with suppress(psutil.Error, OSError, ValueError):
                pids = run.pid, int((home / "neo4j" / "pid").read_text(encoding="utf-8"))
                most = max(most, sum(psutil.Process(pid).memory_info().rss for pid in pids))
            with suppress(subprocess.TimeoutExpired):
                run.wait(_EVERY)
    if run.returncode:
        raise SystemExit(f"`psvgraph {' '.join(arguments)}` failed in {checkout}.")
    return time.perf_counter() - start, most / 1e9


def main(other: Path, *files: Path) -> None:
    for checkout in (other.resolve(), Path(__file__).parent.parent):
        with tempfile.TemporaryDirectory() as folder:
            try:
                for arguments in (["demo"], *(["analyze", str(file.resolve())] for file in files)):
                    seconds, memory = timed(checkout, Path(folder), *arguments)
                    print(f"{checkout.name}, {Path(arguments[-1]).name}: {seconds:.0f} s, {memory:.1f} GB", flush=True)
            finally:
                timed(checkout, Path(folder), "db", "stop")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
