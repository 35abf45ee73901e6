"""An encoder's layers as a graph for ONNX Runtime, in float32 or in 8 bits."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from mtproof.engine.meaning.checkpoint import Checkpoint, Floats

# With 127, sums of products overflow 16 bits on an x86 CPU that lacks VNNI.
_WEIGHT_STEPS = 63
_CONTRIBUTED = {"MatMulIntegerToFloat", "MultiHeadAttention", "BiasGelu"}


class Graph:
    """From the input `x`, of shape [texts, pieces, width]. Each method returns a value's name."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        self._model = helper.make_model(
            helper.make_graph([], "encoder", [_value("x")], []), opset_imports=opsets, ir_version=8
        )

    def embedded(self) -> str:
        return self._normalised("x", "embeddings.LayerNorm")

    def attend(self, x: str, layer: int, usual: Floats | None) -> str:
        """`usual` is the block's mean input. With it, the block runs in 8 bits."""
        name = f"encoder.layer.{layer}.attention"
        parts = [self._weights(f"{name}.self.{part}") for part in ("query", "key", "value")]
        weight, bias = (np.concatenate(each) for each in zip(*parts, strict=True))
        mixed, bias = self._product(x, weight, bias, usual)
        three = [f"{mixed}.{part}" for part in "qkv"]
        self._model.graph.node.append(helper.make_node("Split", [mixed], three, axis=-1))
        heard = self._node("MultiHeadAttention", *three, bias, num_heads=self._checkpoint.heads)
        return self._close(f"{name}.output", heard, x, usual)

    def feed(self, x: str, layer: int, usual: Floats | None) -> str:
        name = f"encoder.layer.{layer}"
        wide = self._product(x, *self._weights(f"{name}.intermediate.dense"), usual)
        return self._close(f"{name}.output", self._node("BiasGelu", *wide), x, usual)

    def session(self, outputs: Sequence[str], threads: int) -> Any:
        self._model.graph.output.extend(map(_value, outputs))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = threads, 3
        # The higher levels fuse sums and normalisation into an operator that is slower.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.enable_mem_pattern = False  # It would keep a plan for each shape of batch.
        # Threads that spin while they wait are ruinous on a busy machine.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        serialized = self._model.SerializeToString()
        del self._model
        return onnxruntime.InferenceSession(serialized, options, ["CPUExecutionProvider"])

    def _close(self, name: str, inner: str, x: str, usual: Floats | None) -> str:
        weight, bias = self._weights(f"{name}.dense")
        if usual is None:
            product = self._node("MatMul", inner, weight.T)
        else:
            product = self._product_in_8_bits(inner, weight)
        total = self._node("Add", self._node("Add", product, bias), x)
        return self._normalised(total, f"{name}.LayerNorm")

    def _normalised(self, x: str, name: str) -> str:
        epsilon = self._checkpoint.epsilon
        return self._node("LayerNormalization", x, *self._weights(name), epsilon=epsilon)

    def _product(
        self, x: str, weight: Floats, bias: Floats, usual: Floats | None
    ) -> tuple[str, Floats]:
        """The product, and the bias that is still to be added."""
        if usual is None:
            return self._node("MatMul", x, weight.T), bias
        # A few dimensions are large for every piece, and would use up the range of 8 bits.
        bias = bias + weight @ usual
        return self._product_in_8_bits(self._node("Sub", x, usual), weight), bias

    def _product_in_8_bits(self, x: str, weight: Floats) -> str:
        """Each piece has its own scale, so its state does not depend on the rest of the batch."""
        sizes = np.maximum(weight.max(1), -weight.min(1)).clip(1e-12) / _WEIGHT_STEPS
        weight /= sizes[:, None]
        steps = np.rint(weight, out=weight).astype(np.int8).T
        most = self._node("ReduceMax", self._node("Abs", x), axes=[-1])
        size = self._node("Add", self._node("Mul", most, np.float32(1 / 127)), np.float32(1e-12))
        one, zero = np.float32(1), np.uint8(128)
        small = self._node("QuantizeLinear", self._node("Div", x, size), one, zero)
        product = self._node("MatMulIntegerToFloat", small, steps, one, sizes, zero)
        return self._node("Mul", product, size)

    def _weights(self, name: str) -> tuple[Floats, Floats]:
        return self._checkpoint[f"{name}.weight"], self._checkpoint[f"{name}.bias"]

    def _node(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        graph = self._model.graph
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output, domain = f"v{len(graph.node)}", "com.microsoft" * (operator in _CONTRIBUTED)
        graph.node.append(helper.make_node(operator, names, [output], domain=domain, **attributes))
        return output

    def _constant(self, values: Any) -> str:
        constants = self._model.graph.initializer
        name = f"c{len(constants)}"
        constants.append(numpy_helper.from_array(np.asarray(values), name))
        return name


def _value(name: str) -> Any:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, ["texts", "pieces", None])
