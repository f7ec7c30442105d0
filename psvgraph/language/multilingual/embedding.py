"""Sentence vectors in which a text is near its translations. One tuned model serves both points and concepts."""

import threading
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.changes import changes_in, digest
from psvgraph.language.embedding import Embedder, MiniLM
from psvgraph.language.hub import model_file
from psvgraph.language.kits import MULTILINGUAL
from psvgraph.language.runtime import built_graph, mapped_tensor
from psvgraph.support import SILENT, Progress, code_stamp

_lock = threading.Lock()


class _Multilingual(MiniLM):
    """Its table of words is most of the model, and stays on the disk."""

    kit = MULTILINGUAL

    def __init__(self, graph: Path, tokenizer: Path, weights: Path) -> None:
        super().__init__(graph, tokenizer)
        self._words, positions, types = (
            mapped_tensor(weights, f"embeddings.{name}_embeddings.weight")
            for name in ("word", "position", "token_type")
        )
        self._positions = positions + types[0]

    def _feed(self, ids: NDArray[np.int64]) -> dict[str, NDArray[np.generic]]:
        return {"words": self._words[ids] + self._positions[: ids.shape[1]]}


def multilingual_embedder(progress: Progress = SILENT) -> Embedder:
    """Downloaded and built on first use, and loaded once per process."""
    with _lock:
        weights, tokenizer = (
            model_file(MULTILINGUAL.vectors, name, progress) for name in ("model.safetensors", "tokenizer.json")
        )
        changes = MULTILINGUAL.file("point-vectors")

        def build() -> object:
            from psvgraph.language.multilingual import bert

            return bert.build(weights, changes_in(changes))

        stamp = f"{code_stamp('language/multilingual/bert.py')}-{digest(changes)}"
        return _open(built_graph("multilingual-vectors", weights, stamp, build, progress), tokenizer, weights)


_open = cache(_Multilingual)
