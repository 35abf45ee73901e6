"""The trained network's forward pass. mtproof.lab.models.meaning.network is its twin in torch."""

from collections.abc import Mapping
from itertools import count, takewhile
from typing import NamedTuple

import numpy as np

from mtproof.engine.meaning.checkpoint import Floats
from mtproof.engine.meaning.comparison import HEADS, Encoded, compare, relations, softmax
from mtproof.engine.meaning.encoder import Pieces

CATEGORIES = ("mistranslation", "omission", "addition", "untranslated", "fluency", "style")
# The columns of a piece's output.
COST, ALARM, WORD, GAP = range(4)
SEVERITY = slice(4, 7)
"""None, minor and major."""
CATEGORY = slice(7, 7 + len(CATEGORIES))
OUTPUTS = CATEGORY.stop
_CERTAIN = 8.0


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


class Network:
    """Reads one segment at a time, so that no segment can change another's result."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._weights = {name: value.astype(np.float32) for name, value in weights.items()}
        names = (f"blocks.{place}" for place in count())
        self._blocks = list(takewhile(lambda name: f"{name}.mix.weight" in weights, names))

    def __call__(self, source: Encoded, mt: Encoded) -> Output:
        features, cosines = compare(source, mt)
        alignment, bias = relations(cosines)
        n, states = len(source.pieces), np.concatenate([source.directions, mt.directions])
        own = self._linear("project", states.reshape(len(states), -1) * states.shape[-1] ** 0.5)
        other = alignment @ own
        features = (features - self._weights["feature_means"]) / self._weights["feature_spreads"]
        x = np.concatenate([own, other, np.abs(own - other), own * other], axis=1)
        x = self._linear("join", x) + self._linear("describe", features)
        x[n:] += self._weights["is_mt"]
        for name in self._blocks:
            x = self._block(name, x, bias)
        x = self._norm("norm", x + self._feed("last", x))
        pooled = self._linear("pool", np.concatenate([x[:n].mean(0), x[n:].mean(0)]))
        hter = sigmoid(self._linear("hter", pooled.clip(0)))
        return Output(self._linear("pieces", x), float(hter[0]))

    def _block(self, name: str, x: Floats, bias: Floats) -> Floats:
        x = x + self._feed(f"{name}.before", x)
        mixed = self._linear(f"{name}.mix", self._norm(f"{name}.norm", x))
        query, key, value = mixed.reshape(len(x), 3, HEADS, -1).transpose(1, 2, 0, 3)
        attention = softmax(query @ key.transpose(0, 2, 1) * query.shape[-1] ** -0.5 + bias)
        heard = (attention @ value).transpose(1, 0, 2).reshape(x.shape)
        return x + self._linear(f"{name}.out", heard)

    def _feed(self, name: str, x: Floats) -> Floats:
        return self._linear(
            f"{name}.3", self._linear(f"{name}.1", self._norm(f"{name}.0", x)).clip(0)
        )

    def _linear(self, name: str, x: Floats) -> Floats:
        return x @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, x: Floats) -> Floats:
        centred = x - x.mean(-1, keepdims=True)
        centred /= np.sqrt(np.square(centred).mean(-1, keepdims=True) + 1e-5)
        scaled: Floats = centred * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]
        return scaled
