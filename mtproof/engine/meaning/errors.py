"""Which runs of words to report as errors."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from mtproof.engine.meaning.network import CATEGORIES
from mtproof.engine.meaning.words import Words
from mtproof.engine.model import Passage
from mtproof.results.finding import OWN_TEXT, Finding, Severity, Side

_MESSAGES = {
    "mistranslation": "may not say what the source says. Compare the two",
    "omission": "may be missing from the translation. Add it if so",
    "addition": "may say something that the source does not. Remove it if so",
    "untranslated": "may have been left untranslated",
    "fluency": "may have a fault of grammar, spelling or punctuation",
    "style": "may be awkward",
}
# A major error covers the words that are at least this likely, beside the likeliest.
_NEAR = 0.5
# A part that is expected to cost less gets no minor error. That spares right sentences.
_ONE_MINOR_ERROR = 1.0


class Verdict(NamedTuple):
    """On a part of a segment."""

    penalty: float
    major: float
    """The probability of a major error."""
    spans: Mapping[Side, tuple[int, int]]

    def covers(self, side: Side, passage: Passage) -> list[bool]:
        start, end = self.spans[side]
        return [word.start < end and start < word.end for word in passage.words]


def findings(
    sides: Mapping[Side, tuple[Passage, Words]],
    verdicts: Sequence[Verdict],
    minor: float,
    major: float,
) -> Iterator[Finding]:
    majors = {side: np.zeros(len(passage.words)) for side, (passage, _) in sides.items()}
    for verdict in (x for x in verdicts if x.major >= major):
        odds = {side: y.major * verdict.covers(side, x) for side, (x, y) in sides.items()}
        likeliest = max(own.max() for own in odds.values())
        for side, own in odds.items():
            majors[side][own > _NEAR * likeliest] = verdict.major
    doubted = [x for x in verdicts if x.penalty >= _ONE_MINOR_ERROR]
    for side, (passage, words) in sides.items():
        minors = words.wrong >= minor
        if minors.any():
            minors &= np.any([x.covers(side, passage) for x in doubted], axis=0)
        grades, end = np.where(majors[side] > 0, 2, minors).tolist(), 0
        for grade, run in groupby(grades):
            places = slice(end, end := end + len(list(run)))
            if grade:
                likely = (majors[side] if grade == 2 else words.wrong)[places].max()
                severity = Severity.MAJOR if grade == 2 else Severity.MINOR
                yield _finding(
                    side, passage, places, severity, _category(side, words, places), likely
                )


def _category(side: Side, words: Words, places: slice) -> str:
    if side == "source":
        return "omission"
    odds = dict(zip(CATEGORIES, words.categories[places].sum(0).tolist(), strict=True))
    return max((name for name in CATEGORIES if name != "omission"), key=odds.__getitem__)


def _finding(
    side: Side, passage: Passage, places: slice, severity: Severity, category: str, odds: float
) -> Finding:
    start, end = passage.words[places.start].start, passage.words[places.stop - 1].end
    text, message = passage.text[start:end], f'"{OWN_TEXT}" {_MESSAGES[category]}.'
    return Finding(
        side, start, end, text, severity, category, message, "model", round(float(odds), 3)
    )
