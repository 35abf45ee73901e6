"""Scoring raw text with any quality estimation model."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from os import PathLike
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, Self

from mtproof.corpus.segment import Segment
from mtproof.models.estimator import Estimate, Estimator, Judgement, load_estimator
from mtproof.review.results import Result, Status, Word
from mtproof.review.screening import is_blank, readable_tokens
from mtproof.review.windows import Window, cut
from mtproof.support.errors import InputError
from mtproof.support.streams import chunks
from mtproof.text.languages import LanguagePair, parse_pair
from mtproof.text.tokens import Token

_DECIMALS = 6


class _Row(NamedTuple):
    status: Status
    tokens: Sequence[Token] = ()
    windows: Sequence[Window] = ()


class Scorer:
    def __init__(self, estimator: Estimator) -> None:
        self._estimator = estimator
        self.pair = estimator.pair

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
        sides = _texts(sources, "sources"), _texts(translations, "translations")
        if len(sides[0]) != len(sides[1]):
            raise InputError(
                f"There are {len(sides[0])} sources but {len(sides[1])} translations. "
                "Give one translation for each source."
            )
        return list(self.stream(map(Segment, *sides), pair=pair, tokenized=tokenized))

    def stream(
        self, segments: Iterable[Segment], *, pair: str | None = None, tokenized: bool = False
    ) -> Iterator[Result]:
        """As `score`, for any number of segments in constant memory."""
        languages = parse_pair(pair) if pair else self.pair
        if languages != self.pair:
            message = f"This model was trained on {self.pair}. Its {languages} scores mean little."
            warnings.warn(message, stacklevel=2)
        for chunk in chunks(enumerate(segments, 1)):
            rows = {number: self._prepare(x, languages, tokenized) for number, x in chunk}
            windows = [window.segment for row in rows.values() for window in row.windows]
            estimates = iter(self._estimator.predict(windows))
            for number, row in rows.items():
                yield self._result(number, row, list(islice(estimates, len(row.windows))))

    def _prepare(self, segment: Segment, pair: LanguagePair, tokenized: bool) -> _Row:
        if is_blank(segment.source):
            return _Row(Status.EMPTY_SOURCE)
        if is_blank(segment.mt):
            return _Row(Status.EMPTY_MT)
        source = readable_tokens(segment.source, pair.source, tokenized)
        mt = source and readable_tokens(segment.mt, pair.target, tokenized)
        if source and mt:
            source_words, mt_words = ([token.text for token in side] for side in (source, mt))
            if windows := cut(source_words, mt_words, self._estimator.fits):
                return _Row(Status.OK, mt, windows)
        return _Row(Status.TOO_LONG)

    def _result(self, number: int, row: _Row, estimates: Sequence[Estimate]) -> Result:
        hter = 1.0 if row.status == Status.EMPTY_MT else None
        if estimates:
            sizes = [len(window.mt_positions) for window in row.windows]
            hter = round(fmean([estimate.hter for estimate in estimates], sizes), _DECIMALS)
        words = _words(row, estimates) if self._estimator.judges_words else None
        return Result(id=number, status=row.status, hter=hter, words=words)


def _words(row: _Row, estimates: Sequence[Estimate]) -> tuple[Word, ...]:
    """A word that is in several windows takes its best judgement: its source is in one of them."""
    judgements: list[list[Judgement]] = [[] for _ in row.tokens]
    for window, estimate in zip(row.windows, estimates, strict=True):
        for position, judgement in zip(window.mt_positions, estimate.words or (), strict=True):
            judgements[position].append(judgement)
    return tuple(
        Word(*token, round(p_bad, _DECIMALS), "BAD" if bad else "OK")
        for token, (p_bad, bad) in zip(row.tokens, map(min, judgements), strict=True)
    )


def _texts(texts: Iterable[str], name: str) -> list[str]:
    if isinstance(texts, str):
        raise InputError(f"`{name}` is one string. Give a list of them, even for one segment.")
    listed = list(texts)
    for number, text in enumerate(listed, 1):
        if not isinstance(text, str):
            raise InputError(f"Row {number} of `{name}` is {text!r}, not text. Use '' for no text.")
    return listed
