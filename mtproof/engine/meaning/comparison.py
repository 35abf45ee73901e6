"""What can be said of each piece, without training, by comparing it with the other side."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mtproof.engine.meaning.checkpoint import Checkpoint, Floats
from mtproof.engine.meaning.encoder import Pieces

HEADS = 4
SHARPNESS = 20.0
FAR = -30.0


class Encoded(NamedTuple):
    pieces: Pieces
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
        sizes = np.sqrt(np.einsum("plw,plw->pl", states, states)).clip(1e-6)
        directions = states / sizes[..., None]
        ids, lowest = np.array(pieces.ids), directions[:, 0]
        likeness = lowest @ lowest.T
        np.fill_diagonal(likeness, -1)
        written = spelling(text, pieces)
        own = np.column_stack([written, np.log(sizes), usage(ids), likeness.max(1)])
        return Encoded(pieces, directions, unit(sentence), own.astype(np.float32))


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
    cosines = source.directions.transpose(1, 0, 2) @ mt.directions.transpose(1, 2, 0)
    # The last layer serves the sentence, and the lower ones match words better.
    joined = cosines[: max(1, len(cosines) - 1)].mean(0)
    cosines = np.concatenate([cosines, joined[None]])
    sides = _matches(source, mt, cosines), _matches(mt, source, cosines.transpose(0, 2, 1))
    return Comparison(np.concatenate(sides, dtype=np.float32), joined)


def _matches(own: Encoded, other: Encoded, cosines: Floats) -> Floats:
    """`cosines` is [layers + 1, own pieces, other pieces]."""
    _, n, m = cosines.shape
    ranked = np.sort(cosines, axis=2)
    best, partners, offers = ranked[..., -1], cosines.argmax(2), cosines.max(1)
    partner = partners[-1]
    steps = np.abs(np.diff(partner, prepend=-1, append=m) - 1)
    drift = own.directions[0, -1] - other.directions[0, -1]
    whole = [
        own.sentence @ other.sentence,
        *cosines[:-1, 0, 0],
        *best.mean(1),
        *offers.mean(1),
        best[-1].min(),
        offers[-1].min(),
        np.log(n),
        np.log(n / m),
    ]
    return np.column_stack(
        [
            own.own,
            best.T,
            ranked[..., -2].T,
            (best - best.mean(1, keepdims=True)).T,
            # Below 0 where a piece's best match prefers another piece.
            (best - np.take_along_axis(offers, partners, 1)).T,
            np.log(softmax(SHARPNESS * cosines[-1].T).sum(0) + 0.02),
            np.abs(np.arange(n) / n - partner / m),
            np.log1p(steps[:-1]),
            np.log1p(steps[1:]),
            (np.array(own.pieces.ids)[:, None] == np.array(other.pieces.ids)).any(1),
            own.directions[:, -1] @ drift,
            np.tile(whole, (n, 1)),
        ]
    )


def relations(cosines: Floats) -> tuple[Floats, Floats]:
    """Each piece's soft alignment [n + m, n + m], and each head's bias [HEADS, n + m, n + m].

    The heads lean to the words before, the words after, the matching words, and to none.
    """
    n, m = cosines.shape
    sharp = SHARPNESS * cosines
    alignment = np.zeros((n + m, n + m), np.float32)
    alignment[:n, n:], alignment[n:, :n] = softmax(sharp), softmax(sharp.T)
    places = np.arange(n + m, dtype=np.float32)
    ahead = places - places[:, None]
    bias = np.zeros((HEADS, n + m, n + m), np.float32)
    bias[0], bias[1] = -0.5 * np.abs(ahead + 1), -0.5 * np.abs(ahead - 1)
    bias[:2, :n, n:] = bias[:2, n:, :n] = bias[2] = FAR
    bias[2, :n, n:], bias[2, n:, :n] = sharp / 2, sharp.T / 2
    return alignment, bias.clip(FAR)


def softmax(values: Floats) -> Floats:
    powers = np.exp(values - values.max(-1, keepdims=True))
    shares: Floats = powers / powers.sum(-1, keepdims=True)
    return shares
