"""Fits BLEND, THRESHOLD and LEAD of psvgraph/stages/outcome/links.py: `python -m benchmarks.fit_links`.

Its debates are model-written. Each is there twice, since every point has one counter that takes up its words and one
that does not. idebate is for research only, so nothing may be fitted on it.
"""

from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from psvgraph.cli.console import TerminalProgress
from psvgraph.evaluation.counters import evaluate_counters, with_counters
from psvgraph.stages.outcome import links
from psvgraph.stages.outcome.corpus import readings
from psvgraph.stages.read.contests import read_contests

DEBATES = Path(__file__).parent / "data" / "written-counters.jsonl"
FOUND = 0.9  # the share of true counters that should reach the threshold
FALSE_ALARMS = 0.05  # the share of points that may be given a counter when theirs is taken out


def main() -> None:
    debates = [with_counters(contest) for contest in read_contests(DEBATES)]
    found = readings([texts for texts, _ in debates], TerminalProgress(), stances=True)
    trials = []  # the cues of all candidates, with the true one first
    for (texts, truth), reading in zip(debates, found, strict=True):
        for point, counter in truth.items():
            candidates = [counter, *(row for row in range(len(texts)) if row not in (point, counter))]
            trials.append(links.cues(reading, np.array([point]), np.array(candidates))[:, 0].astype(float))

    def loss(weights: np.ndarray) -> float:
        return float(np.mean([logsumexp(weights @ each) - weights @ each[:, 0] for each in trials]))

    weights = minimize(loss, np.ones(len(trials[0]))).x
    weights = (weights / weights.sum()).round(2)
    links.BLEND = tuple(weights.tolist())
    links.THRESHOLD = float(np.quantile([weights @ each[:, 0] for each in trials], 1 - FOUND).round(2))
    for hundredths in range(1, 100):
        links.LEAD = hundredths / 100
        if evaluate_counters(DEBATES).half_removed.false_alarms <= FALSE_ALARMS:
            break
    print(f"BLEND = {links.BLEND}\nTHRESHOLD = {links.THRESHOLD}\nLEAD = {links.LEAD}")


if __name__ == "__main__":
    main()
