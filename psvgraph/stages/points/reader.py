"""Reads a passage and a point together: a small entailment model, with fitted changes that add denial."""

import threading
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from scipy.special import erf, log_softmax

from psvgraph.language.hub import model_file
from psvgraph.language.runtime import damaged, open_session, open_tokenizer
from psvgraph.stages.points.vectors import changes_in, digest
from psvgraph.stages.stance.layout import lay_out
from psvgraph.support import SILENT, Progress, code_stamp, paths, write_file

MODEL = "MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33"
FILE = Path(__file__).parent / "reader.npz"
_LAYERS = 12
_LONGEST = 250  # tokens of a passage, and of a point. The model takes 512 in all.

_lock = threading.Lock()


class PointReader:
    """One run of the graph reads one pair, on one core. So nothing depends on what else is read."""

    def __init__(self, weights: Path, graph: Path, tokenizer: Path) -> None:
        tensors: Any = safe_open(weights, "np")
        self._words = tensors.get_tensor("deberta.embeddings.word_embeddings.weight")
        self._session = open_session(graph, 1)
        self._tokenizer = open_tokenizer(tokenizer)
        self._cls, self._sep = self._tokenizer.encode("").ids
        with np.load(FILE) as fitted:
            self._pooler, self._classifier = (
                (fitted[f"{name}.weight"].astype(np.float64), fitted[f"{name}.bias"].astype(np.float64))
                for name in ("pooler", "classifier")
            )

    def read(self, passage: str, point: str) -> NDArray[np.float64]:
        """The logarithms of the probabilities that the passage denies the point, is silent on it, and makes it."""
        layout = lay_out([self._cls, *self._encode(passage), self._sep, *self._encode(point), self._sep], 0, [])
        words = self._words[layout.tokens].astype(np.float32)
        (states,) = self._session.run(None, {**layout.inputs, "words": words, "readout": np.array([0])})
        pooled = self._pooler[0] @ states[0] + self._pooler[1]
        pooled *= (1 + erf(pooled / np.sqrt(2))) / 2  # GELU
        return np.asarray(log_softmax(self._classifier[0] @ pooled + self._classifier[1]))

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids[:_LONGEST])


def load_reader(progress: Progress = SILENT) -> PointReader:
    """The reader, downloaded and built on first use, and loaded once per process."""
    with _lock:
        weights = model_file(MODEL, "model.safetensors", progress)
        try:
            return _open(weights, _graph(weights, progress), model_file(MODEL, "tokenizer.json", progress))
        except SafetensorError as error:
            raise damaged(weights) from error


def _graph(weights: Path, progress: Progress) -> Path:
    revision, code = weights.parent.name[:12], code_stamp("stages/stance/deberta.py", "stages/points/reader.py")
    file = paths.cache() / "models" / f"point-reader-{revision}-{code}-{digest(FILE)}.onnx"
    if not file.exists():
        from psvgraph.stages.stance.deberta import build

        with progress.stage("Preparing the model for points"):
            changes = {f"{name}.weight": change.T for name, change in changes_in(FILE).items()}
            write_file(file, build(weights, [_LAYERS], int8=True, changes=changes).SerializeToString())
    return file


_open = cache(PointReader)
