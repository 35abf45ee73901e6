"""Cutting a segment that is too long for a model into parts that fit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mtproof.corpus.segment import Segment

_SENTENCE_ENDS = frozenset(".!?。！？।")


class Window(NamedTuple):
    segment: Segment
    mt_positions: range


def cut(
    source: Sequence[str], mt: Sequence[str], fits: Callable[[Segment], bool], first_word: int = 0
) -> list[Window] | None:
    """Halve both sides until each part fits. None if even a word against a word is too long."""
    segment = Segment(" ".join(source), " ".join(mt))
    if fits(segment):
        return [Window(segment, range(first_word, first_word + len(mt)))]
    if len(source) == len(mt) == 1:
        return None
    windows = []
    for source_half, mt_half in zip(_halves(source), _halves(mt), strict=True):
        half = cut(source[source_half], mt[mt_half], fits, first_word + mt_half.start)
        if half is None:
            return None
        windows += half
    return windows


def _halves(words: Sequence[str]) -> tuple[slice, slice]:
    """Parted at a sentence's end if one is near the middle. A lone word is in both halves."""
    size = len(words)
    if size == 1:
        return slice(0, 1), slice(0, 1)
    near = range(size // 3 + 1, size - size // 3)
    ends = [position for position in near if words[position - 1] in _SENTENCE_ENDS]
    middle = min(ends, key=lambda position: abs(2 * position - size), default=size // 2)
    return slice(0, middle), slice(middle, size)
