"""The time and memory of comparing groups, with stances given: `python -m benchmarks.aggregation`. Linux only."""

import resource
import time

import numpy as np

import psvgraph
from benchmarks.made_up import vectors_of
from psvgraph.stages.aggregate.methods import METHODS
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.groups import by_column

ARGUMENTS, CONCEPTS, GROUPS = 100_000, 100, 4


def main() -> None:
    psv = np.random.default_rng(0).dirichlet((0.3, 1.5, 0.3), (ARGUMENTS, CONCEPTS))
    for method in METHODS:
        start = time.perf_counter()
        psvgraph.set_acceptability(psv[: ARGUMENTS // 2], psv[ARGUMENTS // 2 :], method)
        print(f"{time.perf_counter() - start:5.1f} s  two groups, by {method}")
    arguments = tuple(psvgraph.Argument(str(n), "", columns={"group": str(n % GROUPS)}) for n in range(ARGUMENTS))
    vectors = vectors_of(arguments, psv, CONCEPTS)
    start = time.perf_counter()
    analyze_groups(vectors, by_column(arguments, "group"))
    print(f"{time.perf_counter() - start:5.1f} s  all pairs of {GROUPS} groups by P0 and net, with the findings")
    print(f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9:5.1f} GB at the peak")


if __name__ == "__main__":
    main()
