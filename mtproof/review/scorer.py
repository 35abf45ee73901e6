"""Scoring raw text with any quality estimation model."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Self

from mtproof.corpus.label_files import link_fault
from mtproof.corpus.segment import Segment
from mtproof.models.estimator import Estimate, Estimator, Judgement, load_estimator
from mtproof.review.results import Gap, Result, Status, Tag, Word
from mtproof.review.screening import is_blank, paired, readable_tokens
from mtproof.review.windows import Window, cut, join
from mtproof.support.errors import InputError
from mtproof.support.streams import chunks
from mtproof.text.languages import LanguagePair, parse_pair
from mtproof.text.tokens import Token

_DECIMALS = 6
_MISSING = Judgement(1.0, True)


class _Row(NamedTuple):
    status: Status
    source: Sequence[Token] = ()
    mt: Sequence[Token] = ()
    windows: Sequence[Window] = ()


class Scorer:
    def __init__(self, estimator: Estimator) -> None:
        self._estimator = estimator
        self.pair = estimator.pair
        self.levels = estimator.levels
        self.feature_columns: Sequence[bool] = getattr(estimator, "feature_columns", ())
        """For a model that reads a feature file, whether each column holds numbers."""

    @classmethod
    def load(cls, folder: str | PathLike[str]) -> Self:
        return cls(load_estimator(Path(folder)))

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
        languages = parse_pair(pair) if pair else self.pair
        if languages != self.pair:
            message = f"This model was trained on {self.pair}. Its {languages} scores mean little."
            warnings.warn(message, stacklevel=2)
        for chunk in chunks(enumerate(segments, 1)):
            if tokenized:
                for number, segment in chunk:
                    _check_positions(number, segment)
            rows = {number: self._prepare(x, languages, tokenized) for number, x in chunk}
            windows = [window.segment for row in rows.values() for window in row.windows]
            estimates = iter(self._estimator.predict(windows))
            for number, row in rows.items():
                yield self._result(number, row, list(islice(estimates, len(row.windows))))

    def _prepare(self, segment: Segment, pair: LanguagePair, tokenized: bool) -> _Row:
        if is_blank(segment.source):
            return _Row(Status.EMPTY_SOURCE)
        source = readable_tokens(segment.source, pair.source, tokenized)
        if is_blank(segment.mt):
            return _Row(Status.EMPTY_MT, source or ())
        mt = source and readable_tokens(segment.mt, pair.target, tokenized)
        if source and mt:
            # Links and features count the user's own tokens, so only tokenised text keeps them.
            if not tokenized:
                segment = Segment(_spaced(source), _spaced(mt))
            if windows := cut(segment, self._estimator.fits):
                return _Row(Status.OK, source, mt, windows)
        return _Row(Status.TOO_LONG)

    def _result(self, number: int, row: _Row, estimates: Sequence[Estimate]) -> Result:
        whole = None
        if row.status == Status.OK:
            whole = join(row.windows, estimates)
        elif row.status == Status.EMPTY_MT:
            whole = Estimate(1.0, [], [_MISSING], [_MISSING] * len(row.source))
        words, gaps, source = (level or [] for level in (whole or Estimate(0))[1:])
        ends = (0, *(token.end for token in row.mt))
        return Result(
            id=number,
            status=row.status,
            hter=round(whole.hter, _DECIMALS) if whole else None,
            words=_words(row.mt, words) if "words" in self.levels else None,
            gaps=tuple(map(_gap, ends, gaps)) if "gaps" in self.levels else None,
            source=_words(row.source, source) if "source" in self.levels else None,
        )


def _check_positions(number: int, segment: Segment) -> None:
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
