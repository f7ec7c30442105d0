"""Writes ONNX graphs: their nodes, and products of matrices in 8-bit arithmetic."""

from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

# Without VNNI, x86 adds two byte products in 16 bits. Weights of 7 bits cannot overflow them.
_WEIGHT_STEPS = 63
MICROSOFT = "com.microsoft"

Prepared = tuple[str, str | None]  # values, and the scale of each token if they are bytes


class GraphWriter:
    def __init__(self, int8: bool) -> None:
        self._int8 = int8
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """Add a node and return the name of its output. An input that is not a name becomes a constant."""
        names = [item if isinstance(item, str) else self._constant(item) for item in inputs]
        output = f"{kind}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def prepare(self, values: str) -> Prepared:
        """An input for `product`. One scale for the whole tensor, as stock quantisers have it, ruins these models."""
        if not self._int8:
            return values, None
        largest = self.op("ReduceMax", self.op("Abs", values), [-1])
        scale = self.op("Div", largest, np.float32(127))
        return self.op("QuantizeLinear", self.op("Div", values, scale), np.float32(1), np.uint8(128)), scale

    def product(self, prepared: Prepared, weight: NDArray[np.float32]) -> str:
        """`weight` has a row for each input."""
        values, scale = prepared
        if scale is None:
            return self.op("MatMul", values, weight)
        steps = np.abs(weight).max(axis=0) / _WEIGHT_STEPS
        inputs = (values, np.round(weight / steps).astype(np.int8), np.float32(1), steps, np.uint8(128))
        return self.op("Mul", self.op("MatMulIntegerToFloat", *inputs, domain=MICROSOFT), scale)

    def _constant(self, value: Any) -> str:
        name = f"constant_{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name


def finished(graph: onnx.GraphProto) -> onnx.ModelProto:
    operators = [helper.make_opsetid("", 18), helper.make_opsetid(MICROSOFT, 1)]
    return helper.make_model(graph, opset_imports=operators, ir_version=9)
