"""Fits BLEND and THRESHOLD of psvgraph/stages/outcome/links.py: `python -m benchmarks.fit_links DATA OUT`.

It uses every fourth debate of the training split that has no winner, and writes the other splits to OUT.
LEAD is chosen by `psvgraph evaluate counters OUT/counters-tuning.jsonl`.
"""

import gzip
import json
import sys
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from psvgraph.cli.console import TerminalProgress
from psvgraph.evaluation.counters import with_counters
from psvgraph.stages.outcome.corpus import readings
from psvgraph.stages.outcome.links import cues
from psvgraph.stages.read.contests import read_contests

FOUND = 0.9  # the share of true counters that should reach the threshold


def split(data: Path, out: Path) -> Path:
    lines = gzip.decompress((data / "outcome" / "idebate-counters.jsonl.gz").read_bytes()).splitlines(keepends=True)
    records = list(zip(lines, map(json.loads, lines), strict=True))
    tuning = [line for line, record in records if record["split"] == "training" and not record["winner"]]
    out.mkdir(parents=True, exist_ok=True)
    (out / "counters.jsonl").write_bytes(b"".join(line for line, record in records if record["split"] != "training"))
    (out / "counters-tuning.jsonl").write_bytes(b"".join(tuning[::4]))
    return out / "counters-tuning.jsonl"


def main(data: Path, out: Path) -> None:
    debates = [with_counters(contest) for contest in read_contests(split(data, out))]
    found = readings([texts for texts, _ in debates], TerminalProgress())
    trials = []  # the cues of all candidates, with the true one first
    for (texts, truth), reading in zip(debates, found, strict=True):
        for point, counter in truth.items():
            candidates = [counter, *(row for row in range(len(texts)) if row not in (point, counter))]
            trials.append(cues(reading, np.array([point]), np.array(candidates))[:, 0].astype(float))

    def loss(weights: np.ndarray) -> float:
        return float(np.mean([logsumexp(weights @ each) - weights @ each[:, 0] for each in trials]))

    weights = minimize(loss, np.ones(len(trials[0]))).x
    weights = (weights / weights.sum()).round(2)
    print("BLEND =", tuple(weights.tolist()))
    print("THRESHOLD =", np.quantile([weights @ each[:, 0] for each in trials], 1 - FOUND).round(2))
    print("first among all texts:", np.mean([(weights @ each).argmax() == 0 for each in trials]).round(3))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
