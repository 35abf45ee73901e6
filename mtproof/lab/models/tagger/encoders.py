"""The learned features of each MT word: sections 2.1 and 2.4 of the paper."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from mtproof.lab.models.tagger.config import Config
from mtproof.lab.networks.config import TransformerConfig
from mtproof.lab.networks.lstm import both_ways
from mtproof.lab.networks.transformer import Encoder as TransformerEncoder
from mtproof.lab.words.subwords import PAD


def context(queries: Tensor, states: Tensor, visible: Tensor) -> Tensor:
    """Unscaled dot-product attention. A query to which nothing is `visible` gets zeros."""
    logits = (queries @ states.mT).float()  # [batch, queries, states]
    weights = logits.masked_fill(~visible, torch.finfo(logits.dtype).min).softmax(2) * visible
    return weights.to(states.dtype) @ states


class _Attention(nn.Module):
    """The paper's, or that of its authors' code."""

    def __init__(self, config: Config, width: int) -> None:
        super().__init__()
        scaled = config.attention == "scaled"
        self._scale = width**-0.5 if scaled else 1.0
        self.projection = nn.Linear(width, width) if scaled else nn.Identity()

    def forward(self, queries: Tensor, states: Tensor, visible: Tensor) -> Tensor:
        output: Tensor = self.projection(context(queries * self._scale, states, visible))
        return output


class _BiLstm(nn.Module):
    def __init__(self, config: Config, vocabulary: int) -> None:
        super().__init__()
        self.embed_tokens = nn.Embedding(vocabulary, config.width, PAD)
        nn.init.normal_(self.embed_tokens.weight, std=config.width**-0.5)
        self.dropout = nn.Dropout(config.dropout)
        self.forwards = nn.LSTM(config.width, config.hidden, batch_first=True)
        self.backwards = nn.LSTM(config.width, config.hidden, batch_first=True)

    def forward(self, ids: Tensor) -> Tensor:
        embedded = self.dropout(self.embed_tokens(ids))
        return both_ways(self.forwards, self.backwards, embedded, (ids != PAD).sum(1))


class RnnFeatures(nn.Module):
    """The word's state, its context in the source, and its context in the other MT words."""

    def __init__(self, config: Config, source_size: int, target_size: int) -> None:
        super().__init__()
        self.source, self.target = _BiLstm(config, source_size), _BiLstm(config, target_size)
        self.attention = _Attention(config, 2 * config.hidden)
        self.width = 3 * 2 * config.hidden

    def forward(self, source: Tensor, mt: Tensor) -> Tensor:
        states = self.target(mt)
        others = ~torch.eye(mt.size(1), dtype=torch.bool, device=mt.device)
        in_source = self.attention(states, self.source(source), (source != PAD).unsqueeze(1))
        in_mt = self.attention(states, states, (mt != PAD).unsqueeze(1) & others)
        return torch.cat([states, in_source, in_mt], 2)


class TransformerFeatures(nn.Module):
    """The word's state, and its context in the source."""

    def __init__(self, config: Config, source_size: int, target_size: int) -> None:
        super().__init__()
        shape = TransformerConfig(
            encoder_layers=config.layers,
            width=config.width,
            feed_forward=config.feed_forward,
            heads=config.heads,
            dropout=config.transformer_dropout,
            pre_norm=True,
        )
        self.source = TransformerEncoder(shape, source_size)
        self.target = TransformerEncoder(shape, target_size)
        self.attention = _Attention(config, config.width)
        self.width = 2 * config.width

    def forward(self, source: Tensor, mt: Tensor) -> Tensor:
        states = self.target(mt).states
        in_source = self.attention(states, self.source(source).states, (source != PAD).unsqueeze(1))
        return torch.cat([states, in_source], 2)


Encoder = RnnFeatures | TransformerFeatures


def new_encoder(config: Config, vocabulary_sizes: Sequence[int]) -> Encoder:
    kind = RnnFeatures if config.encoder == "rnn" else TransformerFeatures
    return kind(config, *vocabulary_sizes)
