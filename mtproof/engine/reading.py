"""From a unit to what a model reads, and from its estimate back to the unit's raw text."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from mtproof.corpus.unit import Unit
from mtproof.engine.model import Estimate, Judgement, Passage, Reading
from mtproof.formats.label_files import link_fault
from mtproof.results.finding import OWN_TEXT, Finding
from mtproof.results.measure import HTER, SCORE
from mtproof.results.result import Gap, Level, Result, Status, Tag, Word
from mtproof.support.errors import InputError
from mtproof.text.languages import LanguagePair
from mtproof.text.prose import Prose
from mtproof.text.screening import MOST_CHARACTERS, is_blank, is_surely_readable, readable_tokens
from mtproof.text.tokens import Token

_DECIMALS = 6
_MISSING = Judgement(1.0, True)
_MOST_QUOTED = 40


class _Side(NamedTuple):
    raw: str
    prose: Prose
    words: Sequence[Token]
    """With offsets into the prose."""

    def raw_spans(self) -> list[tuple[int, int]]:
        starts, ends = self.prose.starts, self.prose.ends
        return [(starts[start], ends[end - 1]) for _, start, end in self.words]

    def tagged(self, judgements: Sequence[Judgement] | None) -> tuple[Word, ...]:
        found = zip(self.raw_spans(), *_verdicts(judgements), strict=bool(judgements))
        return tuple([Word(self.raw[a:b], a, b, p_bad, tag) for (a, b), p_bad, tag in found])

    def gaps(self, judgements: Sequence[Judgement] | None) -> tuple[Gap, ...]:
        return tuple(map(Gap, [0, *[end for _, end in self.raw_spans()]], *_verdicts(judgements)))

    def placed(self, error: Finding) -> Finding:
        start, end = self.prose.raw_span(error.start, error.end)
        text = self.raw[start:end]
        quoted = " ".join(text[:_MOST_QUOTED].split()) + "..." * (len(text) > _MOST_QUOTED)
        message = error.message.replace(OWN_TEXT, quoted)
        return replace(error, start=start, end=end, text=text, message=message)


_UNREAD = _Side("", Prose.unchanged(""), ())


class Screened(NamedTuple):
    unit: Unit
    status: Status
    source: _Side = _UNREAD
    mt: _Side = _UNREAD
    reading: Reading | None = None
    """None where there is nothing for a model to read."""

    def result(self, estimate: Estimate | None, levels: Sequence[Level]) -> Result:
        status = Status.TOO_LONG if self.reading and not estimate else self.status
        if status == Status.EMPTY_MT:
            estimate = Estimate(HTER.worst, [], [_MISSING], [_MISSING] * len(self.source.words))
        elif status == Status.OK and not estimate:  # The source is only markup.
            sizes = len(self.mt.words), len(self.mt.words) + 1, 0
            added = bool(self.mt.words)
            words, gaps, source = ([Judgement(float(added), added)] * size for size in sizes)
            estimate = Estimate(float(added), words, gaps, source)
        found = estimate or Estimate(0)
        score = SCORE.at(HTER.badness(found.hter)) if found.score is None else found.score
        return Result(
            id=self.unit.id,
            status=status,
            score=round(score, _DECIMALS - 2) if estimate else None,
            hter=round(float(found.hter), _DECIMALS) if estimate else None,
            errors=tuple(getattr(self, error.side).placed(error) for error in found.errors),
            words=self.mt.tagged(found.words) if "words" in levels else None,
            gaps=self.mt.gaps(found.gaps) if "gaps" in levels else None,
            source=self.source.tagged(found.source) if "source" in levels else None,
            errors_are_modelled=found.score is not None,
            cut_by_position=found.cut_by_position,
        )


def screen(
    unit: Unit, pair: LanguagePair | None, as_prose: bool, tokenized: bool, in_words: bool = True
) -> Screened:
    """Find the unit's words, or the reason why no model should read it.

    Unless `in_words`, a whole text may be given as one word, which is much quicker.
    """
    side = partial(
        _side, hints=unit.syntaxes, as_prose=as_prose, tokenized=tokenized, in_words=in_words
    )
    if tokenized:
        _check_positions(unit)
    if is_blank(unit.source):
        return Screened(unit, Status.EMPTY_SOURCE)
    source = side(unit.source, pair and pair.source)
    if is_blank(unit.mt):
        return Screened(unit, Status.EMPTY_MT, source or _UNREAD)
    mt = source and side(unit.mt, pair and pair.target)
    if not source or not mt:
        return Screened(unit, Status.TOO_LONG)
    if not source.words or not mt.words:
        return Screened(unit, Status.EMPTY_MT if source.words else Status.OK, source, mt)
    # Links and features count the user's own tokens, so only tokenised text keeps them.
    extras = (unit.segment.alignment, unit.segment.features) if tokenized else (None, None)
    passages = (Passage(side.prose.text, side.words) for side in (source, mt))
    return Screened(unit, Status.OK, source, mt, Reading(next(passages), next(passages), *extras))


def _side(
    raw: str,
    language: str | None,
    hints: frozenset[str],
    as_prose: bool,
    tokenized: bool,
    in_words: bool,
) -> _Side | None:
    if len(raw) > MOST_CHARACTERS:
        return None
    prose = Prose.of(raw, hints) if as_prose and not tokenized else Prose.unchanged(raw)
    if not in_words and is_surely_readable(prose.text):
        return _Side(raw, prose, [Token(prose.text, 0, len(prose.text))])
    words = readable_tokens(prose.text, language, tokenized, dictionary=as_prose)
    return None if words is None else _Side(raw, prose, words)


def _check_positions(unit: Unit) -> None:
    source, mt, features = len(unit.source.split()), len(unit.mt.split()), unit.segment.features
    if fault := link_fault(unit.segment.alignment or (), source, mt):
        raise InputError(f"Segment {unit.id}: {fault}")
    if features is not None and len(features) != mt:
        raise InputError(
            f"Segment {unit.id} has {len(features)} rows of features for {mt} MT words."
        )


def _verdicts(judgements: Sequence[Judgement] | None) -> tuple[list[float], list[Tag]]:
    rounded = np.array([x.p_bad for x in judgements or ()]).round(_DECIMALS).tolist()
    return rounded, ["BAD" if x.bad else "OK" for x in judgements or ()]
