"""Predicting with a multitask model."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple, Self, get_args

import torch
from torch import Tensor

from mtproof.corpus.segment import Segment
from mtproof.models.estimator import Estimate, Judgement, Level
from mtproof.models.multitask import saved
from mtproof.models.multitask.exports import fast_encoder
from mtproof.models.multitask.heads import Heads
from mtproof.models.multitask.inputs import Example, Reader
from mtproof.nn.pretrained import PretrainedEncoder
from mtproof.nn.tensors import best_device
from mtproof.text.languages import LanguagePair, parse_pair
from mtproof.training.batching import map_batches, token_batches

Encode = Callable[[Sequence[Example]], Tensor]
BATCH_TOKENS = {"cpu": 1024, "cuda": 8192}
_REMEMBERED_SEGMENTS = 20_000


class Probabilities(NamedTuple):
    hter: float
    words: list[float]
    gaps: list[float]
    source: list[float]


def encode_exactly(encoder: PretrainedEncoder, examples: Sequence[Example]) -> Tensor:
    return encoder.forward(encoder.frozen([x.for_encoder for x in examples]))


@torch.no_grad()
def probabilities(encode: Encode, heads: Heads, examples: Sequence[Example]) -> list[Probabilities]:
    def of_batch(batch: list[Example]) -> list[Probabilities]:
        hter, *logits, _ = heads.forward(encode(batch), batch)
        rows = zip(batch, hter.tolist(), *(x.sigmoid().tolist() for x in logits), strict=True)
        return [
            Probabilities(
                score,
                words[: len(x.mt.spans)],
                gaps[: len(x.mt.spans) + 1],
                source[: len(x.source.spans)],
            )
            for x, score, words, gaps, source in rows
        ]

    tokens = BATCH_TOKENS.get(heads.edges.device.type, BATCH_TOKENS["cpu"])
    return map_batches(of_batch, examples, token_batches([len(x.ids) for x in examples], tokens))


@dataclass(frozen=True)
class Multitask:
    description: saved.Description
    read: Reader
    encode: Encode
    heads: Heads
    thresholds: saved.Thresholds
    levels: ClassVar[tuple[Level, ...]] = get_args(Level)
    _recent: OrderedDict[tuple[str, str], Probabilities] = field(default_factory=OrderedDict)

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
        keys, recent = [(x.source, x.mt) for x in segments], self._recent
        new = {key: x for key, x in zip(keys, segments, strict=True) if key not in recent}
        found = probabilities(self.encode, self.heads, list(map(self.read, new.values())))
        recent.update(zip(new, found, strict=True))
        estimates = [self._estimate(recent[key]) for key in keys]
        for key in keys:
            recent.move_to_end(key)
        while len(recent) > _REMEMBERED_SEGMENTS:
            recent.popitem(last=False)
        return estimates

    def _estimate(self, found: Probabilities) -> Estimate:
        levels = (
            [Judgement(p, p >= self.thresholds[level]) for p in getattr(found, level)]
            for level in self.levels
        )
        return Estimate(found.hter, *levels)


def load(folder: Path) -> Multitask:
    """On a CPU, the encoder runs in 8 bits."""
    if best_device().type != "cpu":
        return load_exact(folder)
    description = saved.read_description(folder)
    read, fast = fast_encoder(folder, description)

    def encode(examples: Sequence[Example]) -> Tensor:
        return fast([x.ids for x in examples], [x.types for x in examples])

    heads = saved.load_heads(folder, description)
    return Multitask(description, read, encode, heads, description.thresholds)


def load_exact(folder: Path) -> Multitask:
    description = saved.read_description(folder)
    encoder = saved.load_encoder(folder, description, description.config).to(best_device()).eval()
    encode, heads = partial(encode_exactly, encoder), saved.load_heads(folder, description)
    return Multitask(description, Reader.of(encoder), encode, heads, description.thresholds)
