"""What the judge is told of each proposed change."""

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mtproof.lab.models.guard.cloze import Fit, Spelt
from mtproof.lab.models.guard.evidence import Evidence
from mtproof.lab.models.guard.proposals import PROPOSERS
from mtproof.lab.words.draft import Change
from mtproof.lab.words.subwords import EOS, PAD
from mtproof.text.tokens import has_letters

# A saved judge reads these columns in this order, so a change here is a new model format.
NUMBERS = 69
PIECES = 4
_FLOOR = 1e-4


class Features(NamedTuple):
    numbers: NDArray[np.float32]  # [changes, NUMBERS]
    pieces: NDArray[np.int64]  # [changes, PIECES]: on the left, removed, added, on the right

    def select(self, rows: slice | list[int]) -> "Features":
        return Features(self.numbers[rows], self.pieces[rows])

    @classmethod
    def join(cls, parts: Sequence["Features"]) -> "Features":
        return cls(*map(np.concatenate, zip(NO_FEATURES, *parts, strict=True)))


NO_FEATURES = Features(np.zeros((0, NUMBERS), np.float32), np.zeros((0, PIECES), np.int64))


def describe(evidence: Evidence, offers: Mapping[Change, Set[str]]) -> Features:
    if not offers:
        return NO_FEATURES
    spelt = [(change.start, change.end, evidence.spell(change.words)) for change in offers]
    fits = evidence.cloze.fits_after(spelt)
    segment, support = list(_of_segment(evidence)), _Support(evidence, list(offers))
    numbers = [
        [
            *segment,
            *(name in proposers for name in PROPOSERS),
            *_of_words(evidence, change, ids[2]),
            *_of_fit(evidence.cloze.fit(change.start, change.end), fit),
            *support.of(change),
            *_of_repeats(evidence, change),
            *_of_table(evidence, change),
        ]
        for (change, proposers), ids, fit in zip(offers.items(), spelt, fits, strict=True)
    ]
    pieces = [_pieces(evidence, *ids) for ids in spelt]
    return Features(np.array(numbers, np.float32), np.array(pieces, np.int64))


def _of_segment(evidence: Evidence) -> Iterator[float]:
    source, words, pieces = evidence.source, evidence.words, evidence.pieces
    piece_count = sum(map(len, pieces.words))
    yield math.log(len(words))
    yield math.log(len(words) / len(source))
    yield math.log(len("".join(words)) / len("".join(source)))
    yield math.log(piece_count / len(pieces.source))
    yield sum(evidence.cloze.scores) / piece_count
    yield float(evidence.coverage.clip(max=1).mean())
    yield float(np.log(evidence.links.max(1) + _FLOOR).mean())
    yield len(set(words)) / len(words)


def _of_words(evidence: Evidence, change: Change, new_ids: Spelt) -> Iterator[float]:
    start, end, new, _ = change
    words, counts = evidence.words, evidence.lexicon.counts
    yield from (start == end, not new, end - start, start == 0, end == len(words))
    yield start / len(words)
    yield math.log1p(sum(map(len, evidence.pieces.words[start:end])))
    yield math.log1p(sum(map(len, new_ids)))
    for part in (words[:start][-1:], words[start:end], new, words[end : end + 1]):
        yield has_letters(part)
        yield math.log1p(len("".join(part)))
        yield math.log1p(min((counts.get(word, 0) for word in part), default=0))
    yield bool(set("".join(new)) & set("".join(words[start:end])))


def _of_fit(before: Fit, after: Fit) -> Iterator[float]:
    for log_p in (*before, *after):
        yield math.log(0.01 - log_p)
    for gain in (after.left - before.left, after.right - before.right, sum(after) - sum(before)):
        yield math.asinh(gain)


class _Support:
    """How well the source accounts for the words removed, added and on either side."""

    def __init__(self, evidence: Evidence, changes: Sequence[Change]) -> None:
        self._evidence = evidence
        added = list({word: None for change in changes for word in change.words})
        links = (*evidence.links, *(evidence.links_of(added) if added else ()))
        self._best = {
            word: (int(row.argmax()), math.log(row.max() + _FLOOR))
            for word, row in zip((*evidence.words, *added), links, strict=True)
        }

    def of(self, change: Change) -> Iterator[float]:
        evidence, (start, end, new, _) = self._evidence, change
        left, right = evidence.words[:start][-1:], evidence.words[end : end + 1]
        beside = [self._best[word] for word in (*left, *right)]
        yield fmean([log_p for _, log_p in beside] or [0])
        for part in (evidence.words[start:end], new):
            if not part:
                yield from (0, 0, 0, 0)
                continue
            place, log_p = max((self._best[word] for word in part), key=lambda best: best[1])
            yield from (log_p, float(evidence.coverage[place]))
            yield math.log1p(min((abs(place - other) for other, _ in beside), default=0))
            yield abs(place / len(evidence.source) - start / len(evidence.words))


def _of_repeats(evidence: Evidence, change: Change) -> Iterator[float]:
    words, (start, end, new, _) = evidence.words, change
    left, old, right = words[:start][-1:], words[start:end], words[end : end + 1]
    for part in (old, new):
        yield math.log1p(evidence.ngrams[tuple(part)])
        yield math.log1p(max(evidence.ngrams[*left, *part], evidence.ngrams[*part, *right]))
        nearby = (*words[:start][-3:], *words[end : end + 3])
        yield any(word in other or other in word for word in part for other in nearby)
    yield bool(old) and old in (words[:start][-len(old) :], words[end : end + len(old)])


def _of_table(evidence: Evidence, change: Change) -> Iterator[float]:
    start, end = change.start, min(change.end, change.start + 1)
    old, new = "".join(evidence.words[start:end]), "".join(change.words)
    for outcomes in evidence.table.outcomes(evidence.words, start, end):
        yield math.log1p(outcomes.total)
        yield (outcomes.counts.get(old, 0) + 1) / (outcomes.total + 2)
        yield math.sqrt(outcomes.counts.get(new, 0) / (outcomes.total + 2))


def _pieces(evidence: Evidence, start: int, end: int, new: Spelt) -> list[int]:
    words = evidence.pieces.words
    left, right = words[start - 1][-1] if start else EOS, words[end][0] if words[end:] else EOS
    return [left, words[start][0] if start < end else PAD, new[0][0] if new else PAD, right]
