"""The trained network's forward pass. mtproof.lab.models.meaning.network is its twin in torch."""

import math
from collections.abc import Mapping
from itertools import count, takewhile
from typing import NamedTuple

import numpy as np

from mtproof.engine.meaning.checkpoint import Floats
from mtproof.engine.meaning.comparison import HEADS, Encoded, alignment, compare, leanings
from mtproof.engine.meaning.onnx_graph import Graph
from mtproof.engine.meaning.pieces import Pieces

CATEGORIES = ("mistranslation", "omission", "addition", "untranslated", "fluency", "style")
# The columns of a piece's output.
COST, ALARM, WORD, GAP = range(4)
SEVERITY = slice(4, 7)
"""None, minor and major."""
CATEGORY = slice(7, 7 + len(CATEGORIES))
OUTPUTS = CATEGORY.stop
_CERTAIN = 8.0
_INPUTS = ("states", "features", "alignment", "bias", "sides")


class Output(NamedTuple):
    pieces: Floats
    """[pieces, OUTPUTS] logits, of the source and then the translation."""
    hter: float

    @property
    def penalty(self) -> float:
        """The MQM penalty to expect: each piece adds its cost."""
        return float(np.logaddexp(0, self.pieces[:, COST]).sum())

    @property
    def major(self) -> float:
        """The probability of a major error anywhere."""
        return float(sigmoid(np.logaddexp.reduce(self.pieces[:, ALARM])))


def unmatched(source: Pieces, mt: Pieces) -> Output:
    """For text that has nothing on the other side: all of it is a major error."""
    logits = np.full((len(source) + len(mt), OUTPUTS), -_CERTAIN, np.float32)
    logits[:, [COST, ALARM, WORD, SEVERITY.stop - 1]] = -1, _CERTAIN, _CERTAIN, _CERTAIN
    logits[:, CATEGORY.start + CATEGORIES.index("addition")] = _CERTAIN
    return Output(logits, 1.0)


def sigmoid(logits: Floats) -> Floats:
    probabilities: Floats = (1 + np.tanh(logits / 2)) / 2
    return probabilities


class _NetworkGraph(Graph):
    """Values are [1, pieces, width], the source's pieces first."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        super().__init__(*_INPUTS)
        self._weights = weights

    def outputs(self) -> list[str]:
        states, features, aligned, bias, sides = _INPUTS
        weights, node = self._weights, self.node
        own = self._linear("project", states)
        other = node("MatMul", aligned, own)
        parts = own, other, node("Abs", node("Sub", own, other)), node("Mul", own, other)
        features = node("Sub", features, weights["feature_means"])
        features = node("Div", features, weights["feature_spreads"])
        marks = np.stack([np.zeros_like(weights["is_mt"]), weights["is_mt"]])
        x = self._linear("join", node("Concat", *parts, axis=-1))
        x = node("Sum", x, self._linear("describe", features), node("MatMul", sides, marks))
        names = (f"blocks.{place}" for place in count())
        for name in takewhile(lambda name: f"{name}.mix.weight" in weights, names):
            x = self._fed(f"{name}.before", x)
            three = self.thirds(self._linear(f"{name}.mix", self._norm(f"{name}.norm", x)))
            heard = node("MultiHeadAttention", *three, "", "", bias, num_heads=HEADS)
            x = node("Add", x, self._linear(f"{name}.out", heard))
        x = self._norm("norm", self._fed("last", x))
        shares = node("Transpose", node("LpNormalization", sides, axis=1, p=1), perm=[0, 2, 1])
        pooled = self._linear("pool", node("Flatten", node("MatMul", shares, x)))
        return [self._linear("pieces", x), self._linear("hter", node("Relu", pooled))]

    def _fed(self, name: str, x: str) -> str:
        wide = self.node("Relu", self._linear(f"{name}.1", self._norm(f"{name}.0", x)))
        return self.node("Add", x, self._linear(f"{name}.3", wide))

    def _linear(self, name: str, x: str) -> str:
        product = self.node("MatMul", x, self._weights[f"{name}.weight"].T)
        return self.node("Add", product, self._weights[f"{name}.bias"])

    def _norm(self, name: str, x: str) -> str:
        scale, shift = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return self.node("LayerNormalization", x, scale, shift)


class Network:
    """Reads one segment at a time, so that no segment can change another's result."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        graph = _NetworkGraph(weights)
        self._session = graph.session(graph.outputs(), threads=1)

    def __call__(self, source: Encoded, mt: Encoded) -> Output:
        features, cosines, *shares = compare(source, mt)
        n, states = len(source.pieces), np.concatenate([source.directions, mt.directions])
        states *= states.shape[-1] ** 0.5
        sides = np.zeros((len(states), 2), np.float32)
        sides[:n, 0] = sides[n:, 1] = 1
        inputs = (
            states.reshape(len(states), -1),
            features,
            alignment(*shares),
            leanings(cosines),
            sides,
        )
        given = {name: values[None] for name, values in zip(_INPUTS, inputs, strict=True)}
        pieces, hter = self._session.run(None, given)
        return Output(pieces[0], (1 + math.tanh(hter.item() / 2)) / 2)
