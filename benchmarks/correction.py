"""How long a correction takes that needs no new reading: `python -m benchmarks.correction NAME`.

Each kind is made on the stored issue NAME and undone again, five times. The command also writes the report.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import psvgraph

RUNS = 5


def median_seconds(name: str, correct: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        correct()
        times.append(time.perf_counter() - start)
        psvgraph.correct(name, undo=True)
    return statistics.median(times)


def main(name: str) -> None:
    analysis = psvgraph.load(name)
    answer, concept = analysis.arguments[0].id, analysis.concepts[1].name
    corrections: dict[tuple[str, ...], dict[str, Any]] = {
        ("--point-stance", answer, "1", "denies"): {"point_stances": [(answer, "1", "denies")]},
        ("--drop-point", "1"): {"drop_points": ["1"]},
        ("--reword-point", "1", "Other words"): {"reword_points": {"1": "Other words"}},
        ("--merge-point", "2", "1"): {"merge_points": {"2": "1"}},
        ("--group", answer, "none"): {"groups": {answer: []}},
        ("--drop", concept): {"drop": [concept]},
        ("--rename", concept, "other name"): {"rename": {concept: "other name"}},
    }
    print(f"{len(analysis.arguments):,} answers\ncorrection | in a running process | from the command line")
    for sample in (False, True):
        ids = psvgraph.to_check(name, "1", 10, sample=sample)
        seconds = median_seconds(name, partial(psvgraph.teach, name, "1", makes=ids[:5], silent=ids[5:]))
        print(f"teach{', for an interval' * sample} | {seconds:.2f} s |", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        for flags, keywords in corrections.items():
            command = [sys.executable, "-m", "psvgraph", "correct", name, *flags, "--out", folder]
            inside = median_seconds(name, partial(psvgraph.correct, name, **keywords))
            outside = median_seconds(name, partial(subprocess.run, command, check=True, capture_output=True))
            print(f"{flags[0]} | {inside:.2f} s | {outside:.1f} s", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
