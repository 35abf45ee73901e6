"""What a calibrated model approves, as saved in its folder."""

import math
from typing import Annotated, Literal

from pydantic import AfterValidator

from mtproof.results.measure import MEASURES, Measure
from mtproof.results.result import Result, Status
from mtproof.support.settings import Settings
from mtproof.text.locales import LocalePair, parse_locales

APPROVE, EDIT = "approve", "edit"
Precision = Literal["int8", "float32"]


class Calibration(Settings):
    measure: Annotated[str, AfterValidator(lambda name: MEASURES[name].name)] = "hter"
    threshold: float
    """A segment whose `measure` is better than this is approved."""
    max_hter: float | None = None
    min_score: float | None = None
    """A segment fails by its true HTER, or by a person's score. With neither, by a major error."""
    risk: float
    """The share of approved segments that may fail."""
    confidence: float
    pair: str
    rows: int
    rows_over_limit: int
    approved: int
    approved_over_limit: int
    precision: Precision | None = None
    """For a model whose scores depend on it."""

    @property
    def locales(self) -> LocalePair:
        return parse_locales(self.pair)

    @property
    def failure(self) -> str:
        """What the risk is of. It ends the sentence "At most 10% of approved segments ..."."""
        if self.max_hter is not None:
            return f"exceed a true HTER of {self.max_hter:g}"
        if self.min_score is not None:
            return f"are scored under {self.min_score:g} by a person"
        return "hold a major error"

    def decide(self, result: Result) -> str:
        measure = MEASURES[self.measure]
        return APPROVE if approval_rank(result, measure) < measure.sign * self.threshold else EDIT


def approval_rank(result: Result, measure: Measure) -> float:
    """Lower is better. It is infinite for a segment that no threshold may approve."""
    value = measure.of(result)
    faulty = result.status != Status.OK or any(error.is_serious for error in result.errors)
    return math.inf if value is None or faulty or result.cut_by_position else measure.sign * value
