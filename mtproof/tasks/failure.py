"""What counts as a failed segment in a sample that people have edited or judged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from mtproof.corpus.unit import Unit
from mtproof.results.measure import HTER, SCORE, Measure
from mtproof.support.errors import InputError
from mtproof.text.hter import hter
from mtproof.text.locales import bare
from mtproof.text.screening import MOST_WORDS, is_blank, readable_tokens

USUAL_MAX_HTER = 0.2


@dataclass(frozen=True)
class Failure:
    max_hter: float | None = None
    min_score: float | None = None
    major_error: bool = False

    def __post_init__(self) -> None:
        if (self.max_hter is not None) + (self.min_score is not None) + self.major_error > 1:
            raise InputError("Give only one of --max-hter, --min-score and --major-errors.")
        if not 0 <= (self.max_hter or 0) < 1:
            cause = f"--max-hter is a share below 1, such as 0.2, and {self.max_hter} is not."
            raise InputError(cause)

    def suited_to(self, units: Sequence[Unit]) -> Self:
        """If the user named none, the one that the sample can show."""
        own = self
        if self == Failure():
            if any(not is_blank(unit.segment.reference) for unit in units):
                own = replace(self, max_hter=USUAL_MAX_HTER)
            elif any(unit.human_errors is not None for unit in units):
                own = replace(self, major_error=True)
            else:
                raise InputError(
                    "Give the lowest of people's scores that passes, with --min-score."
                )
        if not any(map(own.can_judge, units)):
            raise InputError(f"No row has {own.evidence}. Check the file, or name its columns.")
        scores = [x.human_score for x in units if x.human_score is not None]
        if own.min_score is not None and not min(scores) < own.min_score <= max(scores):
            raise InputError(
                f"People's scores run from {min(scores):g} to {max(scores):g}, so --min-score "
                f"{own.min_score:g} parts none from another. Give it on their scale."
            )
        return own

    @property
    def measure(self) -> Measure:
        """The prediction that tells it best."""
        return SCORE if self.max_hter is None else HTER

    @property
    def evidence(self) -> str:
        if self.major_error:
            return "a list of errors"
        return "a person's score" if self.max_hter is None else "a post-edit"

    def can_judge(self, unit: Unit) -> bool:
        if self.max_hter is not None:
            return not is_blank(unit.segment.reference)
        return (unit.human_errors if self.major_error else unit.human_score) is not None

    def is_in(self, unit: Unit, locale: str, tokenized: bool) -> bool:
        if self.max_hter is not None:
            return _true_hter(unit, bare(locale), tokenized) > self.max_hter
        if self.min_score is not None:
            return (unit.human_score or 0) < self.min_score
        return any(error.is_serious for error in unit.human_errors or ())


def _true_hter(unit: Unit, language: str, tokenized: bool) -> float:
    texts = unit.mt, unit.segment.reference
    sides = [readable_tokens(text, language, tokenized, dictionary=True) for text in texts]
    words = [[token.text for token in side] for side in sides if side and len(side) <= MOST_WORDS]
    return hter(words[0], words[1]) if len(words) == 2 else 1.0
