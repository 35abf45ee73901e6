"""The network that is trained. mtproof.engine.meaning.network runs the same weights."""

from collections.abc import Mapping
from typing import NamedTuple

import torch
from torch import Tensor, nn

from mtproof.engine.meaning.checkpoint import Floats
from mtproof.engine.meaning.comparison import HEADS
from mtproof.engine.meaning.network import ALARM, COST, OUTPUTS, SEVERITY
from mtproof.lab.networks.tensors import attend


class Pass(NamedTuple):
    """Segments of like lengths, padded to one."""

    alignment: Tensor
    """[segments, pieces, pieces]"""
    bias: Tensor
    """[segments, HEADS, pieces, pieces]"""
    sides: Tensor
    """[segments, pieces, 2]: whether a piece is the source's, or the translation's."""


class Batch(NamedTuple):
    """The pieces of one pass after another, then more padding. Large products are faster."""

    places: Tensor
    """Of each piece among the projected states."""
    features: Tensor
    is_mt: Tensor
    passes: list[Pass]

    def split(self, x: Tensor) -> list[tuple[Tensor, Pass]]:
        """[all pieces, width] to each pass's [segments, pieces, width]."""
        shapes = [each.sides.shape[:2] for each in self.passes]
        sizes = [shape.numel() for shape in shapes]
        parts = x.split([*sizes, len(x) - sum(sizes)])
        return [(parts[i].unflatten(0, shapes[i]), each) for i, each in enumerate(self.passes)]

    def join(self, parts: list[Tensor]) -> Tensor:
        parts = [part.flatten(0, 1) for part in parts]
        padding = parts[0].new_zeros(len(self.places) - sum(map(len, parts)), parts[0].shape[1])
        return torch.cat([*parts, padding])


def _feed(width: int) -> nn.Module:
    layers = nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
    return nn.Sequential(nn.LayerNorm(width), *layers)


class _Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.before, self.norm = _feed(width), nn.LayerNorm(width)
        self.mix, self.out = nn.Linear(width, 3 * width), nn.Linear(width, width)

    def forward(self, x: Tensor, batch: Batch) -> Tensor:
        x, heard = x + self.before(x), []
        for mixed, own in batch.split(self.mix(self.norm(x))):
            query, key, value = mixed.unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
            heard.append(attend(query, key, value, own.bias).transpose(1, 2).flatten(2))
        result: Tensor = x + self.out(batch.join(heard))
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
        """Logits [all pieces, OUTPUTS], and HTER [segments]."""
        own = nn.functional.embedding(batch.places, projected)
        with torch.autocast(own.device.type, enabled=False):
            other = batch.join([each.alignment @ x for x, each in batch.split(own.float())])
        other = other.to(own.dtype)
        features = (batch.features - self.feature_means) / self.feature_spreads
        x = self.join(torch.cat([own, other, (own - other).abs(), own * other], dim=1))
        x = self.drop(x) + self.describe(features) + (batch.is_mt * self.is_mt).to(x.dtype)
        for block in self.blocks:
            x = block(x, batch)
        x = self.norm((x + self.last(x)).float())
        with torch.autocast(x.device.type, enabled=False):
            means = [
                (each.sides / each.sides.sum(1, keepdim=True)).transpose(1, 2) @ part
                for part, each in batch.split(x)
            ]
            pooled = self.pool(torch.cat(means).flatten(1)).relu()
            return self.pieces(x), self.hter(pooled).sigmoid()[:, 0]


def saved_network(weights: Mapping[str, Floats], dropout: float) -> Network:
    width, states = weights["project.weight"].shape
    blocks = sum(name.endswith(".mix.weight") for name in weights)
    network = Network(states, len(weights["feature_means"]), width, blocks, dropout)
    network.load_state_dict({name: torch.tensor(weights[name]) for name in network.state_dict()})
    return network
