"""Sentence vectors that are near when two texts make one point."""

import threading

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.changes import changes_in, digest
from psvgraph.language.embedding import MODEL, Embedder, open_embedder
from psvgraph.language.hub import model_file
from psvgraph.language.kits import ENGLISH, Kit
from psvgraph.language.multilingual.embedding import multilingual_embedder
from psvgraph.language.runtime import built_graph
from psvgraph.support import SILENT, Progress

Vectors = NDArray[np.float32]

_lock = threading.Lock()


def point_embedder(progress: Progress = SILENT, kit: Kit = ENGLISH) -> Embedder:
    """The tuned embedder, built on first use and loaded once per process."""
    if kit != ENGLISH:
        return multilingual_embedder(progress)
    with _lock:
        original, changes = model_file(MODEL, "onnx/model.onnx", progress), kit.file("point-vectors")

        def build() -> object:
            from psvgraph.language.graphs import quantised

            return quantised(original, {_node_of(name): change for name, change in changes_in(changes).items()})

        graph = built_graph("vectors-for-points", original, digest(changes), build, progress)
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
