"""From the encoder's states to HTER, and to logits for words, gaps and source words."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from mtproof.lab.models.multitask.inputs import FACTS, Example, Side
from mtproof.lab.networks.tensors import masked_mean, span_means


class Output(NamedTuple):
    hter: Tensor
    """[batch], from 0 to 1"""
    words: Tensor
    """[batch, words] logits of BAD. Likewise `gaps`, with one more, and `source`."""
    gaps: Tensor
    source: Tensor
    links: Tensor
    """[batch, source words, MT words]: the mean log-probability that each attends to the other."""


class Words(NamedTuple):
    states: Tensor
    facts: Tensor
    mask: Tensor
    pieces: Tensor
    directions: Tensor
    """The encoder's own states, less their mean, at unit length."""


class Heads(nn.Module):
    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.project = nn.Linear(width, hidden)
        self.facts = nn.Linear(FACTS, hidden)
        self.counterpart = nn.Linear(2 * hidden + 2, hidden)
        self.sharpness = nn.Parameter(torch.tensor(2.5))
        self.edges = nn.Parameter(torch.zeros(2, hidden))
        self.word = nn.Linear(hidden, 1)
        self.source = nn.Linear(hidden, 1)
        self.gap = _two_layers(2 * hidden, hidden)
        self.sentence = _two_layers(2 * hidden + 2 * FACTS + 5, hidden)

    def forward(self, states: Tensor, examples: Sequence[Example]) -> Output:
        # So little work is worth doing in full precision.
        with torch.autocast(states.device.type, enabled=False):
            states = states.float()
            projected = self.project(self.norm(states))
            source = self._words(states, projected, [x.source for x in examples])
            mt = self._words(states, projected, [x.mt for x in examples])
            cosines = source.directions @ mt.directions.transpose(1, 2)
            aligned_source, forward = self._with_counterparts(source, mt, cosines)
            aligned_mt, backward = self._with_counterparts(mt, source, cosines.transpose(1, 2))
            links = (forward + backward.transpose(1, 2)) / 2
            return Output(*self._judge(aligned_source, aligned_mt), links)

    def _with_counterparts(self, own: Words, other: Words, cosines: Tensor) -> tuple[Words, Tensor]:
        """Tell each word what is most like it on the other side, and how like."""
        # Far below any cosine, so that padding gets no attention.
        cosines = cosines.masked_fill(~other.mask.unsqueeze(1), -100)
        attention = (cosines * self.sharpness.exp()).log_softmax(2)
        found = attention.exp() @ other.states
        likeness = 6 * cosines.amax(2, keepdim=True) - 2
        sureness = 2 * attention.amax(2, keepdim=True).exp()
        evidence = self.counterpart(torch.cat([found, found * own.states, likeness, sureness], 2))
        return own._replace(states=own.states + functional.gelu(evidence)), attention

    def _judge(self, source: Words, mt: Words) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        first, last = self.edges.expand(len(mt.states), 2, -1).split(1, 1)
        # Past its last word, each row holds the edge.
        inside = torch.where(mt.mask.unsqueeze(2), mt.states, last)
        around = torch.cat([torch.cat([first, inside], 1), torch.cat([inside, last], 1)], 2)
        words, gaps = self.word(mt.states), self.gap(around) - 3  # Few gaps are BAD.
        sources = self.source(source.states)
        gap_mask = functional.pad(mt.mask, (1, 0), value=True)
        shares = [
            masked_mean(logits.sigmoid(), mask)
            for logits, mask in ((words, mt.mask), (gaps, gap_mask), (sources, source.mask))
        ]
        ratio = (mt.pieces / source.pieces).log()
        pooled = [masked_mean(x, side.mask) for side in (source, mt) for x in side[:2]]
        correction = self.sentence(torch.cat([*pooled, *shares, ratio, ratio.abs()], 1))
        hter = (shares[0].logit(1e-4) + correction).sigmoid()
        return hter.squeeze(1), words.squeeze(2), gaps.squeeze(2), sources.squeeze(2)

    def _words(self, states: Tensor, projected: Tensor, sides: Sequence[Side]) -> Words:
        rows = [torch.tensor(side.facts, dtype=states.dtype) for side in sides]
        facts = nn.utils.rnn.pad_sequence(rows, batch_first=True).to(states.device)
        counts = torch.tensor([[len(side.spans)] for side in sides], device=states.device)
        mask = torch.arange(facts.size(1), device=states.device) < counts
        spans = [side.spans for side in sides]
        own = functional.gelu(span_means(projected, spans) + self.facts(facts))
        means = span_means(states, spans)  # [batch, words, width]
        directions = functional.normalize(
            means - masked_mean(means, mask).unsqueeze(1), dim=2, eps=1e-3
        )
        pieces = states.new_tensor([[1 + sum(b - a for a, b in row)] for row in spans])
        return Words(own, facts, mask, pieces, directions)


def _two_layers(width: int, hidden: int) -> nn.Module:
    return nn.Sequential(nn.Linear(width, hidden), nn.GELU(), nn.Linear(hidden, 1))
