"""A BERT model as an ONNX graph in 8-bit arithmetic, built from its safetensors file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper
from safetensors import safe_open

from psvgraph.language.graphs import MICROSOFT, GraphWriter, Prepared, finished

_LAYERS, _HEADS, _WIDTH, _EPSILON = 12, 12, 384, 1e-12


def build(weights: Path, changes: Mapping[str, NDArray[np.float32]]) -> onnx.ModelProto:
    """From the `words` of texts of one length, with their positions added, to their last `states`."""
    with safe_open(weights, "np") as tensors:
        return _BertBuilder(tensors, changes).model()


class _BertBuilder(GraphWriter):
    def __init__(self, tensors: Any, changes: Mapping[str, NDArray[np.float32]]) -> None:
        super().__init__(int8=True)
        self._weight, self._changes = tensors.get_tensor, changes

    def model(self) -> onnx.ModelProto:
        states = self._normalise("words", "embeddings")
        for name in (f"encoder.layer.{number}" for number in range(_LAYERS)):
            context = self._attention(self.prepare(states), f"{name}.attention.self")
            attended = self._linear(self.prepare(context), f"{name}.attention.output.dense")
            states = self._normalise(self.op("Add", attended, states), f"{name}.attention.output")
            wide = self.op("Gelu", self._linear(self.prepare(states), f"{name}.intermediate.dense"), domain=MICROSOFT)
            narrow = self._linear(self.prepare(wide), f"{name}.output.dense")
            states = self._normalise(self.op("Add", narrow, states), f"{name}.output")
        self.nodes[-1].output[0] = "states"
        words, last = (
            helper.make_tensor_value_info(name, TensorProto.FLOAT, ["texts", "tokens", _WIDTH])
            for name in ("words", "states")
        )
        return finished(helper.make_graph(self.nodes, "bert", [words], [last], self.constants))

    def _attention(self, states: Prepared, name: str) -> str:
        heads = (self._linear(states, f"{name}.{part}") for part in ("query", "key", "value"))
        return self.op("MultiHeadAttention", *heads, num_heads=_HEADS, domain=MICROSOFT)

    def _linear(self, prepared: Prepared, name: str) -> str:
        product = self.product(prepared, self._weight(f"{name}.weight").T + self._changes.get(name, 0))
        return self.op("Add", product, self._weight(f"{name}.bias"))

    def _normalise(self, values: str, name: str) -> str:
        weight, bias = self._weight(f"{name}.LayerNorm.weight"), self._weight(f"{name}.LayerNorm.bias")
        return self.op("LayerNormalization", values, weight, bias, epsilon=_EPSILON)
