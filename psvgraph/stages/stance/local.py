"""The default stance model. It runs on this machine."""

import hashlib
import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import compress

import numpy as np
from scipy.special import softmax

from psvgraph.domain import Probabilities, join_windows
from psvgraph.language import coefficients
from psvgraph.language.changes import digest
from psvgraph.language.embedding import Embedder, load_embedder
from psvgraph.stages.stance import reader
from psvgraph.stages.stance.model import Case
from psvgraph.stages.stance.reversal import undone_by
from psvgraph.stages.stance.screen import worth_reading
from psvgraph.support import SILENT, Progress, batches

PREFIX = "local:"
TEMPERATURE = 1.5  # As fitted, it is too sure of itself. This gave the least log-loss on the checking issues.
_AT_ONCE = 128


class LocalModel:
    def __init__(self) -> None:
        self._reader: reader.Reader | None = None
        self._lock = threading.Lock()

    @property
    def name(self) -> str:
        version = hashlib.sha256(f"{digest(reader.FILE)} {digest(coefficients.FILE)}".encode()).hexdigest()[:8]
        return f"{PREFIX}{reader.MODEL.rpartition('/')[2]}+{version}"

    def load(self, progress: Progress) -> None:
        self.reader(progress)
        load_embedder(progress)

    def reader(self, progress: Progress = SILENT) -> "reader.Reader":
        with self._lock:
            self._reader = self._reader or reader.Reader(progress)
            return self._reader

    def predict(self, cases: Sequence[Case], embedder: Embedder | None = None) -> list[Probabilities]:
        """An `embedder` that remembers its vectors saves time."""
        windows = [[replace(case, text=text) for text in self.reader().prompts.windows(case.text)] for case in cases]
        flat = [window for each in windows for window in each]
        rows = (row for batch in batches(flat, _AT_ONCE) for row in self._judge(batch, embedder or load_embedder()))
        return [join_windows([next(rows) for _ in each]) for each in windows]

    def _judge(self, windows: Sequence[Case], embedder: Embedder) -> list[Probabilities]:
        undone = [[undone_by(concept, window.text) for concept in window.concepts] for window in windows]
        asked = [
            replace(window, concepts=tuple(other or own for own, other in zip(window.concepts, others, strict=True)))
            for window, others in zip(windows, undone, strict=True)
        ]
        for concept in {concept for window in asked for concept in window.concepts}:
            self.reader().prompts.branch(concept)  # It is refused whether or not it would be read.
        wanted = worth_reading(asked, embedder)
        read = self.reader().read(
            [
                replace(each, concepts=tuple(compress(each.concepts, some)))
                for each, some in zip(asked, wanted, strict=True)
            ]
        )
        results = []
        for logits, some, others in zip(read, wanted, undone, strict=True):
            rows = np.tile([0.0, 1.0, 0.0], (len(some), 1))
            if some.any():
                rows[some] = softmax(logits / TEMPERATURE, axis=1)
            opposite = [other is not None for other in others]
            rows[opposite] = rows[opposite, ::-1]
            results.append(rows)
        return results


local_model = cache(LocalModel)
