"""Which rows of a corpus are kept."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from math import inf
from operator import sub
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mtproof.checks.checker import FLAGS
from mtproof.results.measure import HTER, SCORE, Measure
from mtproof.support.errors import InputError
from mtproof.tasks.verdicts import (
    FAULTS,
    LOCKED,
    MILLION,
    Verdicts,
    fault_bits,
    fault_names,
    millionths,
)


class Fate(NamedTuple):
    values: dict[str, float]
    """The row's measures."""
    reasons: list[str]
    """Why it is not worth keeping."""
    locked: bool

    @property
    def kept(self) -> bool:
        return self.locked or not self.reasons


class Limit(NamedTuple):
    worst: int
    """The worst value to keep, as its badness in millionths."""
    ties: float
    """How many of the first rows with that very value are kept."""


@dataclass(frozen=True)
class Selection:
    max_hter: float | None = None
    min_score: float | None = None
    best: float | None = None
    """The share of all rows to keep, if that many are fit to."""
    ignored_flags: Sequence[str] = ()

    def __post_init__(self) -> None:
        if (self.max_hter, self.min_score, self.best).count(None) != 2:
            raise InputError("Give one of --min-score, --max-hter and --best.")
        if not 0 <= (share := self.max_hter or self.best or 0) <= 1:
            raise InputError(f"Give a share from 0 to 1, such as 0.3, in place of {share:g}.")
        if not 0 <= (self.min_score or 0) <= SCORE.best:
            raise InputError(f"--min-score is from 0 to 100, and {self.min_score:g} is not.")
        if unknown := set(self.ignored_flags) - set(FLAGS):
            raise InputError(f"There is no flag {min(unknown)}. Choose from {', '.join(FLAGS)}.")

    @property
    def measure(self) -> Measure:
        return SCORE if self.max_hter is None else HTER

    @property
    def _fatal(self) -> int:
        return fault_bits(set(FAULTS) - {LOCKED, *self.ignored_flags})

    def fates(self, verdicts: Verdicts, own_limit: Limit) -> Iterator[Fate]:
        locked, fatal, name = fault_bits([LOCKED]), self._fatal, self.measure.name
        limit, at_limit = own_limit
        for block in verdicts.blocks():
            for (score, hter, faults), own in zip(
                block.tolist(), block[name].tolist(), strict=True
            ):
                reasons = fault_names(faults & fatal) if faults & fatal else []
                at_limit -= own == limit and not reasons
                if not reasons and (own > limit or (own == limit and at_limit < 0)):
                    reasons = [name]
                values = {"score": round(SCORE.at(score / MILLION), 4), "hter": hter / MILLION}
                yield Fate(values, reasons, bool(faults & locked))

    def limits(self, parts: Sequence[Verdicts]) -> list[Limit]:
        """One for each part of a corpus. Together they keep what one run over it all would."""
        if self.best is None:
            worst = self.max_hter or self.min_score or 0
            return [Limit(millionths(self.measure.badness(worst)), inf)] * len(parts)
        counts, rows = np.zeros(MILLION + 1, np.int64), 0
        for size, values in chain.from_iterable(map(self._fit, parts)):
            np.add.at(counts, values, 1)
            rows += size
        wanted = round(self.best * rows)
        limit = int(np.searchsorted(counts.cumsum(), wanted))
        ties = (sum(int((x == limit).sum()) for _, x in self._fit(part)) for part in parts[:-1])
        left = accumulate(ties, sub, initial=wanted - int(counts[:limit].sum()))
        return [Limit(limit, x) for x in left]

    def _fit(self, verdicts: Verdicts) -> Iterator[tuple[int, NDArray[np.uint32]]]:
        """Each block's size, and the values of its rows that no fault drops."""
        for block in verdicts.blocks():
            yield len(block), block[self.measure.name][block["faults"] & self._fatal == 0]
