"""DeBERTa-v3 as an ONNX graph, built from its safetensors file, in which tokens choose what they attend to.

The graph reads one trunk and its branches (see `layout.py`). Every token has the same number of key slots: the
trunk's tokens, then those of its own branch. So a branch's arithmetic is the same whatever other branches are there.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

_HEAD_WIDTH = 64  # in every size of the model
_EPSILON = 1e-7
_SCALE = (3 * _HEAD_WIDTH) ** -0.5  # A score is the sum of three dot products.
# Without VNNI, x86 adds two byte products in 16 bits. Weights of 7 bits cannot overflow them.
_WEIGHT_STEPS = 63

_INPUTS: dict[str, tuple[int, list[str | int]]] = {
    "distances": (TensorProto.INT64, ["distances"]),  # the rows of the relative-position table in use
    "keys": (TensorProto.INT64, ["tokens", "slots"]),  # the token in each slot
    "offsets": (TensorProto.INT64, ["tokens", "slots"]),  # its distance, as an index into `distances`
    "mask": (
        TensorProto.FLOAT,
        ["tokens", "slots"],
    ),  # 0, or minus infinity for a slot that is not attended to
    "trunk": (TensorProto.INT64, [1]),  # the number of trunk tokens
    "readout": (TensorProto.INT64, ["readout"]),  # the tokens whose states are wanted
}


def build(
    weights: Path, layers: Sequence[int], int8: bool, changes: Mapping[str, NDArray[np.float32]] | None = None
) -> onnx.ModelProto:
    """A graph whose output `states` has a row for each `readout` token: its states after `layers`, joined.

    Layers count from 1, and those after the last one asked for are left out. The input `words` has the tokens' word
    embeddings. `changes` are added to the weights of the same names.
    """
    with safe_open(weights, "np") as tensors:
        return _Builder(tensors, int8, changes or {}).model(layers)


class _Builder:
    def __init__(self, tensors: Any, int8: bool, changes: Mapping[str, NDArray[np.float32]]) -> None:
        self._tensors = tensors
        self._int8 = int8
        self._changes = changes
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        table = self._weight("encoder.rel_embeddings.weight")
        self._width = table.shape[1]
        self._head_count = self._width // _HEAD_WIDTH
        table = (table - table.mean(1, keepdims=True)) / np.sqrt(table.var(1, keepdims=True) + _EPSILON)
        self._positions = table * self._weight("encoder.LayerNorm.weight") + self._weight("encoder.LayerNorm.bias")

    def model(self, layers: Sequence[int]) -> onnx.ModelProto:
        states, slots, wanted = self._normalise("words", "embeddings"), self._slots(None), []
        for layer in range(1, max(layers)):
            states = self._layer(f"encoder.layer.{layer - 1}", states, slots, None)
            if layer in layers:
                wanted.append(self._rows(states, "readout"))
        # Of the last layer, only the rows that are read out are needed.
        wanted.append(self._layer(f"encoder.layer.{max(layers) - 1}", states, self._slots("readout"), "readout"))
        self._nodes.append(helper.make_node("Concat", wanted, ["states"], axis=1))
        words = helper.make_tensor_value_info("words", TensorProto.FLOAT, ["tokens", self._width])
        graph = helper.make_graph(
            self._nodes,
            "deberta",
            [words, *(helper.make_tensor_value_info(name, *kind) for name, kind in _INPUTS.items())],
            [helper.make_tensor_value_info("states", TensorProto.FLOAT, ["readout", self._width * len(layers)])],
            self._constants,
        )
        operators = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=9)

    def _slots(self, rows: str | None) -> dict[str, str]:
        """The indices that attention gathers with. They are the same in every layer."""
        keys, offsets, mask = (self._rows(name, rows) for name in ("keys", "offsets", "mask"))
        flat = self._op("Add", self._op("Mul", keys, self._op("Shape", "distances")), offsets)
        per_head = [self._head_count, 1, 1]
        return {
            "keys": self._op("Expand", keys, per_head),
            "offsets": self._op("Expand", offsets, per_head),
            "key_offsets": self._op("Expand", self._op("Reshape", flat, [1, -1]), [self._head_count, 1]),
            "mask": mask,
            "branch": self._op("Slice", keys, "trunk", [2**31], [1]),
        }

    def _layer(self, name: str, states: str, slots: dict[str, str], rows: str | None) -> str:
        context = self._attention(f"{name}.attention.self", states, slots, rows)
        attended = self._linear(self._prepare(context), f"{name}.attention.output.dense")
        states = self._normalise(self._op("Add", attended, self._rows(states, rows)), f"{name}.attention.output")
        wide = self._linear(self._prepare(states), f"{name}.intermediate.dense")
        wide = self._op("Gelu", wide, domain="com.microsoft")
        narrow = self._linear(self._prepare(wide), f"{name}.output.dense")
        return self._normalise(self._op("Add", narrow, states), f"{name}.output")

    def _attention(self, name: str, states: str, slots: dict[str, str], rows: str | None) -> str:
        prepared = self._prepare(states)
        asking = prepared if rows is None else self._prepare(self._rows(states, rows))
        query = self._heads(self._linear(asking, f"{name}.query_proj", _SCALE))
        key = self._heads(self._linear(prepared, f"{name}.key_proj"))
        value = self._heads(self._linear(prepared, f"{name}.value_proj"))

        content = self._op("GatherElements", self._dot(query, key), slots["keys"], axis=2)
        to_position = self._dot(query, self._position_heads(f"{name}.key_proj", 1.0))
        to_position = self._op("GatherElements", to_position, slots["offsets"], axis=2)
        from_position = self._dot(key, self._position_heads(f"{name}.query_proj", _SCALE))
        from_position = self._op("Reshape", from_position, [self._head_count, -1])
        from_position = self._op("GatherElements", from_position, slots["key_offsets"], axis=1)
        from_position = self._op("Reshape", from_position, self._op("Shape", content))
        scores = self._op("Add", self._op("Add", content, to_position), from_position)
        shares = self._op("Softmax", self._op("Add", scores, slots["mask"]), axis=-1)

        trunk_shares = self._op("Slice", shares, [0], "trunk", [2])
        from_trunk = self._op("MatMul", trunk_shares, self._op("Slice", value, [0], "trunk", [1]))
        branch_shares = self._op("Unsqueeze", self._op("Slice", shares, "trunk", [2**31], [2]), [2])
        from_branch = self._op("MatMul", branch_shares, self._op("Gather", value, slots["branch"], axis=1))
        context = self._op("Add", from_trunk, self._op("Squeeze", from_branch, [2]))
        return self._op("Reshape", self._op("Transpose", context, perm=[1, 0, 2]), [-1, self._width])

    def _position_heads(self, name: str, scale: float) -> str:
        """Relative positions go through the same projections as words, but are constant: do it once."""
        projected = (self._positions @ self._weight(f"{name}.weight").T + self._weight(f"{name}.bias")) * scale
        by_head = projected.reshape(-1, self._head_count, _HEAD_WIDTH).transpose(1, 0, 2)
        return self._op("Gather", by_head, "distances", axis=1)

    def _prepare(self, values: str) -> tuple[str, str | None]:
        """An input for `_linear`: the values as they are, or as bytes with a scale for each token.

        One scale for the whole tensor, as stock quantisers have it, ruins this model.
        """
        if not self._int8:
            return values, None
        largest = self._op("ReduceMax", self._op("Abs", values), [1])
        scale = self._op("Div", largest, np.float32(127))
        return self._op("QuantizeLinear", self._op("Div", values, scale), np.float32(1), np.uint8(128)), scale

    def _linear(self, prepared: tuple[str, str | None], name: str, factor: float = 1.0) -> str:
        values, scale = prepared
        weight = self._weight(f"{name}.weight").T * factor
        if scale is None:
            product = self._op("MatMul", values, weight)
        else:
            steps = np.abs(weight).max(axis=0) / _WEIGHT_STEPS
            inputs = (values, np.round(weight / steps).astype(np.int8), np.float32(1), steps, np.uint8(128))
            product = self._op("Mul", self._op("MatMulIntegerToFloat", *inputs, domain="com.microsoft"), scale)
        return self._op("Add", product, self._weight(f"{name}.bias") * factor)

    def _normalise(self, values: str, name: str) -> str:
        weight, bias = self._weight(f"{name}.LayerNorm.weight"), self._weight(f"{name}.LayerNorm.bias")
        return self._op("LayerNormalization", values, weight, bias, epsilon=_EPSILON)

    def _heads(self, values: str) -> str:
        return self._op("Transpose", self._op("Reshape", values, [-1, self._head_count, _HEAD_WIDTH]), perm=[1, 0, 2])

    def _dot(self, left: str, right: str) -> str:
        return self._op("FusedMatMul", left, right, transB=1, domain="com.microsoft")

    def _rows(self, values: str, rows: str | None) -> str:
        return values if rows is None else self._op("Gather", values, rows, axis=0)

    def _weight(self, name: str) -> NDArray[np.float32]:
        name = f"deberta.{name}"
        weight = np.asarray(self._tensors.get_tensor(name), dtype=np.float32)
        return weight + self._changes[name] if name in self._changes else weight

    def _op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """Add a node and return the name of its output. An input that is not a name becomes a constant."""
        names = [item if isinstance(item, str) else self._constant(item) for item in inputs]
        output = f"{kind}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: Any) -> str:
        name = f"constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name
