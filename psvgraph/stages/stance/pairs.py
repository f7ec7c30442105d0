"""Stances for a list of (text, concept) pairs, outside any issue."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psvgraph.domain import Probabilities, rounded
from psvgraph.language.detection import languages_of
from psvgraph.language.kits import KITS, kit_for
from psvgraph.stages.stance.chat import ChatStances, bare_note
from psvgraph.stages.stance.local import load_for
from psvgraph.stages.stance.model import StanceModel, cases_of
from psvgraph.support import InputError, Progress, batches

_BATCH = 128


def predict_pairs(
    pairs: Sequence[tuple[str, str]], model: StanceModel, progress: Progress, issues: Sequence[str | None] = ()
) -> Probabilities:
    """One row per pair, in order. A text is read once, however many pairs it is in. `issues` has one for each pair."""
    issues = issues or [None] * len(pairs)
    by_issue = defaultdict(list)
    for number, (issue, (text, concept)) in enumerate(zip(issues, pairs, strict=True), start=1):
        if not (text.strip() and concept.strip()):
            raise InputError(f"Pair {number} needs both a text and a concept.")
        by_issue[issue].append((text, concept))
    cases = [replace(case, issue=issue) for issue, some in by_issue.items() for case in cases_of(some)]
    codes = languages_of([case.text for case in cases])
    cases = [replace(case, language=code) for case, code in zip(cases, codes, strict=True)]
    by_kit = {kit: some for kit in KITS.values() if (some := [c for c in cases if kit_for(c.language) == kit])}
    for kit in by_kit:
        load_for(model, kit, progress)
    if isinstance(model, ChatStances):
        model.fetch(cases, progress)
        bare = [model.is_bare(case, concept) for case in cases for concept in case.concepts]
        if any(bare):
            progress.note(bare_note(sum(bare), len(bare)))
    found = {}
    with progress.stage("Predicting stances", len(cases)) as advance:
        for batch in (batch for some in by_kit.values() for batch in batches(some, _BATCH)):
            for case, rows in zip(batch, model.predict(batch), strict=True):
                for concept, row in zip(case.concepts, rounded(rows), strict=True):
                    found[case.issue, case.text, concept] = row
            advance(len(batch))
    return np.reshape([found[issue, *pair] for issue, pair in zip(issues, pairs, strict=True)], (-1, 3))
