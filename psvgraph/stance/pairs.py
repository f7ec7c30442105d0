"""Stances for a list of (text, concept) pairs, outside any issue."""

from collections.abc import Sequence

import numpy as np

from psvgraph.errors import InputError
from psvgraph.graph.issues import batches
from psvgraph.progress import Progress
from psvgraph.stance.model import Probabilities, StanceModel, cases_of, rounded

_BATCH = 32


def predict_pairs(pairs: Sequence[tuple[str, str]], model: StanceModel, progress: Progress) -> Probabilities:
    """One row per pair, in order. A text is read once, however many pairs it is in."""
    for number, (text, concept) in enumerate(pairs, start=1):
        if not (text.strip() and concept.strip()):
            raise InputError(f"Pair {number} needs both a text and a concept.")
    cases = cases_of(pairs)
    model.load(progress)
    found = {}
    with progress.stage("Predicting stances", len(cases)) as advance:
        for batch in batches(cases, _BATCH):
            for case, rows in zip(batch, model.predict(batch), strict=True):
                found.update({(case.text, c): row for c, row in zip(case.concepts, rounded(rows), strict=True)})
            advance(len(batch))
    return np.reshape([found[text, concept] for text, concept in pairs], (-1, 3))
