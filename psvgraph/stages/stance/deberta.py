"""DeBERTa-v3 as an ONNX graph, built from its safetensors file, in which tokens choose what they attend to.

The graph reads one trunk and its branches (see `layout.py`). Every token has the same number of key slots: the
trunk's tokens, then those of its own branch. So a branch's arithmetic is the same whatever other branches are there.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper
from safetensors import safe_open

from psvgraph.language.graphs import MICROSOFT, GraphWriter, Prepared, finished

_HEAD_WIDTH = 64  # in every size of the model
_EPSILON = 1e-7
_END = 2**31
_SCALE = (3 * _HEAD_WIDTH) ** -0.5  # A score is the sum of three dot products.

_INPUTS: dict[str, tuple[int, list[str | int]]] = {
    "distances": (TensorProto.INT64, ["distances"]),  # the rows of the relative-position table in use
    "keys": (TensorProto.INT64, ["texts", "tokens", "slots"]),  # the token in each slot
    "offsets": (TensorProto.INT64, ["texts", "tokens", "slots"]),  # its distance, as an index into `distances`
    "mask": (TensorProto.FLOAT, ["texts", "tokens", "slots"]),  # 0, or minus infinity if it is not attended to
    "trunk": (TensorProto.INT64, [1]),  # the number of trunk tokens
    "readout": (TensorProto.INT64, ["readout"]),  # the tokens whose states are wanted
}


def build(
    weights: Path,
    layers: int,
    int8: bool,
    changes: Mapping[str, NDArray[np.float32]] | None = None,
    branches: bool = True,
) -> onnx.ModelProto:
    """A graph whose output `states` has a row for each `readout` token: its state after so many `layers`.

    The input `words` has the word embeddings of one or more texts whose layouts are of one kind. `changes`, with a row
    for each input, are added to the matrices of the same names. Without `branches`, it is faster and reads only trunks.
    """
    with safe_open(weights, "np") as tensors:
        return _Builder(tensors, int8, changes or {}, branches).model(layers)


class _Builder(GraphWriter):
    def __init__(self, tensors: Any, int8: bool, changes: Mapping[str, NDArray[np.float32]], branches: bool) -> None:
        self._tensors = tensors
        super().__init__(int8)
        self._branches = branches
        self._changes = changes
        table = self._weight("encoder.rel_embeddings.weight")
        self._width = table.shape[1]
        self._head_count = self._width // _HEAD_WIDTH
        table = (table - table.mean(1, keepdims=True)) / np.sqrt(table.var(1, keepdims=True) + _EPSILON)
        self._positions = table * self._weight("encoder.LayerNorm.weight") + self._weight("encoder.LayerNorm.bias")

    def model(self, layers: int) -> onnx.ModelProto:
        states, slots = self._normalise("words", "embeddings"), self._slots(None)
        for layer in range(layers - 1):
            states = self._layer(f"encoder.layer.{layer}", states, slots, None)
        # Of the last layer, only the rows that are read out are needed.
        self._layer(f"encoder.layer.{layers - 1}", states, self._slots("readout"), "readout")
        self.nodes[-1].output[0] = "states"
        words = helper.make_tensor_value_info("words", TensorProto.FLOAT, ["texts", "tokens", self._width])
        graph = helper.make_graph(
            self.nodes,
            "deberta",
            [words, *(helper.make_tensor_value_info(name, *kind) for name, kind in _INPUTS.items())],
            [helper.make_tensor_value_info("states", TensorProto.FLOAT, ["texts", "readout", self._width])],
            self.constants,
        )
        return finished(graph)

    def _slots(self, rows: str | None) -> dict[str, str]:
        """The indices that attention gathers with. They are the same in every layer."""
        keys, offsets, mask = (
            self.op("Unsqueeze", self._rows(name, rows), [1]) for name in ("keys", "offsets", "mask")
        )
        flat = self.op("Add", self.op("Mul", keys, self.op("Shape", "distances")), offsets)
        per_head = [self._head_count, 1, 1]
        # Of the rows, so many are the trunk's. The others gather their branch among all heads of all texts.
        first = (
            self.op("ReduceSum", self.op("Cast", self.op("Less", rows, "trunk"), to=TensorProto.INT64))
            if rows
            else "trunk"
        )
        texts, tokens = (self.op("Gather", self.op("Shape", "words"), np.int64(axis)) for axis in (0, 1))
        starts = self.op("Range", np.int64(0), self.op("Mul", texts, np.int64(self._head_count)), np.int64(1))
        starts = self.op("Reshape", self.op("Mul", starts, tokens), [-1, self._head_count, 1, 1])
        corner = self.op("Concat", first, "trunk", axis=0)
        return {
            "keys": self.op("Expand", keys, per_head),
            "offsets": self.op("Expand", offsets, per_head),
            "key_offsets": self.op("Expand", self.op("Reshape", flat, [0, 1, -1]), per_head[:2]),
            "mask": mask,
            "corner": corner,
            "branch": self.op("Add", self.op("Slice", keys, corner, [_END, _END], [2, 3]), starts),
            "padding": self.op("Concat", [0, 0], first, [0] * 5, axis=0),
        }

    def _layer(self, name: str, states: str, slots: dict[str, str], rows: str | None) -> str:
        context = self._attention(f"{name}.attention.self", states, slots, rows)
        attended = self._linear(self.prepare(context), f"{name}.attention.output.dense")
        states = self._normalise(self.op("Add", attended, self._rows(states, rows)), f"{name}.attention.output")
        wide = self._linear(self.prepare(states), f"{name}.intermediate.dense")
        wide = self.op("Gelu", wide, domain=MICROSOFT)
        narrow = self._linear(self.prepare(wide), f"{name}.output.dense")
        return self._normalise(self.op("Add", narrow, states), f"{name}.output")

    def _attention(self, name: str, states: str, slots: dict[str, str], rows: str | None) -> str:
        prepared = self.prepare(states)
        asking = prepared if rows is None else self.prepare(self._rows(states, rows))
        query = self._heads(self._linear(asking, f"{name}.query_proj", _SCALE))
        key = self._heads(self._linear(prepared, f"{name}.key_proj"))
        value = self._heads(self._linear(prepared, f"{name}.value_proj"))

        content = self._dot(query, key)
        if self._branches:
            content = self.op("GatherElements", content, slots["keys"], axis=3)
        to_position = self._dot(query, self._position_heads(f"{name}.key_proj", 1.0))
        to_position = self.op("GatherElements", to_position, slots["offsets"], axis=3)
        from_position = self._dot(key, self._position_heads(f"{name}.query_proj", _SCALE))
        from_position = self.op("Reshape", from_position, [0, 0, -1])
        from_position = self.op("GatherElements", from_position, slots["key_offsets"], axis=2)
        from_position = self.op("Reshape", from_position, self.op("Shape", content))
        scores = self.op("Add", self.op("Add", content, to_position), from_position)
        if self._branches:
            context = self._mix(self.op("Softmax", self.op("Add", scores, slots["mask"])), value, slots)
        else:
            context = self.op("MatMul", self.op("Softmax", scores), value)
        return self.op("Reshape", self.op("Transpose", context, perm=[0, 2, 1, 3]), [0, 0, self._width])

    def _mix(self, shares: str, value: str, slots: dict[str, str]) -> str:
        trunk_shares = self.op("Slice", shares, [0], "trunk", [3])
        from_trunk = self.op("MatMul", trunk_shares, self.op("Slice", value, [0], "trunk", [2]))
        branch_shares = self.op("Unsqueeze", self.op("Slice", shares, slots["corner"], [_END, _END], [2, 3]), [3])
        branch_values = self.op("Gather", self.op("Reshape", value, [-1, _HEAD_WIDTH]), slots["branch"])
        from_branch = self.op("Squeeze", self.op("MatMul", branch_shares, branch_values), [3])
        return self.op("Add", from_trunk, self.op("Pad", from_branch, slots["padding"]))

    def _position_heads(self, name: str, scale: float) -> str:
        """Relative positions go through the same projections as words, but are constant: do it once."""
        projected = (self._positions @ self._weight(f"{name}.weight").T + self._weight(f"{name}.bias")) * scale
        by_head = projected.reshape(-1, self._head_count, _HEAD_WIDTH).transpose(1, 0, 2)
        return self.op("Gather", by_head, "distances", axis=1)

    def _linear(self, prepared: Prepared, name: str, factor: float = 1.0) -> str:
        product = self.product(prepared, self._weight(f"{name}.weight").T * factor)
        return self.op("Add", product, self._weight(f"{name}.bias") * factor)

    def _normalise(self, values: str, name: str) -> str:
        weight, bias = self._weight(f"{name}.LayerNorm.weight"), self._weight(f"{name}.LayerNorm.bias")
        return self.op("LayerNormalization", values, weight, bias, epsilon=_EPSILON)

    def _heads(self, values: str) -> str:
        return self.op(
            "Transpose", self.op("Reshape", values, [0, 0, self._head_count, _HEAD_WIDTH]), perm=[0, 2, 1, 3]
        )

    def _dot(self, left: str, right: str) -> str:
        return self.op("FusedMatMul", left, right, transB=1, domain=MICROSOFT)

    def _rows(self, values: str, rows: str | None) -> str:
        return values if rows is None else self.op("Gather", values, rows, axis=1)

    def _weight(self, name: str) -> NDArray[np.float32]:
        name = f"deberta.{name}"
        weight = np.asarray(self._tensors.get_tensor(name), dtype=np.float32)
        change = self._changes.get(name.removesuffix(".weight"))
        return weight if change is None else weight + change.T
