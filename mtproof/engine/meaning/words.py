"""From the encoder's pieces to words."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from mtproof.engine.meaning.checkpoint import Floats
from mtproof.engine.meaning.comparison import softmax
from mtproof.engine.meaning.network import CATEGORY, GAP, SEVERITY, WORD, sigmoid
from mtproof.engine.meaning.pieces import Pieces


class Placed(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


class Words(NamedTuple):
    """Probabilities for each word of one side."""

    edited: Floats
    gaps: Floats
    """That something is missing before the word, and last, after the last word."""
    wrong: Floats
    major: Floats
    categories: Floats


def pieces_within(pieces: Pieces, start: int, end: int) -> slice:
    """The pieces that overlap a span. If the tokeniser dropped all of it, the next piece."""
    last = len(pieces) - 1
    first = bisect_right(pieces.spans, start, 1, last, key=lambda span: span[1])
    return slice(first, max(first + 1, bisect_left(pieces.spans, end, 1, last, key=lambda s: s[0])))


def judge_words(words: Sequence[Placed], pieces: Pieces, logits: Floats) -> Words:
    # As `pieces_within`, for every word at once
    lefts, rights = np.array(pieces.spans[1:-1], int).reshape(-1, 2).T
    firsts = 1 + rights.searchsorted([word.start for word in words], "right")
    ends = np.maximum(firsts + 1, 1 + lefts.searchsorted([word.end for word in words]))
    sums = np.zeros((len(logits) + 1, logits.shape[1]))
    logits.cumsum(0, np.float64, sums[1:])
    means = (sums[ends] - sums[firsts]) / (ends - firsts)[:, None]
    severities = softmax(means[:, SEVERITY])
    return Words(
        sigmoid(means[:, WORD]),
        sigmoid(logits[[*firsts.tolist(), -1], GAP]),
        1 - severities[:, 0],
        severities[:, -1],
        softmax(means[:, CATEGORY]),
    )
