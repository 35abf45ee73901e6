"""Building a graph for ONNX Runtime, a node at a time."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

_CONTRIBUTED = {"MatMulIntegerToFloat", "MultiHeadAttention", "BiasGelu"}


class Graph:
    """Values go by their names. Inputs and outputs are float32."""

    def __init__(self, *inputs: str) -> None:
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        graph = helper.make_graph([], "graph", list(map(_value, inputs)), [])
        self._model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        self._numbers = count()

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

    def thirds(self, x: str) -> list[str]:
        """Along the last axis."""
        parts = [f"{x}.{part}" for part in range(3)]
        self._model.graph.node.append(helper.make_node("Split", [x], parts, axis=-1))
        return parts

    def in_runs(self, x: str, lengths: str, step: Callable[[str], str]) -> str:
        """`step` on each run of rows along axis 1. The input `lengths` says how long they are."""
        runs = self.node(
            "SplitToSequence", x, self.node("Cast", lengths, to=TensorProto.INT64), axis=1
        )
        nodes, run = self._model.graph.node, f"{runs}.one"
        first = len(nodes)
        result = step(run)
        body = helper.make_graph(nodes[first:], run, [_value(run)], [_value(result)])
        del nodes[first:]
        return self.node("ConcatFromSequence", self.node("SequenceMap", runs, body=body), axis=1)

    def node(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        graph = self._model.graph
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output, domain = f"v{next(self._numbers)}", "com.microsoft" * (operator in _CONTRIBUTED)
        graph.node.append(helper.make_node(operator, names, [output], domain=domain, **attributes))
        return output

    def _constant(self, values: Any) -> str:
        constants = self._model.graph.initializer
        name = f"c{len(constants)}"
        constants.append(numpy_helper.from_array(np.asarray(values), name))
        return name


def _value(name: str) -> Any:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, None)
