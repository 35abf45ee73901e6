"""Deciding on a segment, but only where the calibration covers it."""

from dataclasses import replace

from mtproof.corpus.unit import Unit
from mtproof.results.calibration import Calibration, Precision
from mtproof.results.result import Result


def decided(
    result: Result, unit: Unit, calibration: Calibration, precision: Precision | None
) -> Result:
    if cause := _not_covered(unit, calibration, precision):
        return replace(result, notices=(*result.notices, cause))
    return replace(result, decision=calibration.decide(result))


def _not_covered(unit: Unit, calibration: Calibration, precision: Precision | None) -> str | None:
    start = "This model was calibrated"
    if calibration.precision not in (None, precision):
        return f"{start} in {calibration.precision}, so it decides nothing with --exact."
    if not unit.locales:
        return (
            f"{start} on {calibration.pair}, and decides nothing on text that may be another "
            "pair. Name the text's, with -l or pair=."
        )
    if not unit.locales.is_same_as(calibration.locales):
        return f"{start} on {calibration.pair}, so it decides nothing on {unit.locales}."
    return None
