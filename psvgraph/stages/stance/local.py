"""The stance models that run on this machine: the default, and a small one."""

import hashlib
import threading
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np
from scipy.special import softmax

from psvgraph.domain import EN, Probabilities, join_windows
from psvgraph.language.embedding import Embedder, concept_embedder
from psvgraph.language.kits import ENGLISH, SMALL_STANCES, Kit, Tuned, kit_for
from psvgraph.language.networks.changes import digest
from psvgraph.stages.stance import reader
from psvgraph.stages.stance.model import Case, StanceModel
from psvgraph.stages.stance.reversal import undone_by
from psvgraph.stages.stance.screen import worth_reading
from psvgraph.support import SILENT, Progress, batches

PREFIX = "local:"
_AT_ONCE = 128


class LocalModel:
    """The `english` network reads English. The multilingual kit's reads all else."""

    def __init__(self, english: Tuned) -> None:
        self._english, self._readers = english, dict[Kit, reader.Reader]()
        self._lock = threading.Lock()
        self.unversioned = f"{PREFIX}{english.model.rpartition('/')[2]}"

    @property
    def name(self) -> str:
        version = hashlib.sha256(self.stamp(ENGLISH).encode()).hexdigest()[:8]
        return f"{self.unversioned}+{version}"

    def network(self, kit: Kit) -> Tuned:
        return self._english if kit == ENGLISH else kit.stance_reader

    def stamp(self, kit: Kit) -> str:
        return f"{digest(self.network(kit).changes)} {digest(kit.file('coefficients'))}"

    def load(self, progress: Progress, kit: Kit = ENGLISH) -> None:
        self.reader(progress, kit)
        concept_embedder(kit, progress)

    def reader(self, progress: Progress = SILENT, kit: Kit = ENGLISH) -> "reader.Reader":
        with self._lock:
            if kit not in self._readers:
                self._readers[kit] = reader.Reader(self.network(kit), progress)
            return self._readers[kit]

    def predict(self, cases: Sequence[Case], embedder: Embedder | None = None) -> list[Probabilities]:
        """The kit of the `embedder` reads them, or else that of their languages. One that remembers saves time."""
        embedder = embedder or concept_embedder(kit_for(*(case.language for case in cases)))
        prompts = self.reader(SILENT, embedder.kit).prompts
        windows = [[replace(case, text=text) for text in prompts.windows(case.text)] for case in cases]
        flat = [window for each in windows for window in each]
        rows = (row for batch in batches(flat, _AT_ONCE) for row in self._judge(batch, embedder))
        return [join_windows([next(rows) for _ in each]) for each in windows]

    def _judge(self, windows: Sequence[Case], embedder: Embedder) -> list[Probabilities]:
        model = self.reader(SILENT, embedder.kit)
        undone = [[undone_by(c, each.text) if each.language == EN else None for c in each.concepts] for each in windows]
        asked = [
            replace(window, concepts=tuple(other or own for own, other in zip(window.concepts, others, strict=True)))
            for window, others in zip(windows, undone, strict=True)
        ]
        for concept in {concept for window in asked for concept in window.concepts}:
            model.prompts.branch(concept)  # It is refused whether or not it would be read.
        wanted = worth_reading(asked, embedder)
        read = model.read(
            [
                replace(each, concepts=tuple(compress(each.concepts, some)))
                for each, some in zip(asked, wanted, strict=True)
            ]
        )
        results = []
        for logits, some, others in zip(read, wanted, undone, strict=True):
            rows = np.tile([0.0, 1.0, 0.0], (len(some), 1))
            if some.any():
                rows[some] = softmax(logits, axis=1)
            opposite = [other is not None for other in others]
            rows[opposite] = rows[opposite, ::-1]
            results.append(rows)
        return results


def load_for(model: StanceModel, kit: Kit, progress: Progress) -> None:
    """Only the local model has a network for each kit."""
    if isinstance(model, LocalModel):
        model.load(progress, kit)
    else:
        model.load(progress)


def local_model(name: str = "") -> LocalModel:
    """The default, or the one that gave stances under this `name`, however it has been fitted since."""
    return SMALL if name.partition("+")[0] == SMALL.unversioned else _DEFAULT


_DEFAULT, SMALL = LocalModel(ENGLISH.stance_reader), LocalModel(SMALL_STANCES)
