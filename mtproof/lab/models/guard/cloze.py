"""Asking the Mask-CURRENT network about the whole words of one translation."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import torch
from torch import Tensor

from mtproof.lab.models.redecoder.model import Pieces, Redecoder
from mtproof.lab.networks.cross_entropy import log_probabilities
from mtproof.lab.networks.tensors import padded
from mtproof.lab.words.subwords import EOS, PAD, UNK, flatten

Spelt = list[list[int]]
"""The ids of each of some words."""


class Fit(NamedTuple):
    """Log-probabilities of some words, and of the word on each side of them."""

    left: float
    words: float
    right: float


class Cloze:
    """A word is predicted piece by piece from all the others, with its own later pieces hidden."""

    def __init__(self, model: Redecoder, pieces: Pieces) -> None:
        self._decoder, self._device = model.network.decoder, model.device
        self._source = model.network.read(padded([pieces.source], PAD, self._device))
        self._words = pieces.words
        self._ids = [EOS, *flatten(pieces.words)]
        # Row starts[i] predicts the first piece of word i.
        self._starts = [0, *accumulate(map(len, pieces.words))]
        rows, ends = _rows(0, pieces.words)
        log_p = self._log_p(self._states([self._ids], [rows], [ends])[0])
        own = log_p[rows, self._ids[1:]].tolist()
        self.scores = [sum(own[start:end]) for start, end in pairwise(self._starts)]
        """The log-probability of each word."""
        self.at_words = log_p[self._starts[:-1]]
        """[words, vocabulary]: the log-probability of each first piece in that word's place."""

    def at_gaps(self) -> Tensor:
        """[gaps, vocabulary]: as `at_words`, for a piece put before each word or after the last."""
        ids, starts = self._ids, self._starts
        opened = [[*ids[: start + 1], UNK, *ids[start + 1 :]] for start in starts]
        states = self._states(opened, [[x] for x in starts], [[x + 1] for x in starts])
        return self._log_p(states[:, 0])

    def fit(self, start: int, end: int) -> Fit:
        scores = self.scores
        return Fit(sum(scores[:start][-1:]), sum(scores[start:end]), sum(scores[end : end + 1]))

    def fits_after(self, changes: Sequence[tuple[int, int, Spelt]]) -> list[Fit]:
        """Each change is made alone, and only the rows of it and its neighbours are computed."""
        targets, rows, ends, sizes = [], [], [], []
        for start, end, new in changes:
            left, right = self._words[:start][-1:], self._words[end : end + 1]
            head, tail = self._ids[: self._starts[start] + 1], self._ids[self._starts[end] + 1 :]
            targets.append([*head, *flatten(new), *tail])
            own_rows, own_ends = _rows(self._starts[max(start - 1, 0)], [*left, *new, *right])
            rows.append(own_rows)
            ends.append(own_ends)
            sizes += [sum(map(len, part)) for part in (left, new, right)]
        expected = padded(
            [[ids[row + 1] for row in own] for ids, own in zip(targets, rows, strict=True)],
            PAD,
            self._device,
        )
        states, real = self._states(targets, rows, ends), expected != PAD
        log_p = log_probabilities(states[real], self._decoder.output_weight, expected[real])[0]
        values = log_p.tolist()
        sums = [sum(values[start:end]) for start, end in pairwise([0, *accumulate(sizes)])]
        return list(map(Fit, sums[::3], sums[1::3], sums[2::3]))

    def _states(self, targets: Spelt, rows: Spelt, last_hidden: Spelt) -> Tensor:
        ids = padded(targets, PAD, self._device)
        asked, ends = (padded(table, 0, self._device) for table in (rows, last_hidden))
        return self._decoder.cloze(ids, self._source, asked, ends)

    def _log_p(self, states: Tensor) -> Tensor:
        return torch.log_softmax(self._decoder.logits(states), 1)


def _rows(first: int, words: Spelt) -> tuple[list[int], list[int]]:
    """The rows that predict these words' pieces, and for each the last column of its word."""
    ends = list(accumulate(map(len, words), initial=first))
    last_hidden = [end for word, end in zip(words, ends[1:], strict=True) for _ in word]
    return list(range(first, ends[-1])), last_hidden
