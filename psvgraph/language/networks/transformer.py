"""MiniLM or DeBERTa-v3 as an ONNX graph, built from its safetensors file.

The graph reads plain texts, or trunks with their branches (see `layout.py`). Then every token has the same number of
key slots: the trunk's tokens, and those of its own branch. So no branch's arithmetic depends on another.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper
from safetensors import safe_open

from psvgraph.language.networks.graphs import MICROSOFT, GraphWriter, Prepared, finished

_END = 2**31

_INPUTS: dict[str, tuple[int, list[str | int]]] = {
    "words": (TensorProto.FLOAT, ["texts", "tokens", "width"]),  # their embeddings, with MiniLM's of their positions
    "types": (TensorProto.INT64, ["texts", "tokens"]),  # 1 in the second text of a pair
    "distances": (TensorProto.INT64, ["distances"]),  # the rows of the relative-position table in use
    "keys": (TensorProto.INT64, ["texts", "tokens", "slots"]),  # the token in each slot
    "offsets": (TensorProto.INT64, ["texts", "tokens", "slots"]),  # its distance, as an index into `distances`
    "mask": (TensorProto.FLOAT, ["texts", "tokens", "slots"]),  # 0, or minus infinity if it is not attended to
    "trunk": (TensorProto.INT64, [1]),  # the number of trunk tokens
    "readout": (TensorProto.INT64, ["readout"]),  # the tokens whose states are wanted
}


def build(
    weights: Path, layers: int, int8: bool, changes: Mapping[str, NDArray[np.float32]], branches: bool
) -> onnx.ModelProto:
    """A graph whose output `states` has a row for each `readout` token: its state after so many `layers`.

    `changes` are added to the tensors of the same names.
    """
    with safe_open(weights, "np") as tensors:
        return _Builder(tensors, int8, changes, branches).model(layers)


class _Builder(GraphWriter):
    def __init__(self, tensors: Any, int8: bool, changes: Mapping[str, NDArray[np.float32]], branches: bool) -> None:
        super().__init__(int8)
        self._tensors, self._changes, self._branches = tensors, changes, branches
        self._is_deberta = any(name.startswith("deberta.") for name in tensors.keys())  # noqa: SIM118
        self._width = len(self._weight("embeddings.LayerNorm.bias"))
        self._head_width, self._epsilon = (64, 1e-7) if self._is_deberta else (32, 1e-12)
        self._head_count = self._width // self._head_width
        self._scale = ((3 if self._is_deberta else 1) * self._head_width) ** -0.5  # DeBERTa adds up three products.

    def model(self, layers: int) -> onnx.ModelProto:
        states = "words"
        if not self._is_deberta:
            states = self.op(
                "Add", states, self.op("Gather", self._weight("embeddings.token_type_embeddings.weight"), "types")
            )
        states, slots = self._normalise(states, "embeddings"), self._slots(None)
        for layer in range(layers - 1):
            states = self._layer(f"encoder.layer.{layer}", states, slots, None)
        # Of the last layer, only the rows that are read out are needed.
        self._layer(f"encoder.layer.{layers - 1}", states, self._slots("readout"), "readout")
        self.nodes[-1].output[0] = "states"
        used = {name for node in self.nodes for name in node.input}
        inputs = [helper.make_tensor_value_info(name, *kind) for name, kind in _INPUTS.items() if name in used]
        output = helper.make_tensor_value_info("states", TensorProto.FLOAT, ["texts", "readout", self._width])
        return finished(helper.make_graph(self.nodes, "encoder", inputs, [output], self.constants))

    def _slots(self, rows: str | None) -> dict[str, str]:
        """The indices that attention gathers with. They are the same in every layer."""
        if not (self._branches or self._is_deberta):
            return {}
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
        names = [f"{name}.{part}{'_proj' if self._is_deberta else ''}" for part in ("query", "key", "value")]
        prepared = self.prepare(states)
        asking = prepared if rows is None else self.prepare(self._rows(states, rows))
        projected = [self._linear(asking, names[0], self._scale), *(self._linear(prepared, each) for each in names[1:])]
        if not (self._branches or self._is_deberta):
            return self.op("MultiHeadAttention", *projected, num_heads=self._head_count, scale=1.0, domain=MICROSOFT)
        query, key, value = map(self._heads, projected)
        scores = self._dot(query, key)
        if self._branches:
            scores = self.op("GatherElements", scores, slots["keys"], axis=3)
        if self._is_deberta:
            to_position = self._dot(query, self._position_heads(names[1], 1.0))
            to_position = self.op("GatherElements", to_position, slots["offsets"], axis=3)
            from_position = self.op("Reshape", self._dot(key, self._position_heads(names[0], self._scale)), [0, 0, -1])
            from_position = self.op("GatherElements", from_position, slots["key_offsets"], axis=2)
            from_position = self.op("Reshape", from_position, self.op("Shape", scores))
            scores = self.op("Add", self.op("Add", scores, to_position), from_position)
        if self._branches:
            context = self._mix(self.op("Softmax", self.op("Add", scores, slots["mask"])), value, slots)
        else:
            context = self.op("MatMul", self.op("Softmax", scores), value)
        return self.op("Reshape", self.op("Transpose", context, perm=[0, 2, 1, 3]), [0, 0, self._width])

    def _mix(self, shares: str, value: str, slots: dict[str, str]) -> str:
        trunk_shares = self.op("Slice", shares, [0], "trunk", [3])
        from_trunk = self.op("MatMul", trunk_shares, self.op("Slice", value, [0], "trunk", [2]))
        branch_shares = self.op("Unsqueeze", self.op("Slice", shares, slots["corner"], [_END, _END], [2, 3]), [3])
        branch_values = self.op("Gather", self.op("Reshape", value, [-1, self._head_width]), slots["branch"])
        from_branch = self.op("Squeeze", self.op("MatMul", branch_shares, branch_values), [3])
        return self.op("Add", from_trunk, self.op("Pad", from_branch, slots["padding"]))

    def _position_heads(self, name: str, scale: float) -> str:
        """Relative positions go through the same projections as words, but are constant: do it once."""
        table = self._weight("encoder.rel_embeddings.weight")
        table = (table - table.mean(1, keepdims=True)) / np.sqrt(table.var(1, keepdims=True) + self._epsilon)
        table = table * self._weight("encoder.LayerNorm.weight") + self._weight("encoder.LayerNorm.bias")
        projected = (table @ self._weight(f"{name}.weight").T + self._weight(f"{name}.bias")) * scale
        by_head = projected.reshape(-1, self._head_count, self._head_width).transpose(1, 0, 2)
        return self.op("Gather", by_head, "distances", axis=1)

    def _linear(self, prepared: Prepared, name: str, factor: float = 1.0) -> str:
        product = self.product(prepared, self._weight(f"{name}.weight").T * factor)
        return self.op("Add", product, self._weight(f"{name}.bias") * factor)

    def _normalise(self, values: str, name: str) -> str:
        weight, bias = self._weight(f"{name}.LayerNorm.weight"), self._weight(f"{name}.LayerNorm.bias")
        return self.op("LayerNormalization", values, weight, bias, epsilon=self._epsilon)

    def _heads(self, values: str) -> str:
        return self.op(
            "Transpose", self.op("Reshape", values, [0, 0, self._head_count, self._head_width]), perm=[0, 2, 1, 3]
        )

    def _dot(self, left: str, right: str) -> str:
        return self.op("FusedMatMul", left, right, transB=1, domain=MICROSOFT)

    def _rows(self, values: str, rows: str | None) -> str:
        return values if rows is None else self.op("Gather", values, rows, axis=1)

    def _weight(self, name: str) -> NDArray[np.float32]:
        name = f"deberta.{name}" if self._is_deberta else name
        return np.asarray(self._tensors.get_tensor(name), dtype=np.float32) + self._changes.get(name, np.float32(0))
