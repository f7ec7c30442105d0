"""Sentence vectors that are near when two texts make one point: all-MiniLM-L6-v2 with small fitted changes."""

import threading
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.changes import changes_in, digest
from psvgraph.language.embedding import MODEL, Embedder, open_embedder
from psvgraph.language.hub import model_file
from psvgraph.language.runtime import built_graph
from psvgraph.support import SILENT, Progress

FILE = Path(__file__).parent / "vectors.npz"

_lock = threading.Lock()


def point_embedder(progress: Progress = SILENT) -> Embedder:
    """The tuned embedder, built on first use and loaded once per process."""
    with _lock:
        original = model_file(MODEL, "onnx/model.onnx", progress)

        def build() -> object:
            from psvgraph.language.graphs import quantised

            return quantised(original, {_node_of(name): change for name, change in changes_in(FILE).items()})

        graph = built_graph("vectors-for-points", original, digest(FILE), build, progress)
        return open_embedder(graph, model_file(MODEL, "tokenizer.json", progress))


def without(direction: NDArray[np.float32], vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    """Unit vectors with nothing left along `direction`. Without a debate's mean, they show what sets texts apart."""
    rest = vectors - (vectors * direction).sum(axis=1, keepdims=True) * direction
    return np.asarray(rest / np.maximum(np.linalg.norm(rest, axis=1, keepdims=True), 1e-6), dtype=np.float32)


def _node_of(matrix: str) -> str:
    return f"/{matrix.replace('.', '/').replace('layer/', 'layer.')}/MatMul"
