"""Which rows of a corpus are kept."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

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

    def fates(self, verdicts: Verdicts) -> Iterator[Fate]:
        locked = fault_bits([LOCKED])
        fatal, name = fault_bits(set(FAULTS) - {LOCKED, *self.ignored_flags}), self.measure.name
        limit, at_limit = self._limit(verdicts, fatal)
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

    def _limit(self, verdicts: Verdicts, fatal: int) -> tuple[int, int]:
        """The worst value to keep, and how many of the first rows with that very value."""
        if self.best is None:
            worst = self.max_hter or self.min_score or 0
            return millionths(self.measure.badness(worst)), len(verdicts)
        counts, wanted = np.zeros(MILLION + 1, np.int64), round(self.best * len(verdicts))
        for block in verdicts.blocks():
            np.add.at(counts, block[self.measure.name][block["faults"] & fatal == 0], 1)
        limit = int(np.searchsorted(counts.cumsum(), wanted))
        return limit, wanted - int(counts[:limit].sum())
