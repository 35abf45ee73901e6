"""The learned features of each MT word: sections 2.1 and 2.4 of the paper."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from mtproof.models.tagger.config import Config
from mtproof.nn.config import TransformerConfig
from mtproof.nn.transformer import Encoder
from mtproof.text.subwords import PAD


def context(queries: Tensor, states: Tensor, visible: Tensor) -> Tensor:
    """Unscaled dot-product attention. A query to which nothing is `visible` gets zeros."""
    logits = (queries @ states.mT).float()  # [batch, queries, states]
    weights = logits.masked_fill(~visible, torch.finfo(logits.dtype).min).softmax(2) * visible
    return weights.to(states.dtype) @ states


class _BiLstm(nn.Module):
    def __init__(self, config: Config, vocabulary: int) -> None:
        super().__init__()
        self.embed_tokens = nn.Embedding(vocabulary, config.width, PAD)
        nn.init.normal_(self.embed_tokens.weight, std=config.width**-0.5)
        self.dropout = nn.Dropout(config.dropout)
        self.lstm = nn.LSTM(config.width, config.hidden, batch_first=True, bidirectional=True)

    def forward(self, ids: Tensor) -> Tensor:
        embedded, lengths = self.dropout(self.embed_tokens(ids)), (ids != PAD).sum(1).cpu()
        packed = pack_padded_sequence(embedded, lengths, True, enforce_sorted=False)
        with torch.autocast(ids.device.type, enabled=False):  # cuDNN would use float16.
            return pad_packed_sequence(self.lstm(packed)[0], batch_first=True)[0]


class RnnFeatures(nn.Module):
    """The word's state, its context in the source, and its context in the other MT words."""

    def __init__(self, config: Config, source_size: int, target_size: int) -> None:
        super().__init__()
        self.source, self.target = _BiLstm(config, source_size), _BiLstm(config, target_size)
        self.width = 3 * 2 * config.hidden

    def forward(self, source: Tensor, mt: Tensor) -> Tensor:
        states = self.target(mt)
        others = ~torch.eye(mt.size(1), dtype=torch.bool, device=mt.device)
        in_source = context(states, self.source(source), (source != PAD).unsqueeze(1))
        in_mt = context(states, states, (mt != PAD).unsqueeze(1) & others)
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
        self.source, self.target = Encoder(shape, source_size), Encoder(shape, target_size)
        self.width = 2 * config.width

    def forward(self, source: Tensor, mt: Tensor) -> Tensor:
        states = self.target(mt).states
        in_source = context(states, self.source(source).states, (source != PAD).unsqueeze(1))
        return torch.cat([states, in_source], 2)
