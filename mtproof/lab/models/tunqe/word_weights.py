"""A weight for each word, neighbour and pair of words, to add to the tag head's logits."""

import zlib
from collections.abc import Sequence

import torch
from torch import Tensor, nn

RATE_SCALE = 10
"""Most of these weights get a gradient in only a few batches."""
_BUCKETS = 2**20


def word_buckets(words: Sequence[Sequence[int]]) -> Tensor:
    """[words, 5]: the hashes of each word's pieces, of each neighbour's, and of both pairs'."""
    edged = [(), *map(tuple, words), ()]
    features = (
        [(0, word), (1, left), (2, right), (3, left, word), (4, word, right)]
        for left, word, right in zip(edged, edged[1:], edged[2:], strict=False)
    )
    return torch.tensor([[zlib.crc32(repr(x).encode()) % _BUCKETS for x in y] for y in features])


class WordWeights(nn.Module):
    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.zeros(_BUCKETS, outputs))

    def forward(self, buckets: list[Tensor]) -> Tensor:
        """[batch, words, outputs]"""
        rows = nn.utils.rnn.pad_sequence(buckets, batch_first=True).to(self.table.device)
        return nn.functional.embedding(rows, self.table).sum(2)
