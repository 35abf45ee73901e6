"""NIST as mteval-v13a defines it for one reference, in statistics that can be resampled."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mtproof.stats.bootstrap import Statistics

ORDER = 5
# Output two thirds as long as the reference has its score halved.
_BREVITY = math.log(0.5) / math.log(1.5) ** 2

Ngrams = Counter[tuple[str, ...]]


class Nist:
    """An n-gram is worth more the less its first words predict its last, in these references."""

    def __init__(self, references: Sequence[Sequence[str]]) -> None:
        self._references = list(map(_ngrams, references))
        self._lengths = list(map(len, references))
        self._counts: Ngrams = Counter({(): sum(self._lengths)})
        for ngrams in self._references:
            self._counts.update(ngrams)

    def statistics(self, hypotheses: Sequence[Sequence[str]]) -> Statistics:
        """For each segment: information matched by order, n-grams by order, reference length."""
        rows = np.zeros((len(hypotheses), 2 * ORDER + 1))
        rows[:, -1] = self._lengths
        for row, words, reference in zip(rows, hypotheses, self._references, strict=True):
            for ngram, matches in (_ngrams(words) & reference).items():
                information = math.log2(self._counts[ngram[:-1]] / self._counts[ngram])
                row[len(ngram) - 1] += matches * information
            row[ORDER:-1] = [max(len(words) - shorter, 0) for shorter in range(ORDER)]
        return rows

    @staticmethod
    def score(totals: NDArray[np.float64]) -> float:
        information, ngrams, reference_length = totals[:ORDER], totals[ORDER:-1], totals[-1]
        if not ngrams[0] or not reference_length:
            return 0.0
        shortfall = math.log(min(ngrams[0] / reference_length, 1))
        return float((information / ngrams.clip(min=1)).sum() * math.exp(_BREVITY * shortfall**2))


def _ngrams(words: Sequence[str]) -> Ngrams:
    return Counter(
        tuple(words[start : start + order])
        for order in range(1, ORDER + 1)
        for start in range(len(words) - order + 1)
    )
