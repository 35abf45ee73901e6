"""Deciding on a segment, but only where the calibration covers it."""

from dataclasses import replace

from mtproof.corpus.unit import Unit
from mtproof.results.calibration import APPROVE, Calibration, Precision
from mtproof.results.result import Result
from mtproof.text.identify import is_surely_in
from mtproof.text.languages import LanguagePair
from mtproof.text.locales import LocalePair


def decided(
    result: Result, unit: Unit, calibration: Calibration, precision: Precision | None
) -> Result:
    decision, own = calibration.decide(result), calibration.locales
    if calibration.precision not in (None, precision):
        cause = f"in {calibration.precision}, so it decides nothing with --exact."
    elif unit.locales and not unit.locales.is_same_as(own):
        cause = f"on {own}, so it decides nothing on {unit.locales}."
    elif not unit.locales and decision == APPROVE and not _shows_its_locales(unit, own):
        cause = (
            f"on {own}, and approves no segment that may be in other locales. "
            "Name the text's, with -l or pair=."
        )
    else:
        return replace(result, decision=decision)
    return replace(result, notices=(*result.notices, f"This model was calibrated {cause}"))


def _shows_its_locales(unit: Unit, locales: LocalePair) -> bool:
    """A text shows its language, but not that it is pt-PT and not the commoner pt-BR."""
    is_usual = locales.is_same_as(LocalePair(*LanguagePair.of(locales)))
    return is_usual and all(map(is_surely_in, (unit.source, unit.mt), locales))
