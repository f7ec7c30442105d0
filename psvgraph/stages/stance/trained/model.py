"""A model that `psvgraph train stance` wrote, or an ensemble of them."""

import threading
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from psvgraph.domain import Probabilities
from psvgraph.stages.stance.model import Case
from psvgraph.stages.stance.trained.folder import member_folders, read_manifest, require_extra, verify
from psvgraph.support import SILENT, InputError, Progress

if TYPE_CHECKING:
    from psvgraph.stages.stance.trained.classifier import Classifier


class TrainedModel:
    def __init__(self, folder: Path) -> None:
        self._folder, self._manifest = folder, read_manifest(folder)
        require_extra("A trained stance model")
        self._members: list[Classifier] = []
        self._lock = threading.Lock()
        self.name = f"trained:{self._manifest.members}x+{self._manifest.sha256[:12]}"

    def load(self, progress: Progress) -> None:
        with self._lock:
            if not self._members:
                with progress.stage("Loading the trained model"):
                    self._members = self._open()

    def predict(self, cases: Sequence[Case]) -> list[Probabilities]:
        """The mean of the members' probabilities."""
        self.load(SILENT)
        pairs = [(case.text, concept) for case in cases for concept in case.concepts]
        rows = np.mean([member.predict(pairs) for member in self._members], axis=0)
        return [rows[start:end] for start, end in pairwise(accumulate((len(c.concepts) for c in cases), initial=0))]

    def _open(self) -> "list[Classifier]":
        verify(self._folder, self._manifest)
        from psvgraph.stages.stance.trained.classifier import Classifier

        try:
            return [Classifier.open(member) for member in member_folders(self._folder, self._manifest.members)]
        except Exception as error:  # The errors of transformers, tokenizers and safetensors have no common class.
            raise InputError(
                f"The model in {self._folder} is whole, but cannot be loaded ({type(error).__name__}). "
                "Free some memory, or install the version of transformers that its config.json names."
            ) from error
