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

Vectors = NDArray[np.float32]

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


def unit(vectors: Vectors) -> Vectors:
    """With a length of 1, or else of 0."""
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6), dtype=np.float32)


def cosines(vectors: Vectors, other: Vectors) -> Vectors:
    """Of unit vectors. Unlike a matrix product, it gives a row the same last bits whatever the other rows are."""
    return np.asarray(np.einsum("ij,j->i", vectors, other))


def without(direction: Vectors, vectors: Vectors) -> Vectors:
    """Unit vectors with nothing left along `direction`. Without a debate's mean, they show what sets texts apart."""
    return unit(vectors - cosines(vectors, direction)[:, None] * direction)


def _node_of(matrix: str) -> str:
    return f"/{matrix.replace('.', '/').replace('layer/', 'layer.')}/MatMul"
