"""Pretraining the Transformer on parallel text."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from mtproof.lab.corpora.token_ids import TokenIds
from mtproof.lab.models.translator.config import PretrainConfig
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.vocabulary import Vocabulary
from mtproof.lab.networks.cross_entropy import cross_entropy
from mtproof.lab.networks.tensors import best_device, padded
from mtproof.lab.networks.transformer import Transformer
from mtproof.lab.training.batching import token_batches
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.lab.training.loop import Check, train
from mtproof.lab.words.subwords import EOS, PAD
from mtproof.support.errors import InputError

IdPair = tuple[list[int], list[int]]


def translation_loss(network: Transformer, pairs: Sequence[IdPair], smoothing: float) -> Tensor:
    """The mean cross-entropy of a target piece, the final EOS included."""
    device = next(network.parameters()).device
    sources = padded([[*source, EOS] for source, _ in pairs], PAD, device)
    previous = padded([[EOS, *target] for _, target in pairs], PAD, device)
    expected = padded([[*target, EOS] for _, target in pairs], PAD, device)
    states, weight = network.unpadded(sources, previous), network.decoder.output_weight
    return cross_entropy(states, weight, expected[expected != PAD], smoothing)


class ParallelIds:
    """One split of the parallel text, as the `bpe` stage wrote it. It stays on disk."""

    def __init__(self, folder: Path, split: str, max_pairs: int | None = None) -> None:
        """With `max_pairs`, an evenly spaced choice of the rows, so that each corpus has some."""
        self._sides = [TokenIds(folder / f"{split}.{side}") for side in ("source", "target")]
        lengths = np.maximum(*(side.lengths for side in self._sides)) + 1
        kept = min(max_pairs or len(lengths), len(lengths))
        self.rows = np.arange(kept) * len(lengths) // max(kept, 1)
        self.lengths = lengths[self.rows]

    def pairs(self, batch: Sequence[int]) -> list[IdPair]:
        source, target = self._sides
        return [(source[row], target[row]) for row in self.rows[list(batch)].tolist()]

    def side(self, index: int) -> Iterator[list[int]]:
        """Every source for 0, and every target for 1."""
        return (self._sides[index][row] for row in map(int, self.rows))

    def target_pieces(self, batch: Sequence[int]) -> int:
        """With each EOS."""
        return int(self._sides[1].lengths[self.rows[list(batch)]].sum()) + len(batch)

    def share(self, part: Sequence[int], batch: Sequence[int]) -> float:
        return self.target_pieces(part) / self.target_pieces(batch)


def mean_piece_loss(
    split: ParallelIds, batch_tokens: int, loss: Callable[[list[IdPair]], Tensor]
) -> float:
    total, pieces = 0.0, 0
    for batch in token_batches(split.lengths, batch_tokens):
        count = split.target_pieces(batch)
        total += loss(split.pairs(batch)).item() * count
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

    def loss_of_part(self, part: list[int], batch: list[int]) -> Tensor:
        return self.loss(part) * self._training_set.share(part, batch)

    def check(self) -> Check:
        tokens = self.config.training.tokens_at_once
        loss = mean_piece_loss(self._dev, tokens, lambda x: translation_loss(self.network, x, 0.0))
        return Check(-loss, {"dev_loss": loss})


def pretrain(
    config: PretrainConfig, folder: Path, checkpoint: Checkpoint | None = None
) -> tuple[Translator, dict[str, Any]]:
    """Train on the vocabulary and token ids in `folder`. Returns the model and its run's record."""
    if config.engine != "mtproof":
        raise InputError(
            "This project's stages predate `engine`. Make a new one with `mtproof init`."
        )
    torch.manual_seed(config.training.seed)
    model = Translator(config, Vocabulary.load(folder))
    model.network.to(best_device())
    training_set = ParallelIds(folder, "train", config.max_pairs)
    task = TranslationTask(model, training_set, ParallelIds(folder, "dev"))
    return model, train(task, config.training, checkpoint)
