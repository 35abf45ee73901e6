"""A CRF over the features of each word, or of the two words beside each gap."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from mtproof.lab.models.tagger.columns import IGNORED
from mtproof.lab.models.tagger.config import Config
from mtproof.lab.models.tagger.encoders import Encoder
from mtproof.lab.models.tagger.inputs import Example, Inputs
from mtproof.lab.networks.crf import Crf
from mtproof.lab.networks.tensors import padded
from mtproof.lab.training.batching import map_batches, token_batches
from mtproof.lab.words.subwords import PAD

TAGS = 2
BAD = 1
PREDICTION_BATCH_TOKENS = 2048


class Reading(NamedTuple):
    """Of one segment's words, or of its gaps."""

    p_bad: list[float]
    viterbi: list[bool]


class TaggerNetwork(nn.Module):
    def __init__(
        self, config: Config, inputs: Inputs, encoder: Encoder, bert_width: int, gaps: bool
    ) -> None:
        super().__init__()
        self.gaps = gaps
        self.encoder = encoder
        self.dropout = nn.Dropout(config.dropout)
        # The CRF is linear in the features, so each kind is scored apart and the scores are added.
        # For gaps a word has two sets of scores: as the word before a gap, and as the word after.
        outputs = TAGS * (1 + gaps)
        self.dense = nn.Linear(self.encoder.width + 2 * bert_width, outputs, bias=False)
        nn.init.zeros_(self.dense.weight)
        self.bias = nn.Parameter(torch.zeros(TAGS))
        if inputs.columns:
            self.numbers = nn.Parameter(torch.zeros(len(inputs.columns.numeric), outputs))
            self.one_hots = nn.Parameter(torch.zeros(inputs.columns.one_hots, outputs))
        self.crf = Crf(TAGS)

    def forward(self, examples: Sequence[Example]) -> tuple[Tensor, Tensor]:
        return self.scores(examples, *self.features(examples))

    def features(self, examples: Sequence[Example]) -> tuple[Tensor, Tensor]:
        """The encoder's and BERT's, [batch, words, features], and where there is a word."""
        source = padded([x.source for x in examples], PAD, self.bias.device)
        mt = padded([x.mt for x in examples], PAD, self.bias.device)
        dense = [self.encoder(source, mt)]
        if bert := [x.bert for x in examples if x.bert is not None]:
            dense.append(self._stacked(bert).float())
        return self.dropout(torch.cat(dense, 2)), mt != PAD

    def scores(
        self, examples: Sequence[Example], features: Tensor, mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The CRF's scores, [batch, words or gaps, tags], and its mask."""
        scores = self.dense(features).float()
        if baseline := [x.baseline for x in examples if x.baseline]:
            numbers, categories = map(self._stacked, zip(*baseline, strict=True))
            one_hots = functional.embedding(categories, self.one_hots, IGNORED).sum(2)
            scores = scores + numbers @ self.numbers + one_hots
        if self.gaps:
            before, after = (scores * mask.unsqueeze(2)).chunk(2, 2)
            scores = functional.pad(before, (0, 0, 1, 0)) + functional.pad(after, (0, 0, 0, 1))
            mask = functional.pad(mask, (1, 0), value=True)
        return scores + self.bias, mask

    def _stacked(self, tables: Sequence[NDArray[Any]]) -> Tensor:
        """Each segment's [words, columns] to [batch, words, columns], padded with zeros."""
        shape = len(tables), max(map(len, tables)), tables[0].shape[1]
        stack = np.zeros(shape, tables[0].dtype)
        for row, table in zip(stack, tables, strict=True):
            row[: len(table)] = table
        return torch.from_numpy(stack).to(self.bias.device)

    def decode(self, scores: Tensor, mask: Tensor) -> list[Reading]:
        p_bad = self.crf.marginals(scores, mask)[:, :, BAD].tolist()
        paths = (self.crf.viterbi(scores, mask) == BAD).tolist()
        rows = zip(p_bad, paths, mask.sum(1).tolist(), strict=True)
        return [Reading(p[:length], path[:length]) for p, path, length in rows]

    @torch.no_grad()
    def read(self, examples: Sequence[Example]) -> list[Reading]:
        batches = token_batches(list(map(len, examples)), PREDICTION_BATCH_TOKENS)
        return map_batches(lambda batch: self.decode(*self(batch)), examples, batches)
