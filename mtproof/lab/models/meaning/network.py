"""The network that is trained. mtproof.engine.meaning.network runs the same weights in numpy."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

from mtproof.engine.meaning.comparison import HEADS
from mtproof.engine.meaning.network import ALARM, COST, OUTPUTS, SEVERITY


class Batch(NamedTuple):
    """Each tensor starts with [segments, pieces], apart from `bias`, which has heads between."""

    places: Tensor
    """Of each piece among the projected states."""
    features: Tensor
    alignment: Tensor
    bias: Tensor
    sides: Tensor
    """Whether a piece is the source's, and whether it is the translation's. Padding is neither."""


def _feed(width: int) -> nn.Module:
    layers = nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
    return nn.Sequential(nn.LayerNorm(width), *layers)


class _Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.before, self.norm = _feed(width), nn.LayerNorm(width)
        self.mix, self.out = nn.Linear(width, 3 * width), nn.Linear(width, width)

    def forward(self, x: Tensor, bias: Tensor) -> Tensor:
        x = x + self.before(x)
        mixed = self.mix(self.norm(x)).unflatten(-1, (3, HEADS, -1))
        query, key, value = mixed.permute(2, 0, 3, 1, 4)
        heard = scaled_dot_product_attention(query, key, value, bias)
        result: Tensor = x + self.out(heard.transpose(1, 2).flatten(2))
        return result


class Network(nn.Module):
    feature_means: Tensor
    feature_spreads: Tensor

    def __init__(self, states: int, features: int, width: int, blocks: int, dropout: float) -> None:
        super().__init__()
        self.register_buffer("feature_means", torch.zeros(features))
        self.register_buffer("feature_spreads", torch.ones(features))
        self.project, self.drop = nn.Linear(states, width), nn.Dropout(dropout)
        self.join, self.describe = nn.Linear(4 * width, width), nn.Linear(features, width)
        self.is_mt = nn.Parameter(0.3 * torch.randn(width))
        self.blocks = nn.ModuleList(_Block(width) for _ in range(blocks))
        self.last, self.norm = _feed(width), nn.LayerNorm(width)
        self.pieces = nn.Linear(width, OUTPUTS)
        self.pool, self.hter = nn.Linear(2 * width, width), nn.Linear(width, 1)
        with torch.no_grad():  # Errors are rare.
            self.pieces.bias[[COST, ALARM, SEVERITY.start]] = torch.tensor([-3.5, -4.0, 3.0])

    def forward(self, projected: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        """Logits [segments, pieces, OUTPUTS], and HTER [segments]."""
        own = nn.functional.embedding(batch.places, projected)
        other = batch.alignment @ own
        features = (batch.features - self.feature_means) / self.feature_spreads
        x = self.join(torch.cat([own, other, (own - other).abs(), own * other], dim=2))
        x = self.drop(x) + self.describe(features) + batch.sides[..., 1:] * self.is_mt
        for block in self.blocks:
            x = block(x, batch.bias)
        x = self.norm(x + self.last(x))
        means = (batch.sides / batch.sides.sum(1, keepdim=True)).transpose(1, 2) @ x
        return self.pieces(x), self.hter(self.pool(means.flatten(1)).relu()).sigmoid()[:, 0]
