"""Rows made ready for the network: compared once, then batched as often as needed."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from mtproof.engine.meaning.comparison import (
    HEADS,
    SHARPNESS,
    Encoded,
    alignment,
    compare,
    leanings,
    softmax,
)
from mtproof.engine.meaning.pieces import Ids
from mtproof.lab.judged.row import Row
from mtproof.lab.models.meaning.frozen import FrozenEncoder
from mtproof.lab.models.meaning.labels import Labels, labels_of
from mtproof.lab.models.meaning.network import Batch, Network, Pass
from mtproof.lab.models.meaning.states import StateCache
from mtproof.lab.training.batching import token_batches
from mtproof.support.errors import InputError
from mtproof.support.progress import report, track

_PIECES_IN_A_PASS = 500
# In 16 bits, a CPU compiles a product anew for each shape.
SHAPE_STEP = 128
PADDING_BIAS = -60.0


class Example(NamedTuple):
    row: Row
    source: Ids
    mt: Ids
    features: np.ndarray
    cosines: np.ndarray
    labels: Labels


def examples_of(rows: Sequence[Row], encoder: FrozenEncoder, split: str) -> list[Example]:
    texts = dict.fromkeys(text for row in rows for text in (row.source, row.mt))
    ids = {text: encoder.split(text).ids for text in texts}
    fitting = {text for text, own in ids.items() if 2 < len(own) <= encoder.most_pieces}
    usable = [row for row in rows if {row.source, row.mt} <= fitting]
    if not usable:
        raise InputError(f"No {split} row has labels and two texts that fit the encoder.")
    if len(usable) < len(rows):
        report(f"Leaving out {len(rows) - len(usable)} empty or overlong {split} rows")
    encoder.fill(ids[text] for row in usable for text in (row.source, row.mt))
    encoded, shown = lru_cache(64)(encoder.encoded), track(usable, f"Comparing {split} row")
    return [example_of(row, encoded(row.source), encoded(row.mt)) for row in shown]


def example_of(row: Row, source: Encoded, mt: Encoded) -> Example:
    features, cosines = (values.astype(np.float16) for values in compare(source, mt)[:2])
    labels = labels_of(row, source.pieces, mt.pieces)
    return Example(row, source.pieces.ids, mt.pieces.ids, features, cosines, labels)


class Outputs(NamedTuple):
    pieces: Tensor
    """[pieces, OUTPUTS], of one example after another."""
    hter: Tensor


def forward(network: Network, examples: Sequence[Example], cache: StateCache) -> Outputs:
    """A text that several examples share is projected once."""
    device = network.is_mt.device
    texts = list(dict.fromkeys(ids for each in examples for ids in (each.source, each.mt)))
    starts = dict(zip(texts, np.cumsum([0, *map(len, texts)]).tolist(), strict=False))
    steps = [cache.stored(ids)[0] for ids in texts]
    padding = np.ones((-sum(map(len, texts)) % SHAPE_STEP, *steps[0].shape[1:]), np.int8)
    states = torch.from_numpy(np.concatenate([*steps, padding])).to(device).float()
    states *= states.shape[2] ** 0.5 / states.norm(dim=2, keepdim=True).clamp(min=1e-6)
    parts = token_batches([len(each.features) for each in examples], _PIECES_IN_A_PASS)
    batch, owners = _batch([[examples[i] for i in part] for part in parts], starts, device)
    logits, hters = network(network.project(states.flatten(1)), batch)
    order = np.concatenate(parts).argsort()
    return Outputs(logits[np.concatenate([owners[i] for i in order])], hters[order])


def _batch(
    parts: Sequence[Sequence[Example]], starts: dict[Ids, int], device: torch.device
) -> tuple[Batch, list[np.ndarray]]:
    """With the places in it of each example's pieces."""
    owners, size = places_of([[len(each.features) for each in part] for part in parts])
    places, is_mt = np.zeros(size, np.int64), np.zeros((size, 1), np.float32)
    features = np.zeros((size, parts[0][0].features.shape[1]), np.float32)
    for own, each in zip(owners, chain(*parts), strict=True):
        places[own] = [starts[ids] + i for ids in (each.source, each.mt) for i in range(len(ids))]
        features[own], is_mt[own[len(each.source) :]] = each.features, 1
    passes = [Pass(*(torch.from_numpy(x).to(device) for x in _padded(part))) for part in parts]
    tensors = [torch.from_numpy(x).to(device) for x in (places, features, is_mt)]
    return Batch(tensors[0], tensors[1], tensors[2], passes), owners


def places_of(passes: Iterable[Collection[int]]) -> tuple[list[np.ndarray], int]:
    """Where items of these lengths lie if each pass is padded to its longest, and the size."""
    owners, size = [], 0
    for lengths in passes:
        longest = max(lengths)
        for length in lengths:
            owners.append(size + np.arange(length))
            size += longest
    return owners, size + -size % SHAPE_STEP


def _padded(examples: Sequence[Example]) -> tuple[np.ndarray, ...]:
    count, longest = len(examples), max(len(each.features) for each in examples)
    aligned = np.zeros((count, longest, longest), np.float32)
    bias = np.full((count, HEADS, longest, longest), PADDING_BIAS, np.float32)
    sides = np.zeros((count, longest, 2), np.float32)
    for i, each in enumerate(examples):
        n, end = len(each.source), len(each.features)
        cosines = each.cosines.astype(np.float32)
        shares = softmax(SHARPNESS * cosines), softmax(SHARPNESS * cosines.T)
        aligned[i, :end, :end], bias[i, :, :end, :end] = alignment(*shares), leanings(cosines)
        sides[i, :n, 0] = sides[i, n:end, 1] = 1
    return aligned, bias, sides
