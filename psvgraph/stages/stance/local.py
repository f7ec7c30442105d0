"""The default stance model. It runs on this machine."""

import threading
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from psvgraph.domain import Probabilities, join_windows
from psvgraph.language.embedding import load_embedder
from psvgraph.language.words import stems
from psvgraph.stages.stance import head
from psvgraph.stages.stance.model import Case
from psvgraph.stages.stance.reader import MODEL, Reader
from psvgraph.stages.stance.reversal import undone_by
from psvgraph.support import SILENT, Progress, batches

_AT_ONCE = 64


class LocalModel:
    def __init__(self) -> None:
        self._reader: Reader | None = None
        self._lock = threading.Lock()

    @property
    def name(self) -> str:
        return f"local:{MODEL.rpartition('/')[2]}+{head.version()}"

    def load(self, progress: Progress) -> None:
        self.reader(progress)
        load_embedder(progress)

    def reader(self, progress: Progress = SILENT) -> Reader:
        with self._lock:
            self._reader = self._reader or Reader(progress)
            return self._reader

    def predict(self, cases: Sequence[Case]) -> list[Probabilities]:
        windows = [[Case(text, case.concepts) for text in self.reader().windows(case.text)] for case in cases]
        flat = [window for each in windows for window in each]
        rows = (row for batch in batches(flat, _AT_ONCE) for row in self._judge(batch))
        return [join_windows([next(rows) for _ in each]) for each in windows]

    def _judge(self, windows: Sequence[Case]) -> list[Probabilities]:
        undone = [[undone_by(concept, window.text) for concept in window.concepts] for window in windows]
        asked = [
            Case(window.text, tuple(other or concept for concept, other in zip(window.concepts, others, strict=True)))
            for window, others in zip(windows, undone, strict=True)
        ]
        results = [head.probabilities(features) for features in self.features(asked)]
        for rows, others in zip(results, undone, strict=True):
            opposite = [other is not None for other in others]
            rows[opposite] = rows[opposite, ::-1]
        return results

    def features(self, windows: Sequence[Case]) -> list[NDArray[np.float32]]:
        """For each window and concept: DeBERTa's state, their cosine, and how much of the concept is written there."""
        texts = list(dict.fromkeys(text for window in windows for text in (window.text, *window.concepts)))
        vectors = dict(zip(texts, load_embedder().embed(texts), strict=True))
        features = []
        for window, states in zip(windows, self.reader().read(windows), strict=True):
            written = set(stems(window.text))
            cosines = [vectors[window.text] @ vectors[concept] for concept in window.concepts]
            shares = np.array([_share(set(stems(concept)), written) for concept in window.concepts])
            features.append(np.column_stack([states, cosines, shares, shares == 1]).astype(np.float32))
        return features


local_model = cache(LocalModel)


def _share(wanted: set[str], written: set[str]) -> float:
    return len(wanted & written) / max(1, len(wanted))
