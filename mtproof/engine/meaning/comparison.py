"""What can be said of each piece, without training, by comparing it with the other side."""

import math
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mtproof.engine.meaning.checkpoint import Checkpoint, Floats
from mtproof.engine.meaning.pieces import Pieces

HEADS = 4
SHARPNESS = 20.0
FAR = -30.0


class Encoded(NamedTuple):
    pieces: Pieces
    ids: NDArray[np.int64]
    directions: Floats
    """[pieces, layers, width], each of length 1."""
    sentence: Floats
    own: Floats
    """[pieces, features]: those that need no other side."""


class Comparison(NamedTuple):
    """Of a source of n pieces and a translation of m. The source comes first."""

    features: Floats
    """[n + m, features]"""
    cosines: Floats
    """[n, m]"""
    source_shares: Floats
    """[n, m]: each source piece's soft alignment."""
    mt_shares: Floats


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-6)
    return scaled


class Describer:
    def __init__(self, checkpoint: Checkpoint, layers: Sequence[int], usual: Floats) -> None:
        self._pooler = None
        if layers[-1] == checkpoint.layers and "pooler.dense.weight" in checkpoint:
            weight = checkpoint["pooler.dense.weight"]
            self._pooler = weight, checkpoint["pooler.dense.bias"] + weight @ usual[-1]

    def __call__(self, text: str, pieces: Pieces, states: Floats) -> Encoded:
        sentence = states[0, -1]
        if self._pooler:  # LaBSE was trained to match translations by this vector.
            sentence = np.tanh(self._pooler[0] @ sentence + self._pooler[1])
        sizes = np.maximum(np.sqrt(np.vecdot(states, states)), 1e-6)
        directions = states / sizes[..., None]
        ids, lowest = np.array(pieces.ids), directions[:, 0]
        likeness = lowest @ lowest.T
        likeness.flat[:: len(ids) + 1] = -1
        own = spelling(text, pieces), np.log(sizes), usage(ids), likeness.max(1, keepdims=True)
        sentence = sentence / max(math.sqrt(sentence @ sentence), 1e-6)
        return Encoded(pieces, ids, directions, sentence, np.concatenate(own, axis=1))


def spelling(text: str, pieces: Pieces) -> Floats:
    """[pieces, features]"""
    rows = [
        (
            start == end,
            start > 0 and text[start - 1 : start + 1].isalnum(),
            (piece := text[start:end]).istitle(),
            piece.isupper(),
            piece.isdigit(),
            piece.isalnum(),
            min(end - start, 12),
        )
        for start, end in pieces.spans
    ]
    return np.array(rows, np.float32)


def usage(ids: NDArray[np.int64]) -> Floats:
    """[pieces, features]: how rare each is, how often the text has it, and where it stands."""
    features = np.empty((len(ids), 3), np.float32)
    features[:, 0] = np.log1p(ids)  # A vocabulary is roughly in order of frequency.
    features[:, 1] = np.log((ids[:, None] == ids).sum(1))
    features[:, 2] = np.arange(len(ids)) / (len(ids) - 1)
    return features


def compare(source: Encoded, mt: Encoded) -> Comparison:
    """It runs once a segment, on small arrays, so what it costs is the number of calls to NumPy."""
    layers, n = source.directions.shape[1], len(source.pieces)
    cosines = np.empty((layers + 1, n, len(mt.pieces)), np.float32)
    np.matmul(source.directions.transpose(1, 0, 2), mt.directions.transpose(1, 2, 0), cosines[:-1])
    # The last layer serves the sentence, and the lower ones match words better.
    lower = max(1, layers - 1)
    cosines[-1] = cosines[:lower].sum(0) / lower
    same = source.ids[:, None] == mt.ids
    own, other = _Side.of(source, cosines), _Side.of(mt, cosines.transpose(0, 2, 1))
    whole = [float(source.sentence @ mt.sentence), *cosines[:-1, 0, 0].tolist()]
    features = _matches(own, other, same, whole), _matches(other, own, same.T, whole)
    return Comparison(np.concatenate(features, axis=1).T, cosines[-1], own.shares, other.shares)


class _Side(NamedTuple):
    text: Encoded
    best: Floats
    """[layers + 1, pieces]: each piece's highest cosine with the other side."""
    second: Floats
    partners: NDArray[np.intp]
    means: Floats
    least: float
    shares: Floats

    @classmethod
    def of(cls, text: Encoded, cosines: Floats) -> Self:
        """`cosines` is [layers + 1, own pieces, other pieces]."""
        ranked = np.sort(cosines, axis=2)
        best = ranked[..., -1]
        shares = np.exp(SHARPNESS * (cosines[-1] - best[-1, :, None]))
        shares /= shares.sum(1, keepdims=True)
        means = best.sum(1) / best.shape[1]
        return cls(text, best, ranked[..., -2], cosines.argmax(2), means, best[-1].min(), shares)


def _matches(own: _Side, other: _Side, same: NDArray[np.bool_], whole: list[float]) -> Floats:
    """[features, own pieces]"""
    (n, m), partner, last = same.shape, own.partners[-1], own.text.directions[:, -1]
    path = np.concatenate([[-1], partner, [m]])
    jumps = np.log1p(np.abs(path[1:] - path[:-1] - 1))
    means = *own.means.tolist(), *other.means.tolist()
    constants = [*whole, *means, own.least, other.least, math.log(n), math.log(n / m)]
    rows: list[Any] = [
        own.text.own.T,
        own.best,
        own.second,
        own.best - own.means[:, None],
        # Below 0 where a piece's best match prefers another piece.
        own.best - other.best[np.arange(len(own.best))[:, None], own.partners],
        [
            np.log(other.shares.sum(0) + 0.02),
            np.abs(np.arange(n) / n - partner / m),
            jumps[:-1],
            jumps[1:],
            same.any(1),
            last @ (last[0] - other.text.directions[0, -1]),
        ],
        np.array(constants, np.float32)[:, None].repeat(n, 1),
    ]
    return np.concatenate(rows, dtype=np.float32)


def alignment(source_shares: Floats, mt_shares: Floats) -> Floats:
    """[n + m, n + m]: each piece's soft alignment with the other side."""
    n, m = source_shares.shape
    table = np.zeros((n + m, n + m), np.float32)
    table[:n, n:], table[n:, :n] = source_shares, mt_shares
    return table


def leanings(cosines: Floats) -> Floats:
    """[HEADS, n + m, n + m]: to the words before, those after, the matching words, and none."""
    n, size = len(cosines), sum(cosines.shape)
    bias = np.zeros((HEADS, size, size), np.float32)
    bias[:2] = _neighbours(1 << size.bit_length())[:, :size, :size]
    bias[:2, :n, n:] = bias[:2, n:, :n] = bias[2] = FAR
    bias[2, :n, n:] = matching = SHARPNESS / 2 * cosines
    bias[2, n:, :n] = matching.T
    return bias


@cache
def _neighbours(size: int) -> Floats:
    ahead = np.arange(size, dtype=np.float32) - np.arange(size, dtype=np.float32)[:, None]
    bias: Floats = (-0.5 * np.abs([ahead + 1, ahead - 1])).clip(FAR)
    return bias


def softmax(values: Floats) -> Floats:
    powers = np.exp(values - values.max(-1, keepdims=True))
    shares: Floats = powers / powers.sum(-1, keepdims=True)
    return shares
