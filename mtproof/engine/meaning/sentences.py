"""Cutting a long segment into parts whose two sides translate each other."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

import numpy as np

from mtproof.engine.meaning.comparison import Encoded, unit
from mtproof.engine.meaning.pieces import Pieces

Span = tuple[int, int]
# A false end, as after an abbreviation, does no harm: alignment joins the halves again.
_END = re.compile(r"""[.!?…।؟۔։።]["'”“’»«)\]]*\s+|[。！？]+[”’」』）]*\s*|\n\s*""")
_PAUSE = re.compile(r"[,;:،，、；：]")
# How many sentences of each side may go together.
_STEPS = ((1, 1), (2, 1), (1, 2), (2, 2), (3, 1), (1, 3), (4, 1), (1, 4), (1, 0), (0, 1))
# Costs are in pieces. A match costs its size times one minus its cosine.
_JOINING, _SKIPPING, _SKIPPED_PIECE = 2.0, 3.0, 0.7


def sentences(text: str, pieces: Pieces, most: int) -> list[Span]:
    """They cover the text. One of more than `most` pieces is cut, at a pause if it has one."""
    spans = pieces.spans[1:-1]
    ends = {
        found.end()
        for found in _END.finditer(text)
        if not text[found.end() : found.end() + 1].islower()
    }
    if not ends and len(spans) <= most:
        return [(0, len(text))]
    cuts = [0]
    for place in range(1, len(spans)):
        if not ends.isdisjoint(range(spans[place - 1][1], spans[place][0] + 1)):
            cuts.append(place)
        elif place - cuts[-1] >= most:
            cuts.append(
                max(range(place - most // 2, place + 1), key=lambda at: _ease(text, spans, at))
            )
    return list(pairwise([0, *(spans[cut][0] for cut in cuts[1:]), len(text)]))


def _ease(text: str, spans: Sequence[Span], place: int) -> tuple[bool, bool, int]:
    before, after = spans[place - 1], spans[place]
    return bool(_PAUSE.match(text, before[0])), before[1] < after[0], place


def aligned(source: Sequence[Encoded], mt: Sequence[Encoded], most: int) -> list[tuple[Span, Span]]:
    """Ranges of each side's sentences, in order, of at most `most` pieces.

    A sentence without a match joins its neighbour where it fits, so that the network judges it.
    Otherwise the other side's range is empty.
    """
    sizes = [np.cumsum([0, *(len(each.pieces) for each in side)]) for side in (source, mt)]
    parts: list[tuple[Span, Span]] = []
    for part in reversed(list(_best_path(source, mt, most))):
        if parts and any(start == end for start, end in (*parts[-1], *part)):
            joined = (parts[-1][0][0], part[0][1]), (parts[-1][1][0], part[1][1])
            if all(
                own[end] - own[start] <= most
                for own, (start, end) in zip(sizes, joined, strict=True)
            ):
                parts[-1] = joined
                continue
        parts.append(part)
    return parts


def _best_path(
    source: Sequence[Encoded], mt: Sequence[Encoded], most: int
) -> Iterator[tuple[Span, Span]]:
    """From the end backwards."""
    costs = {}
    for a, b in _STEPS:
        (own, own_size), (other, other_size) = _runs(source, a), _runs(mt, b)
        size = own_size[:, None] + other_size
        cost = size * (1 - own @ other.T) + _JOINING * (a + b - 2)
        cost[np.maximum(own_size[:, None], other_size) > most] = np.inf
        costs[a, b] = (cost if a and b else _SKIPPING + _SKIPPED_PIECE * size).tolist()
    best = {(0, 0): (0.0, 0, 0)}
    for i, j in product(range(len(source) + 1), range(len(mt) + 1)):
        if i or j:
            ways = ((a, b) for a, b in _STEPS if a <= i and b <= j)
            best[i, j] = min(
                (best[i - a, j - b][0] + costs[a, b][i - a][j - b], a, b) for a, b in ways
            )
    i, j = len(source), len(mt)
    while i or j:
        _, a, b = best[i, j]
        yield (i - a, i), (j - b, j)
        i, j = i - a, j - b


def _runs(side: Sequence[Encoded], count: int) -> tuple[np.ndarray, np.ndarray]:
    """The direction and the size of each run of `count` sentences."""
    sizes = np.array([0, *(len(each.pieces) for each in side)])
    vectors = np.array([side[0].sentence, *(each.sentence for each in side)]) * sizes[:, None]
    starts = np.arange(len(side) + 1 - count)
    vectors, sizes = vectors.cumsum(0), sizes.cumsum()
    return unit(vectors[starts + count] - vectors[starts]), sizes[starts + count] - sizes[starts]
