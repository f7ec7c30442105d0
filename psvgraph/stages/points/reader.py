"""Reads a passage and a point together: an entailment model, with fitted changes that add denial."""

import threading
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.special import erf, log_softmax

from psvgraph.language.kits import ENGLISH, Kit
from psvgraph.stages.stance.encoder import Encoder
from psvgraph.stages.stance.layout import lay_out
from psvgraph.support import SILENT, Progress, paths

_LAYERS = 12
_LONGEST = 250  # tokens of a passage, and of a point. The model takes 512 in all.

Pair = tuple[str, str]  # a passage and a point
Logs = NDArray[np.float64]

_lock = threading.Lock()
_readers: dict[tuple[Path, Kit], "PointReader"] = {}


class PointReader:
    def __init__(self, progress: Progress, kit: Kit = ENGLISH) -> None:
        changes = kit.file("point-reader")
        self._encoder = Encoder(f"{kit.title}model-for-points", kit.point_reader, changes, _LAYERS, False, progress)
        self._cls, self._sep = self._encoder.tokenizer.encode("").ids
        with np.load(changes) as fitted:
            self._pooler, self._classifier = (
                (fitted[f"{name}.weight"].astype(np.float64), fitted[f"{name}.bias"].astype(np.float64))
                for name in ("pooler", "classifier")
            )

    def read(self, passage: str, point: str) -> Logs:
        """The logarithms of the probabilities that the passage denies the point, is silent on it, and makes it."""
        return self.read_all([(passage, point)])[passage, point]

    def read_all(self, pairs: Iterable[Pair]) -> dict[Pair, Logs]:
        if not (layouts := {pair: lay_out(self._tokens(*pair), 0, []) for pair in pairs}):
            return {}
        pooled = np.vstack(self._encoder.states(list(layouts.values()))) @ self._pooler[0].T + self._pooler[1]
        pooled *= (1 + erf(pooled / np.sqrt(2))) / 2  # GELU
        logs = log_softmax(pooled @ self._classifier[0].T + self._classifier[1], axis=1).round(8)
        return dict(zip(layouts, logs, strict=True))

    def _tokens(self, passage: str, point: str) -> list[int]:
        first, second = (self._encoder.tokenizer.encode(each, add_special_tokens=False) for each in (passage, point))
        return [self._cls, *first.ids[:_LONGEST], self._sep, *second.ids[:_LONGEST], self._sep]


class Read:
    """Has the reader read no pair twice. It is loaded when there is a first one to read."""

    def __init__(self, kit: Kit = ENGLISH) -> None:
        self.kit, self.known = kit, dict[Pair, Logs]()

    def __call__(self, pairs: Sequence[Pair]) -> Logs:
        """A row for each pair, as `PointReader.read` gives it."""
        if new := [pair for pair in pairs if pair not in self.known]:
            self.known |= load_reader(SILENT, self.kit).read_all(new)
        return np.reshape([self.known[pair] for pair in pairs], (-1, 3))


def load_reader(progress: Progress = SILENT, kit: Kit = ENGLISH) -> PointReader:
    """The reader, downloaded and built on first use, and loaded once per process."""
    with _lock:
        if (key := (paths.cache(), kit)) not in _readers:
            _readers[key] = PointReader(progress, kit)
        return _readers[key]
