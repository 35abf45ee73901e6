"""Cutting a segment that is too long for a model into parts that fit, and joining the results."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from mtproof.corpus.segment import Segment
from mtproof.engine.model import Estimate, Judgement

_SENTENCE_ENDS = frozenset(".!?。！？।")


class Window(NamedTuple):
    segment: Segment
    source_positions: range
    mt_positions: range


def cut(segment: Segment, fits: Callable[[Segment], bool]) -> list[Window] | None:
    """Halve both sides until each part fits. None if even a word against a word is too long."""
    source, mt = segment.source.split(), segment.mt.split()

    def parts(source_positions: range, mt_positions: range) -> list[Window] | None:
        part = _part(segment, source, mt, source_positions, mt_positions)
        if fits(part):
            return [Window(part, source_positions, mt_positions)]
        if len(source_positions) == len(mt_positions) == 1:
            return None
        windows = []
        halves = _halves(source, source_positions), _halves(mt, mt_positions)
        for positions in zip(*halves, strict=True):
            if (half := parts(*positions)) is None:
                return None
            windows += half
        return windows

    return parts(range(len(source)), range(len(mt)))


def join(windows: Sequence[Window], estimates: Sequence[Estimate]) -> Estimate:
    """The whole segment's estimate. Its HTER is the windows' mean, weighted by their words."""
    mt_starts = [window.mt_positions.start for window in windows]
    source_starts = [window.source_positions.start for window in windows]
    return Estimate(
        fmean([x.hter for x in estimates], [len(window.mt_positions) for window in windows]),
        _best(mt_starts, [x.words for x in estimates]),
        _best(mt_starts, [x.gaps for x in estimates]),
        _best(source_starts, [x.source for x in estimates]),
        cut_by_position=len(windows) > 1,
    )


def _best(starts: list[int], parts: list[list[Judgement] | None]) -> list[Judgement] | None:
    """What is in several windows takes its best judgement: its counterpart is in one of them."""
    best: dict[int, Judgement] = {}
    for start, part in zip(starts, parts, strict=True):
        for position, judgement in enumerate(part or (), start):
            best[position] = min(best.get(position, judgement), judgement)
    return [best[position] for position in sorted(best)] or None


def _part(whole: Segment, source: list[str], mt: list[str], left: range, right: range) -> Segment:
    """The words at those positions, with their share of the links and features."""
    links = whole.alignment and tuple(
        (i - left.start, j - right.start) for i, j in whole.alignment if i in left and j in right
    )
    return Segment(
        " ".join(source[left.start : left.stop]),
        " ".join(mt[right.start : right.stop]),
        alignment=links,
        features=whole.features and whole.features[right.start : right.stop],
    )


def _halves(words: Sequence[str], positions: range) -> tuple[range, range]:
    """Parted at a sentence's end if one is near the middle. A lone word is in both halves."""
    size = len(positions)
    if size == 1:
        return positions, positions
    near = range(size // 3 + 1, size - size // 3)
    ends = [offset for offset in near if words[positions[offset - 1]] in _SENTENCE_ENDS]
    middle = min(ends, key=lambda offset: abs(2 * offset - size), default=size // 2)
    return positions[:middle], positions[middle:]
