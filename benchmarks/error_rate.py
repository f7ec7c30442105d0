"""Writes the error rate that reports quote into the package: `python -m benchmarks.error_rate DATA`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import numpy as np

from benchmarks.labelled import LABELS, real_arguments
from psvgraph import predict_stances
from psvgraph.domain.stances import SURE, stance_values
from psvgraph.language.words import find_words
from psvgraph.stages.stance import accuracy
from psvgraph.stages.stance.local import LocalModel


def main(data: Path) -> None:
    pairs = list(real_arguments(data, tuning=False))
    psv = predict_stances([(pair.text, pair.concept) for pair in pairs])
    given = stance_values(psv)
    truth = np.array([LABELS.index(pair.label) - 1 for pair in pairs])
    named = np.array([find_words(pair.concept, pair.text) is not None for pair in pairs])
    counted = named & (given != 0) & (psv.max(axis=1) >= SURE)
    measured = accuracy.ErrorRate(
        model=LocalModel().name,
        issues=len({pair.issue for pair in pairs}),
        arguments=len({pair.text for pair in pairs}),
        pairs=len(pairs),
        reversed=round(float(np.mean(truth[counted] == -given[counted])), 3),
        invented=round(float(np.mean(truth[counted] == 0)), 3),
        missed=round(float(np.mean(~counted[truth != 0])), 3),
    )
    accuracy.FILE.write_text(json.dumps(asdict(measured), indent=2) + "\n", encoding="utf-8")
    print(measured)
    print(
        f"Right, of the stances on a concept that is not named: {np.mean((truth == given)[~named & (given != 0)]):.3f}"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
