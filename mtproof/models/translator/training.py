"""Pretraining the Transformer on parallel text."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from mtproof.corpus.token_ids import TokenIds
from mtproof.models.translator.config import PretrainConfig
from mtproof.models.translator.model import Translator
from mtproof.models.vocabulary import Vocabulary
from mtproof.nn.cross_entropy import cross_entropy
from mtproof.nn.tensors import best_device, padded
from mtproof.nn.transformer import Transformer
from mtproof.text.subwords import EOS, PAD
from mtproof.training.batching import token_batches
from mtproof.training.checkpoint import Checkpoint
from mtproof.training.loop import Check, train

IdPair = tuple[list[int], list[int]]


def translation_loss(network: Transformer, pairs: Sequence[IdPair], smoothing: float) -> Tensor:
    """The mean cross-entropy of a target piece, the final EOS included."""
    device = next(network.parameters()).device
    sources = padded([[*source, EOS] for source, _ in pairs], PAD, device)
    previous = padded([[EOS, *target] for _, target in pairs], PAD, device)
    expected = padded([[*target, EOS] for _, target in pairs], PAD, device)
    states, real = network(sources, previous), expected != PAD
    return cross_entropy(states[real], network.decoder.output_weight, expected[real], smoothing)


class ParallelIds:
    """One split of the parallel text, as the `bpe` stage wrote it."""

    def __init__(self, folder: Path, split: str) -> None:
        self._sides = [TokenIds(folder / f"{split}.{side}") for side in ("source", "target")]
        self.lengths = np.maximum(*(side.lengths for side in self._sides)) + 1

    def pairs(self, batch: Sequence[int]) -> list[IdPair]:
        source, target = self._sides
        return [(source[index], target[index]) for index in batch]


def mean_piece_loss(
    split: ParallelIds, batch_tokens: int, loss: Callable[[list[IdPair]], Tensor]
) -> float:
    total, pieces = 0.0, 0
    for batch in token_batches(split.lengths, batch_tokens):
        pairs = split.pairs(batch)
        count = sum(len(target) + 1 for _, target in pairs)
        total += loss(pairs).item() * count
        pieces += count
    return total / pieces


class TranslationTask:
    def __init__(self, model: Translator, training_set: ParallelIds, dev: ParallelIds) -> None:
        self.config = model.config
        self.network = model.network
        self.lengths = training_set.lengths
        self._training_set = training_set
        self._dev = dev

    def loss(self, batch: list[int]) -> Tensor:
        pairs = self._training_set.pairs(batch)
        return translation_loss(self.network, pairs, self.config.label_smoothing)

    def check(self) -> Check:
        tokens = self.config.training.batch_tokens
        loss = mean_piece_loss(self._dev, tokens, lambda x: translation_loss(self.network, x, 0.0))
        return Check(-loss, {"dev_loss": loss})


def pretrain(
    config: PretrainConfig, folder: Path, checkpoint: Checkpoint | None = None
) -> tuple[Translator, dict[str, Any]]:
    """Train on the vocabulary and token ids in `folder`. Returns the model and its run's record."""
    torch.manual_seed(config.training.seed)
    model = Translator(config, Vocabulary.load(folder))
    model.network.to(best_device())
    task = TranslationTask(model, ParallelIds(folder, "train"), ParallelIds(folder, "dev"))
    return model, train(task, config.training, checkpoint)
