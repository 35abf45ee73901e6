"""The network that weighs a proposed change, and its task in the training loop."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from mtproof.lab.models.guard.config import GuardConfig
from mtproof.lab.models.guard.features import NUMBERS, PIECES, Features
from mtproof.lab.training.loop import Check

_PIECE_WIDTH = 8
_MOST_DEVIATIONS = 5


class Judge(nn.Module):
    """Gives the log of what a change is expected to gain over what it is expected to lose."""

    mean: Tensor
    deviation: Tensor

    def __init__(self, config: GuardConfig) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(NUMBERS))
        self.register_buffer("deviation", torch.ones(NUMBERS))
        self.pieces = nn.Embedding(config.known_pieces + 1, _PIECE_WIDTH)
        nn.init.normal_(self.pieces.weight, std=0.1)
        self.layers = nn.Sequential(
            nn.Linear(NUMBERS + PIECES * _PIECE_WIDTH, config.hidden),
            nn.GELU(),
            nn.Dropout(config.dropout),
            nn.Linear(config.hidden, config.hidden),
            nn.GELU(),
            nn.Dropout(config.dropout),
            nn.Linear(config.hidden, 1),
        )

    def standardize(self, features: Features) -> None:
        self.mean.copy_(torch.from_numpy(features.numbers.mean(0)))
        self.deviation.copy_(torch.from_numpy(features.numbers.std(0)).clamp(min=0.05))

    def forward(self, features: Features) -> Tensor:
        numbers, pieces = (torch.from_numpy(x).to(self.mean.device) for x in features)
        numbers = ((numbers - self.mean) / self.deviation).clip(-_MOST_DEVIATIONS, _MOST_DEVIATIONS)
        # Ids are in order of frequency, so the rare pieces share the last embedding.
        embedded = self.pieces(pieces.clamp(max=self.pieces.num_embeddings - 1)).flatten(1)
        odds: Tensor = self.layers(torch.cat([numbers, embedded], 1))
        return odds.squeeze(1)


class Examples(NamedTuple):
    features: Features
    gains: NDArray[np.float32]
    """Less the cost of an edit."""


class JudgingTask:
    def __init__(self, judge: Judge, training_set: Examples, dev: Examples) -> None:
        self.network = judge
        self.lengths = np.ones(len(training_set.gains), np.int64)
        self._training_set, self._dev = training_set, dev

    def loss(self, batch: list[int]) -> Tensor:
        features, gains = self._training_set
        return self._loss(Examples(features.select(batch), gains[batch]))

    def check(self) -> Check:
        loss = self._loss(self._dev).item()
        return Check(-loss, {"dev_loss": loss})

    def _loss(self, examples: Examples) -> Tensor:
        """Weighted by the size of the gain or loss, so that odds above even mean a net gain."""
        odds = self.network(examples.features)
        gains = torch.from_numpy(examples.gains).to(odds.device)
        return binary_cross_entropy_with_logits(odds, (gains > 0).float(), gains.abs())
