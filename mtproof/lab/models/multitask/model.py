"""Predicting with a multitask model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import ClassVar, Self

import torch
from torch import Tensor

from mtproof.corpus.segment import Segment
from mtproof.engine.model import Estimate
from mtproof.lab.models.levels import LEVELS, Probabilities, Thresholds, unpadded
from mtproof.lab.models.multitask import saved
from mtproof.lab.models.multitask.exports import fast_encoder
from mtproof.lab.models.multitask.heads import Heads
from mtproof.lab.models.multitask.inputs import Example, Reader
from mtproof.lab.networks.pretrained import PretrainedEncoder
from mtproof.lab.networks.tensors import best_device
from mtproof.lab.training.batching import map_batches, token_batches
from mtproof.results.calibration import Precision
from mtproof.results.result import Level
from mtproof.text.languages import LanguagePair, parse_pair

Encode = Callable[[Sequence[Example]], Tensor]
BATCH_TOKENS = {"cpu": 1024, "cuda": 8192}


def encode_exactly(encoder: PretrainedEncoder, examples: Sequence[Example]) -> Tensor:
    return encoder.forward(encoder.frozen([x.for_encoder for x in examples]))


@torch.no_grad()
def probabilities(encode: Encode, heads: Heads, examples: Sequence[Example]) -> list[Probabilities]:
    def of_batch(batch: list[Example]) -> list[Probabilities]:
        lengths = [(len(x.source.spans), len(x.mt.spans)) for x in batch]
        return unpadded(heads.forward(encode(batch), batch)[:4], lengths)

    tokens = BATCH_TOKENS.get(heads.edges.device.type, BATCH_TOKENS["cpu"])
    return map_batches(of_batch, examples, token_batches([len(x.ids) for x in examples], tokens))


@dataclass(frozen=True)
class Multitask:
    description: saved.Description
    read: Reader
    encode: Encode
    heads: Heads
    thresholds: Thresholds
    precision: str = "float32"
    levels: ClassVar[tuple[Level, ...]] = LEVELS

    @property
    def pairs(self) -> list[LanguagePair]:
        return list(map(parse_pair, self.description.pairs))

    @property
    def pair(self) -> LanguagePair:
        return self.pairs[0]

    def for_pair(self, pair: LanguagePair) -> Self:
        return replace(self, thresholds=self.description.pairs.get(str(pair), self.thresholds))

    def fits(self, segment: Segment) -> bool:
        most = self.description.max_pieces
        # Counting words first saves tokenising a whole document again for each of its halves.
        few_words = len(segment.source.split()) + len(segment.mt.split()) <= 2 * most
        return few_words and len(self.read(segment).ids) <= most

    def predict(self, segments: Sequence[Segment]) -> list[Estimate]:
        found = probabilities(self.encode, self.heads, list(map(self.read, segments)))
        return [own.estimate(self.thresholds) for own in found]


def load(folder: Path) -> Multitask:
    """On a CPU, the encoder runs in 8 bits."""
    return load_in(folder, "int8" if best_device().type == "cpu" else "float32")


def load_in(folder: Path, precision: Precision) -> Multitask:
    if precision == "float32":
        return load_exact(folder)
    description = saved.read_description(folder)
    read, fast = fast_encoder(folder, description)

    def encode(examples: Sequence[Example]) -> Tensor:
        return fast([x.ids for x in examples], [x.types for x in examples])

    heads = saved.load_heads(folder, description)
    return Multitask(description, read, encode, heads, description.thresholds, "int8")


def load_exact(folder: Path) -> Multitask:
    description = saved.read_description(folder)
    encoder = saved.load_encoder(folder, description, description.config).to(best_device()).eval()
    encode, heads = partial(encode_exactly, encoder), saved.load_heads(folder, description)
    return Multitask(description, Reader.of(encoder), encode, heads, description.thresholds)
