"""Sentence vectors that are near when two texts make one point: all-MiniLM-L6-v2 with small fitted changes."""

import hashlib
import threading
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from psvgraph.language.embedding import MODEL, Embedder, open_embedder
from psvgraph.language.hub import model_file
from psvgraph.language.runtime import damaged
from psvgraph.support import SILENT, Progress, code_stamp, paths, write_file

FILE = Path(__file__).parent / "vectors.npz"

_lock = threading.Lock()


def point_embedder(progress: Progress = SILENT) -> Embedder:
    """The tuned embedder, built on first use and loaded once per process."""
    with _lock:
        original = model_file(MODEL, "onnx/model.onnx", progress)
        revision, code = original.parent.parent.name[:12], code_stamp("stages/points/vectors.py")
        graph = paths.cache() / "models" / f"point-vectors-{revision}-{code}-{digest(FILE)}.onnx"
        if not graph.exists():
            with progress.stage("Preparing the vectors for points"):
                write_file(graph, _tuned(original))
        return open_embedder(graph, model_file(MODEL, "tokenizer.json", progress))


def without(direction: NDArray[np.float32], vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    """Unit vectors with nothing left along `direction`. Without a debate's mean, they show what sets texts apart."""
    rest = vectors - (vectors * direction).sum(axis=1, keepdims=True) * direction
    return np.asarray(rest / np.maximum(np.linalg.norm(rest, axis=1, keepdims=True), 1e-6), dtype=np.float32)


@cache
def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()[:8]


def changes_in(file: Path) -> dict[str, NDArray[np.float32]]:
    """What to add to each matrix of a model, with a row for each input. The file has each as two thin factors."""
    with np.load(file) as fitted:
        names = [key.removesuffix(".up") for key in fitted if key.endswith(".up")]
        return {name: np.matmul(fitted[f"{name}.down"], fitted[f"{name}.up"], dtype=np.float32) for name in names}


def _tuned(original: Path) -> bytes:
    import onnx

    try:
        model = onnx.load(original, format="protobuf")
    except Exception as error:  # The parser's errors belong to protobuf, which is onnx's dependency and not ours.
        raise damaged(original) from error
    weights = {tensor.name: tensor for tensor in model.graph.initializer}
    nodes = {node.name: node for node in model.graph.node}
    for name, change in changes_in(FILE).items():
        tensor = weights[nodes[f"/{name.replace('.', '/').replace('layer/', 'layer.')}/MatMul"].input[1]]
        tensor.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(tensor) + change, tensor.name))
    return bytes(model.SerializeToString())
