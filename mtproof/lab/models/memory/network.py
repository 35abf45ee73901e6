"""From each word's remembered features to all four levels."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from mtproof.lab.models.memory.config import Config
from mtproof.lab.models.memory.counts import Table
from mtproof.lab.models.memory.inputs import FEATURES, Example
from mtproof.lab.networks.tensors import masked_mean


class _Side(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self.embed = nn.Sequential(
            nn.Linear(FEATURES, 2 * config.hidden), nn.GELU(), nn.Dropout(config.dropout)
        )
        self.rnn = nn.GRU(4 * config.hidden, config.hidden, batch_first=True, bidirectional=True)
        self.bad = nn.Linear(2 * config.hidden, 1)

    def embedded(self, rows: Sequence[Table]) -> Tensor:
        table = nn.utils.rnn.pad_sequence(list(map(torch.from_numpy, rows)), batch_first=True)
        states: Tensor = self.embed(table.to(self.bad.weight))
        return states

    def forward(self, own: Tensor, linked: Tensor, lengths: list[int]) -> Tensor:
        """[batch, words, 2 * hidden], with zeros past each row's end."""
        packed = nn.utils.rnn.pack_padded_sequence(
            torch.cat([own, linked], 2), lengths, batch_first=True, enforce_sorted=False
        )
        states, _ = nn.utils.rnn.pad_packed_sequence(self.rnn(packed)[0], batch_first=True)
        return (states + own) * _mask(lengths, own).unsqueeze(2)


class Network(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        width = 2 * config.hidden
        self.source, self.mt = _Side(config), _Side(config)
        self.gap = nn.Sequential(nn.Linear(2 * width, width), nn.GELU(), nn.Linear(width, 1))
        self.sentence = nn.Linear(2 * width, 1)

    def forward(self, examples: Sequence[Example]) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """HTER, and the logits of words, gaps and source words."""
        source = self.source.embedded([x.source for x in examples])
        mt = self.mt.embedded([x.mt for x in examples])
        places = [(row, i, j) for row, x in enumerate(examples) for i, j in x.links]
        links = mt.new_zeros(len(examples), source.size(1), mt.size(1))
        links[torch.tensor(places, dtype=torch.long).reshape(-1, 3).unbind(1)] = 1
        source_lengths, mt_lengths = ([len(x[side]) for x in examples] for side in (0, 1))
        source, mt = (
            self.source(source, functional.normalize(links, 1, 2) @ mt, source_lengths),
            self.mt(mt, links.transpose(1, 2) @ source, mt_lengths),
        )
        around = torch.cat([functional.pad(mt, (0, 0, *ends)) for ends in ((1, 0), (0, 1))], 2)
        words, gaps = self.mt.bad(mt) - 1, self.gap(around) - 3  # Most are OK.
        mask = _mask(mt_lengths, mt)
        pooled = masked_mean(mt, mask), masked_mean(source, _mask(source_lengths, mt))
        share = masked_mean(words.sigmoid(), mask)
        hter = (share.logit(1e-4) + self.sentence(torch.cat(pooled, 1))).sigmoid()
        return hter[:, 0], words[..., 0], gaps[..., 0], self.source.bad(source)[..., 0] - 1


def _mask(lengths: list[int], like: Tensor) -> Tensor:
    return torch.arange(max(lengths), device=like.device) < like.new_tensor(lengths).unsqueeze(1)
