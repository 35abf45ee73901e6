"""The way of a segment: a unit goes through the checks and the model, and comes out a result."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from os import PathLike
from typing import Self

from mtproof.checks.checker import Checker
from mtproof.checks.glossary import Glossary
from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit, numbered, paired
from mtproof.engine.folder import READY, model_folder, read_calibration
from mtproof.engine.kinds import load_model
from mtproof.engine.memo import Memo
from mtproof.engine.model import Model
from mtproof.engine.reading import screen
from mtproof.results.calibration import Calibration
from mtproof.results.result import Result, Status
from mtproof.support.streams import chunks
from mtproof.tasks.approval import decided
from mtproof.text.languages import LanguagePair
from mtproof.text.locales import LocalePair, parse_locales


@dataclass(frozen=True)
class Scorer:
    model: Model
    calibration: Calibration | None = None
    checker: Checker = field(default_factory=Checker)

    @classmethod
    def load(
        cls,
        folder: str | PathLike[str] = READY,
        *,
        exact: bool = False,
        glossary: str | PathLike[str] | None = None,
    ) -> Self:
        """A calibrated model runs in the precision that it was calibrated in, unless `exact`."""
        checker = Checker(Glossary.read(glossary) if glossary else None)
        path = model_folder(folder)
        calibration = read_calibration(path)
        fitted = calibration.precision if calibration else None
        return cls(load_model(path, "float32" if exact else fitted), calibration, checker)

    @property
    def usual_locales(self) -> LocalePair | None:
        """What a text is taken to be if nothing names its languages."""
        if self.calibration:
            return self.calibration.locales
        return LocalePair(*self.model.pairs[0]) if len(self.model.pairs) == 1 else None

    def score(
        self,
        sources: Iterable[str],
        translations: Iterable[str],
        *,
        pair: str | None = None,
        tokenized: bool = False,
    ) -> list[Result]:
        """One result for each source and its translation, in order."""
        return list(self.stream(paired(sources, translations), pair=pair, tokenized=tokenized))

    def stream(
        self, segments: Iterable[Segment], *, pair: str | None = None, tokenized: bool = False
    ) -> Iterator[Result]:
        """As `score`, for any number of segments in constant memory."""
        units = numbered(segments, parse_locales(pair) if pair else None)
        return announced(self.judge(units, tokenized=tokenized))

    def judge(self, units: Iterable[Unit], *, tokenized: bool = False) -> Iterator[Result]:
        """A result for each unit, in order. It prints nothing: each result carries its notices."""
        memo = Memo(self.model)
        for chunk in chunks(units):
            for named, alike in groupby(chunk, lambda unit: unit.locales):
                yield from self._judge_alike(list(alike), named, tokenized, memo)

    def _judge_alike(
        self, units: Sequence[Unit], named: LocalePair | None, tokenized: bool, memo: Memo
    ) -> Iterator[Result]:
        locales = named or self.usual_locales
        pair = LanguagePair.of(locales) if locales else None
        screened = [screen(unit, pair, self.model.reads_prose, tokenized) for unit in units]
        estimates = iter(memo.estimate([x.reading for x in screened if x.reading], pair))
        notices = self._notices(locales)
        for unit, own in zip(units, screened, strict=True):
            result = own.result(next(estimates) if own.reading else None, self.model.levels)
            if result.status == Status.OK:
                result = result.with_findings(self.checker.findings(replace(unit, locales=locales)))
            result = replace(result, notices=notices)
            if self.calibration:
                result = decided(result, unit, self.calibration, self.model.precision)
            yield result

    def _notices(self, locales: LocalePair | None) -> tuple[str, ...]:
        pairs = self.model.pairs
        if not locales or (pair := LanguagePair.of(locales)) in pairs:
            return ()
        name = locales if pair.source == pair.target else pair  # As in en-US:en-GB
        known = f"It knows {', '.join(map(str, pairs))}." if len(pairs) < 10 else "See its card."
        return (f"This model was not trained on {name}, so its scores may mean little. {known}",)


def announced(results: Iterable[Result]) -> Iterator[Result]:
    """The same results. Each of their notices becomes a warning, once."""
    seen = set[str]()
    for result in results:
        for notice in result.notices:
            if notice not in seen:
                seen.add(notice)
                warnings.warn(notice, stacklevel=2)
        yield result
