"""An encoder's layers as a graph for ONNX Runtime, in float32 or in 8 bits."""

import numpy as np

from mtproof.engine.meaning.checkpoint import Checkpoint, Floats
from mtproof.engine.meaning.onnx_graph import Graph

# With 127, sums of products overflow 16 bits on an x86 CPU that lacks VNNI.
_WEIGHT_STEPS = 63


class EncoderGraph(Graph):
    """From the input `x`, of shape [1, pieces, width], which holds texts of `lengths` end to end.

    Each method returns a value's name.
    """

    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__("x", "lengths")
        self._checkpoint = checkpoint

    def embedded(self) -> str:
        return self._normalised("x", "embeddings.LayerNorm")

    def attend(self, x: str, layer: int, usual: Floats | None) -> str:
        """`usual` is the block's mean input. With it, the block runs in 8 bits."""
        name = f"encoder.layer.{layer}.attention"
        parts = [self._weights(f"{name}.self.{part}") for part in ("query", "key", "value")]
        weight, bias = (np.concatenate(each) for each in zip(*parts, strict=True))
        mixed, bias = self._product(x, weight, bias, usual)

        def hear(text: str) -> str:
            three = self.thirds(text)
            return self.node("MultiHeadAttention", *three, bias, num_heads=self._checkpoint.heads)

        # Attention is the only step that needs to know where a text ends.
        heard = self.in_runs(mixed, "lengths", hear)
        return self._close(f"{name}.output", heard, x, usual)

    def feed(self, x: str, layer: int, usual: Floats | None) -> str:
        name = f"encoder.layer.{layer}"
        wide = self._product(x, *self._weights(f"{name}.intermediate.dense"), usual)
        return self._close(f"{name}.output", self.node("BiasGelu", *wide), x, usual)

    def _close(self, name: str, inner: str, x: str, usual: Floats | None) -> str:
        weight, bias = self._weights(f"{name}.dense")
        if usual is None:
            product = self.node("MatMul", inner, weight.T)
        else:
            product = self._product_in_8_bits(inner, weight)
        total = self.node("Add", self.node("Add", product, bias), x)
        return self._normalised(total, f"{name}.LayerNorm")

    def _normalised(self, x: str, name: str) -> str:
        epsilon = self._checkpoint.epsilon
        return self.node("LayerNormalization", x, *self._weights(name), epsilon=epsilon)

    def _product(
        self, x: str, weight: Floats, bias: Floats, usual: Floats | None
    ) -> tuple[str, Floats]:
        """The product, and the bias that is still to be added."""
        if usual is None:
            return self.node("MatMul", x, weight.T), bias
        # A few dimensions are large for every piece, and would use up the range of 8 bits.
        bias = bias + weight @ usual
        return self._product_in_8_bits(self.node("Sub", x, usual), weight), bias

    def _product_in_8_bits(self, x: str, weight: Floats) -> str:
        """Each piece has its own scale, so its state does not depend on the rest of the batch."""
        sizes = np.maximum(weight.max(1), -weight.min(1)).clip(1e-12) / _WEIGHT_STEPS
        weight /= sizes[:, None]
        steps = np.rint(weight, out=weight).astype(np.int8).T
        node, one, zero = self.node, np.float32(1), np.uint8(128)
        least = node("ReduceMin", x, axes=[-1])
        most = node("Max", node("ReduceMax", x, axes=[-1]), node("Neg", least))
        size = node("Add", node("Mul", most, np.float32(1 / 127)), np.float32(1e-12))
        flat = node("Reshape", size, np.array([-1]))
        small = node("QuantizeLinear", x, flat, node("Expand", zero, node("Shape", flat)), axis=1)
        return node("Mul", node("MatMulIntegerToFloat", small, steps, one, sizes, zero), size)

    def _weights(self, name: str) -> tuple[Floats, Floats]:
        return self._checkpoint[f"{name}.weight"], self._checkpoint[f"{name}.bias"]
