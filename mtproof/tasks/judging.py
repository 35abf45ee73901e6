"""The way of a batch: its units go through the checks and the model, and come out results."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from mtproof.checks.checker import Checker
from mtproof.corpus.unit import Unit
from mtproof.engine.memo import Memo
from mtproof.engine.model import Model, Rater
from mtproof.engine.reading import Screened, screen
from mtproof.results.calibration import Calibration
from mtproof.results.finding import Finding
from mtproof.results.result import Result, Status
from mtproof.tasks.approval import decided
from mtproof.text.languages import LanguagePair
from mtproof.text.locales import LocalePair

# No model finds a unit of so few characters too long, so the rules may go first.
_SURELY_READ = 1_000


class Brief(NamedTuple):
    """All that decides the results, but for the model."""

    checker: Checker
    calibration: Calibration | None
    usual_locales: LocalePair | None
    tokenized: bool
    in_full: bool = True
    """With words and errors."""
    skips_flagged: bool = False


class Judge:
    """It remembers segments, so each run over some units has its own."""

    def __init__(self, model: Model, brief: Brief) -> None:
        self._model, self._brief = model, brief
        rate = model.rate if isinstance(model, Rater) and not brief.in_full else None
        self._memo, self._in_words = Memo(rate or model.estimate), not rate
        # Another kind's results would change a little with the rest of the batch.
        self._skips_flagged = brief.skips_flagged and bool(rate)
        self._pairs = model.pairs

    def __call__(self, units: Sequence[Unit]) -> list[Result]:
        groups = groupby(units, lambda unit: unit.locales or self._brief.usual_locales)
        return [result for locales, alike in groups for result in self._alike(list(alike), locales)]

    def _alike(self, units: Sequence[Unit], locales: LocalePair | None) -> Iterator[Result]:
        model, brief = self._model, self._brief
        pair, notices = LanguagePair.of(locales) if locales else None, self._notices(locales)
        screened = [
            screen(unit, pair, model.reads_prose, brief.tokenized, self._in_words) for unit in units
        ]
        early = [self._findings(x.unit, locales) if _is_surely_ok(x) else None for x in screened]
        skipped = [self._skips_flagged and any(x.is_serious for x in own or ()) for own in early]
        read = [
            x.reading for x, skip in zip(screened, skipped, strict=True) if x.reading and not skip
        ]
        estimates = iter(self._memo.estimate(read, pair))
        for unit, own, found, skip in zip(units, screened, early, skipped, strict=True):
            if skip:
                result = Result(id=unit.id, status=Status.OK, score=None, hter=None)
            else:
                estimate = next(estimates) if own.reading else None
                result = own.result(estimate, model.levels if brief.in_full else ())
            if found is None and result.status == Status.OK:
                found = self._findings(unit, locales)
            result = result.with_findings(found or ())
            if result.errors and not brief.in_full:
                result = replace(result, errors=())
            if notices:
                result = replace(result, notices=notices)
            if brief.calibration:
                result = decided(result, unit, brief.calibration, model.precision)
            yield result

    def _findings(self, unit: Unit, locales: LocalePair | None) -> list[Finding]:
        named = unit if unit.locales == locales else replace(unit, locales=locales)
        return self._brief.checker.findings(named)

    def _notices(self, locales: LocalePair | None) -> tuple[str, ...]:
        pairs = self._pairs
        if not locales or (pair := LanguagePair.of(locales)) in pairs:
            return ()
        name = locales if pair.source == pair.target else pair  # As in en-US:en-GB
        known = f"It knows {', '.join(map(str, pairs))}." if len(pairs) < 10 else "See its card."
        return (f"This model was not trained on {name}, so its scores may mean little. {known}",)


def _is_surely_ok(screened: Screened) -> bool:
    size = len(screened.unit.source) + len(screened.unit.mt)
    return screened.status == Status.OK and size <= _SURELY_READ
