"""Frozen BERT's outputs for the first and last piece of each MT word, and their cache."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from mtproof.corpus.segment import Segment
from mtproof.lab.models.tagger.config import BertFeaturesConfig
from mtproof.lab.networks.pretrained import EncoderInput, PretrainedEncoder
from mtproof.lab.networks.tensors import best_device, mixed_precision
from mtproof.lab.training.batching import token_batches
from mtproof.support.output import staged, write_json
from mtproof.support.progress import track
from mtproof.text.languages import LanguagePair

Features = NDArray[np.floating]
"""[words, twice BERT's width]"""
_BATCH_TOKENS = 2048
_CONFIG = "config.json"


def bert_input(bert: PretrainedEncoder, segment: Segment, pair: LanguagePair) -> EncoderInput:
    return bert.prepare(segment.source.split(), segment.mt.split(), pair)


def compute_features(
    bert: PretrainedEncoder, inputs: Sequence[EncoderInput]
) -> Iterator[tuple[int, Features]]:
    """Each input's index and features, by length. A word that BERT's tokeniser drops gets zeros."""
    for batch in token_batches([len(x.ids) for x in inputs], _BATCH_TOKENS):
        with torch.no_grad():
            outputs = bert(bert.frozen([inputs[index] for index in batch]))
        for index, pieces in zip(batch, outputs.float().cpu().numpy(), strict=True):
            starts, ends = np.array(inputs[index].mt_spans).T
            yield index, np.hstack([pieces[starts], pieces[ends - 1]]) * (ends > starts)[:, None]


def write_cache(
    config: BertFeaturesConfig,
    pair: LanguagePair,
    splits: Mapping[str, Sequence[Segment]],
    folder: Path,
) -> None:
    """A row for every MT word: zeros in a segment past BERT's window, which is not trained on."""
    device = best_device()
    bert = PretrainedEncoder.download(config).to(device).eval()
    with staged(folder) as partial, mixed_precision(device, config.mixed_precision):
        write_json(partial / _CONFIG, config.model_dump())
        for split, segments in splits.items():
            starts = _starts(segments)
            shape = starts[-1], 2 * bert.width
            table = np.lib.format.open_memmap(partial / f"{split}.npy", "w+", np.float16, shape)
            prepared = zip(starts, (bert_input(bert, x, pair) for x in segments), strict=False)
            usable = [(at, x) for at, x in prepared if x.mt_spans and len(x.ids) <= bert.max_pieces]
            computed = compute_features(bert, [x for _, x in usable])
            for index, features in track(computed, f"BERT features for {split}", len(usable)):
                start = usable[index][0]
                table[start : start + len(features)] = features
            table.flush()


def cached_config(folder: Path) -> BertFeaturesConfig:
    return BertFeaturesConfig(**json.loads((folder / _CONFIG).read_bytes()))


def read_cache(folder: Path, split: str, segments: Sequence[Segment]) -> list[Features]:
    """Views of a memory-mapped file."""
    return np.split(np.load(folder / f"{split}.npy", mmap_mode="r"), _starts(segments)[1:-1])


def _starts(segments: Sequence[Segment]) -> list[int]:
    return list(accumulate((len(x.mt.split()) for x in segments), initial=0))
