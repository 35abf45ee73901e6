"""Choosing what a model may approve, from a sample that people have edited or judged."""

import warnings
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mtproof.corpus.unit import Unit
from mtproof.engine.folder import READY, model_folder, save_calibrated
from mtproof.formats.opening import Location
from mtproof.results.calibration import Calibration, approval_rank
from mtproof.results.measure import MEASURES
from mtproof.stats import risk as bounds
from mtproof.support.errors import InputError
from mtproof.support.output import require_new_folder
from mtproof.support.progress import track
from mtproof.tasks.failure import Failure
from mtproof.tasks.scorer import Scorer, announced


class Outcome(NamedTuple):
    calibration: Calibration
    """If no threshold is safe, it approves nothing."""
    message: str


def calibrate(
    scorer: Scorer, units: Iterable[Unit], failure: Failure, risk: float, tokenized: bool = False
) -> Outcome:
    check_risk(risk)
    given, scorer = list(units), replace(scorer, calibration=None)
    failure = failure.suited_to(given)
    if not (locales := given[0].locales or scorer.usual_locales):
        raise InputError("The promise holds for one language pair. Name it, as in -l en-de.")
    sample, measure = list(filter(failure.can_judge, given)), failure.measure
    if left_out := len(given) - len(sample):
        warnings.warn(f"Leaving out {left_out} rows that lack {failure.evidence}.", stacklevel=2)
    results = track(announced(scorer.judge(sample, tokenized=tokenized)), "Scoring", len(sample))
    ranks = [approval_rank(result, measure) for result in results]
    failed = [failure.is_in(unit, locales.target, tokenized) for unit in sample]
    found = bounds.candidates(ranks, failed)
    chosen = bounds.safe_candidate(found, risk) or bounds.Candidate(
        measure.sign * measure.best, 0, 0
    )
    calibration = Calibration(
        measure=measure.name,
        threshold=measure.sign * chosen.threshold,
        max_hter=failure.max_hter,
        min_score=failure.min_score,
        risk=risk,
        confidence=bounds.CONFIDENCE,
        pair=str(locales),
        rows=len(sample),
        rows_over_limit=sum(failed),
        approved=chosen.approved,
        approved_over_limit=chosen.bad,
        precision=scorer.model.precision,
    )
    return Outcome(
        calibration, _promise(calibration) if chosen.approved else _why_not(calibration, found)
    )


def check_risk(risk: float) -> None:
    if not 0 < risk < 1:
        raise InputError(f"--risk is a share between 0 and 1, such as 0.1, and {risk} is not.")


def _promise(own: Calibration) -> str:
    measure = MEASURES[own.measure]
    side = "below" if measure.sign > 0 else "above"
    return (
        f"Approves {own.approved / own.rows:.1%} of these {own.rows:,} segments: those with a "
        f"predicted {measure.label} {side} {own.threshold:.3g}, and no major error. Of those, "
        f"{own.approved_over_limit / own.approved:.1%} {own.failure}, against "
        f"{own.rows_over_limit / own.rows:.1%} of all.\n"
        f"With {own.confidence:.0%} confidence, at most {100 * own.risk:g}% of the segments that "
        f"it approves, in {own.pair} text like this sample, {own.failure}."
    )


def _why_not(own: Calibration, found: list[bounds.Candidate]) -> str:
    fewest, needed = bounds.fewest_rows(own.risk), bounds.rows_needed(found, own.rows, own.risk)
    start = f"The sample of {own.rows:,} rows is too small for a risk of {100 * own.risk:g}%."
    risks = (
        x for x in range(round(100 * own.risk) + 1, 51) if bounds.safe_candidate(found, x / 100)
    )
    lowest = next((f" The lowest risk that it can bound is --risk {x / 100}." for x in risks), "")
    if needed:
        return f"{start} It needs about {needed:,} rows like these.{lowest}"
    if own.rows < fewest:
        return f"{start} It needs at least {fewest:,} rows, and usually ten times that."
    best = min((x.bad / x.approved for x in found if x.approved), default=None)
    cause = "no segment is scored and free of major errors"
    if best is not None:
        cause = f"even at the best threshold, {best:.0%} of segments {own.failure}"
    return (
        f"Nothing can be approved at a risk of {100 * own.risk:g}%: {cause}.{lowest} More rows are "
        "unlikely to help, but a model trained on your text may: see `mtproof init --data`."
    )


def calibrate_input(
    location: Location,
    output: Path,
    failure: Failure,
    risk: float,
    *,
    model: Path = Path(READY),
    tokenized: bool = False,
    exact: bool = False,
) -> str:
    """Save a calibrated copy of the model, and return what it promises."""
    check_risk(risk)
    require_new_folder(output)
    folder = model_folder(model)
    if output.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"The output {output} is inside the model. Choose another folder.")
    is_rated = failure.major_error or failure.min_score is not None
    units = list(location.reading(prefers_ratings=is_rated).open().units())
    failure = failure.suited_to(units)
    calibration, message = calibrate(
        Scorer.load(folder, exact=exact), units, failure, risk, tokenized
    )
    if not calibration.approved:
        raise InputError(message)
    save_calibrated(folder, calibration, output)
    return message
