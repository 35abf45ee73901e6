"""Rows made ready for the network: compared once, then batched as often as needed."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from mtproof.engine.meaning.comparison import HEADS, compare, relations
from mtproof.engine.meaning.encoder import Ids
from mtproof.lab.judged.row import Row
from mtproof.lab.models.meaning.frozen import FrozenEncoder
from mtproof.lab.models.meaning.labels import Labels, labels_of
from mtproof.lab.models.meaning.network import Batch, Network
from mtproof.lab.models.meaning.states import StateCache
from mtproof.lab.training.batching import token_batches
from mtproof.support.errors import InputError
from mtproof.support.progress import report, track

_PIECES_IN_A_PASS = 800
_PADDING_BIAS = -60.0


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
    encoded, examples = lru_cache(64)(encoder.encoded), []
    for row in track(usable, f"Comparing the sides of {split} row"):
        source, mt = encoded(row.source), encoded(row.mt)
        features, cosines = (values.astype(np.float16) for values in compare(source, mt))
        labels = labels_of(row, source.pieces, mt.pieces)
        examples.append(Example(row, source.pieces.ids, mt.pieces.ids, features, cosines, labels))
    return examples


class Outputs(NamedTuple):
    pieces: Tensor
    """[pieces, OUTPUTS], of one example after another."""
    hter: Tensor


def forward(network: Network, examples: Sequence[Example], cache: StateCache) -> Outputs:
    """A text that several examples share is projected once."""
    device = network.is_mt.device
    texts = list(dict.fromkeys(ids for each in examples for ids in (each.source, each.mt)))
    starts = dict(zip(texts, np.cumsum([0, *map(len, texts)]).tolist(), strict=False))
    steps = np.concatenate([cache.stored(ids)[0] for ids in texts])
    states = torch.from_numpy(steps).to(device).float()
    states *= states.shape[2] ** 0.5 / states.norm(dim=2, keepdim=True).clamp(min=1e-6)
    projected = network.project(states.flatten(1))
    lengths = np.array([len(each.features) for each in examples])
    ends, pieces, hters, places, order = lengths.cumsum(), [], [], [], []
    for part in token_batches(lengths, _PIECES_IN_A_PASS):
        batch = Batch(*(x.to(device) for x in _padded([examples[i] for i in part], starts)))
        logits, hter = network(projected, batch)
        pieces.append(logits[batch.sides.sum(2) > 0])
        hters.append(hter)
        places += [np.arange(ends[i] - lengths[i], ends[i]) for i in part]
        order += part
    return Outputs(
        torch.cat(pieces)[np.concatenate(places).argsort()], torch.cat(hters)[np.argsort(order)]
    )


def _padded(examples: Sequence[Example], starts: dict[Ids, int]) -> Iterator[Tensor]:
    count, longest = len(examples), max(len(each.features) for each in examples)
    places = np.zeros((count, longest), np.int64)
    features = np.zeros((count, longest, examples[0].features.shape[1]), np.float32)
    alignment = np.zeros((count, longest, longest), np.float32)
    bias = np.full((count, HEADS, longest, longest), _PADDING_BIAS, np.float32)
    sides = np.zeros((count, longest, 2), np.float32)
    for i, each in enumerate(examples):
        n, end = len(each.source), len(each.features)
        places[i, :n] = starts[each.source] + np.arange(n)
        places[i, n:end] = starts[each.mt] + np.arange(end - n)
        features[i, :end] = each.features
        cosines = each.cosines.astype(np.float32)
        alignment[i, :end, :end], bias[i, :, :end, :end] = relations(cosines)
        sides[i, :n, 0] = sides[i, n:end, 1] = 1
    return map(torch.from_numpy, (places, features, alignment, bias, sides))
