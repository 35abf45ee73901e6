"""Scoring raw text with any quality estimation model."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from os import PathLike
from typing import NamedTuple, Self

from mtproof.corpus.documents.document import Row, numbered
from mtproof.corpus.label_files import link_fault
from mtproof.corpus.segment import Segment
from mtproof.models.estimator import Estimate, Estimator, Judgement, Multilingual, load_estimator
from mtproof.models.folder import READY, model_folder
from mtproof.review.approval import Calibration
from mtproof.review.results import Gap, Result, Status, Tag, Word
from mtproof.review.screening import is_blank, paired, readable_tokens
from mtproof.review.windows import Window, cut, join
from mtproof.support.errors import InputError
from mtproof.support.streams import chunks
from mtproof.text.checks import flags
from mtproof.text.languages import LanguagePair, parse_pair
from mtproof.text.tokens import Token

_DECIMALS = 6
_MISSING = Judgement(1.0, True)


class _Reading(NamedTuple):
    status: Status
    source: Sequence[Token] = ()
    mt: Sequence[Token] = ()
    windows: Sequence[Window] = ()


class Scorer:
    def __init__(self, estimator: Estimator, calibration: Calibration | None = None) -> None:
        self._estimator, self.calibration = estimator, calibration
        self.pairs = estimator.pairs if isinstance(estimator, Multilingual) else [estimator.pair]
        self.pair = estimator.pair if len(self.pairs) == 1 else None
        self.levels = estimator.levels
        self.precision: str | None = getattr(estimator, "precision", None)
        self.feature_columns: Sequence[bool] = getattr(estimator, "feature_columns", ())
        """For a model that reads a feature file, whether each column holds numbers."""

    @classmethod
    def load(cls, folder: str | PathLike[str] = READY, *, exact: bool = False) -> Self:
        path = model_folder(folder)
        return cls(load_estimator(path, exact), Calibration.of(path))

    def languages(self, pair: str | None) -> LanguagePair | None:
        """Those named, or else the calibration's or the model's own."""
        named = pair or (self.calibration and self.calibration.pair)
        return parse_pair(named) if named else self.pair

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
        return self.judge(numbered(segments), pair=pair, tokenized=tokenized)

    def judge(
        self, rows: Iterable[Row], *, pair: str | None = None, tokenized: bool = False
    ) -> Iterator[Result]:
        """As `stream`, for a file's rows, which have ids and may have inline tags."""
        languages, estimator = self.languages(pair), self._estimator
        if languages and languages not in self.pairs:
            known = ", ".join(map(str, self.pairs))
            message = f"This model was trained on {known}. Its {languages} scores may mean little."
            warnings.warn(message, stacklevel=2)
        if languages and isinstance(estimator, Multilingual):
            estimator = estimator.for_pair(languages)
        calibration = self._calibration_for(languages)
        for chunk in chunks(rows):
            for row in chunk if tokenized else ():
                _check_positions(row.id, row.segment)
            readings = [self._read(row.segment, languages, tokenized) for row in chunk]
            windows = [window.segment for reading in readings for window in reading.windows]
            estimates = iter(estimator.predict(windows))
            for row, reading in zip(chunk, readings, strict=True):
                own = list(islice(estimates, len(reading.windows)))
                found = _flags(row, languages) if reading.status == Status.OK else ()
                yield self._result(row.id, reading, own, found, calibration)

    def _calibration_for(self, languages: LanguagePair | None) -> Calibration | None:
        own = self.calibration
        if own and own.pair != str(languages):
            message = f"This model was calibrated on {own.pair}, so it decides nothing here."
            warnings.warn(message, stacklevel=3)
            return None
        if own and own.precision not in (None, self.precision):
            warnings.warn(
                f"This model was calibrated in {own.precision} and runs in {self.precision}, so "
                "the stated risk may not hold. Use --exact for both or neither, or calibrate here.",
                stacklevel=3,
            )
        return own

    def _read(self, segment: Segment, pair: LanguagePair | None, tokenized: bool) -> _Reading:
        if is_blank(segment.source):
            return _Reading(Status.EMPTY_SOURCE)
        source = readable_tokens(segment.source, pair and pair.source, tokenized)
        if is_blank(segment.mt):
            return _Reading(Status.EMPTY_MT, source or ())
        mt = source and readable_tokens(segment.mt, pair and pair.target, tokenized)
        if source and mt:
            # Links and features count the user's own tokens, so only tokenised text keeps them.
            if not tokenized:
                segment = Segment(_spaced(source), _spaced(mt))
            if windows := cut(segment, self._estimator.fits):
                return _Reading(Status.OK, source, mt, windows)
        return _Reading(Status.TOO_LONG)

    def _result(
        self,
        row_id: int | str,
        reading: _Reading,
        estimates: Sequence[Estimate],
        found: tuple[str, ...],
        calibration: Calibration | None,
    ) -> Result:
        whole = None
        if reading.status == Status.OK:
            whole = join(reading.windows, estimates)
        elif reading.status == Status.EMPTY_MT:
            whole = Estimate(1.0, [], [_MISSING], [_MISSING] * len(reading.source))
        words, gaps, source = (level or [] for level in (whole or Estimate(0))[1:])
        ends = (0, *(token.end for token in reading.mt))
        hter = round(whole.hter, _DECIMALS) if whole else None
        return Result(
            id=row_id,
            status=reading.status,
            hter=hter,
            flags=found,
            decision=calibration.decide(reading.status, hter, found) if calibration else None,
            words=_words(reading.mt, words) if "words" in self.levels else None,
            gaps=tuple(map(_gap, ends, gaps)) if "gaps" in self.levels else None,
            source=_words(reading.source, source) if "source" in self.levels else None,
        )


def _flags(row: Row, pair: LanguagePair | None) -> tuple[str, ...]:
    found = flags(row.segment.source, row.segment.mt, pair and pair.target)
    return (*found, "placeholder") if row.tags_differ and "placeholder" not in found else found


def _check_positions(number: int | str, segment: Segment) -> None:
    source, mt = len(segment.source.split()), len(segment.mt.split())
    if fault := link_fault(segment.alignment or (), source, mt):
        raise InputError(f"Segment {number}: {fault}")
    if segment.features is not None and len(segment.features) != mt:
        rows = len(segment.features)
        raise InputError(f"Segment {number} has {rows} rows of features for {mt} MT words.")


def _spaced(tokens: Sequence[Token]) -> str:
    return " ".join(token.text for token in tokens)


def _words(tokens: Sequence[Token], judgements: Sequence[Judgement]) -> tuple[Word, ...]:
    return tuple(
        Word(*token, *_verdict(judgement))
        for token, judgement in zip(tokens, judgements, strict=True)
    )


def _gap(at: int, judgement: Judgement) -> Gap:
    return Gap(at, *_verdict(judgement))


def _verdict(judgement: Judgement) -> tuple[float, Tag]:
    return round(judgement.p_bad, _DECIMALS), "BAD" if judgement.bad else "OK"
