"""What a network that predicts all four levels says of a segment."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, get_args

from torch import Tensor

from mtproof.engine.model import Estimate, Judgement
from mtproof.results.result import Level

LEVELS: tuple[Level, ...] = get_args(Level)
Thresholds = dict[Level, float]


class Probabilities(NamedTuple):
    hter: float
    words: list[float]
    gaps: list[float]
    source: list[float]

    def estimate(self, thresholds: Thresholds) -> Estimate:
        words, gaps, source = (
            [Judgement(p, p >= thresholds[level]) for p in getattr(self, level)] for level in LEVELS
        )
        return Estimate(self.hter, words, gaps, source)


def unpadded(output: Sequence[Tensor], lengths: Iterable[tuple[int, int]]) -> list[Probabilities]:
    """`output` has HTER, then each level's logits. `lengths` count source words and MT words."""
    hter, *logits = output
    rows = zip(lengths, hter.tolist(), *(x.sigmoid().tolist() for x in logits), strict=True)
    return [
        Probabilities(score, words[:mt], gaps[: mt + 1], blamed[:source])
        for (source, mt), score, words, gaps, blamed in rows
    ]
