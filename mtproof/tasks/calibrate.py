"""Choosing what a model may approve, from a sample of the user's post-edits."""

import warnings
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.engine.folder import READY, model_folder, save_calibrated
from mtproof.formats.opening import Location
from mtproof.results.calibration import Calibration, approval_rank
from mtproof.results.measure import HTER
from mtproof.stats import risk as bounds
from mtproof.support.errors import InputError
from mtproof.support.output import require_new_folder
from mtproof.support.progress import track
from mtproof.tasks.label import MOST_WORDS
from mtproof.tasks.scorer import Scorer, announced
from mtproof.text.hter import hter
from mtproof.text.locales import bare
from mtproof.text.screening import is_blank, readable_tokens


class Outcome(NamedTuple):
    calibration: Calibration
    """If no threshold is safe, it approves nothing."""
    message: str


def calibrate(
    scorer: Scorer,
    rows: Iterable[Unit],
    max_hter: float,
    risk: float,
    tokenized: bool = False,
) -> Outcome:
    """Each row's segment has its post-edit as its reference."""
    check_limits(max_hter, risk)
    given = list(rows)
    if not (languages := (given and given[0].locales) or scorer.usual_locales):
        raise InputError("The promise holds for one language pair. Name it, as in -l en-de.")
    sample = [row for row in given if not is_blank(row.segment.reference)]
    if left_out := len(given) - len(sample):
        warnings.warn(f"Leaving out {left_out} rows that have no post-edit.", stacklevel=2)
    results = track(
        announced(replace(scorer, calibration=None).judge(sample, tokenized=tokenized)),
        "Scoring",
        len(sample),
    )
    scores = [approval_rank(x, HTER) for x in results]
    bad = [_true_hter(x.segment, bare(languages.target), tokenized) > max_hter for x in sample]
    found = bounds.candidates(scores, bad)
    chosen = bounds.safe_candidate(found, risk) or bounds.Candidate(0.0, 0, 0)
    calibration = Calibration(
        threshold=chosen.threshold,
        max_hter=max_hter,
        risk=risk,
        confidence=bounds.CONFIDENCE,
        pair=str(languages),
        rows=len(sample),
        rows_over_limit=sum(bad),
        approved=chosen.approved,
        approved_over_limit=chosen.bad,
        precision=scorer.model.precision,
    )
    return Outcome(
        calibration, _promise(calibration) if chosen.approved else _why_not(calibration, found)
    )


def check_limits(max_hter: float, risk: float) -> None:
    if not 0 <= max_hter < 1:
        raise InputError(f"--max-hter is a share below 1, such as 0.2, and {max_hter} is not.")
    if not 0 < risk < 1:
        raise InputError(f"--risk is a share between 0 and 1, such as 0.1, and {risk} is not.")


def _true_hter(segment: Segment, language: str, tokenized: bool) -> float:
    sides = [readable_tokens(x, language, tokenized) for x in (segment.mt, segment.reference)]
    words = [[token.text for token in side] for side in sides if side and len(side) <= MOST_WORDS]
    return hter(words[0], words[1]) if len(words) == 2 else 1.0


def _promise(own: Calibration) -> str:
    return (
        f"Approves {own.approved / own.rows:.1%} of these {own.rows:,} segments: those predicted "
        f"below {own.threshold:.3f}, and not flagged. Of those, "
        f"{own.approved_over_limit / own.approved:.1%} exceed HTER {own.max_hter:g}, against "
        f"{own.rows_over_limit / own.rows:.1%} of all.\n"
        f"With {own.confidence:.0%} confidence, at most {100 * own.risk:g}% of what it approves "
        f"in text like this sample will exceed HTER {own.max_hter:g}."
    )


def _why_not(own: Calibration, found: list[bounds.Candidate]) -> str:
    fewest, needed = bounds.fewest_rows(own.risk), bounds.rows_needed(found, own.rows, own.risk)
    start = f"The sample of {own.rows:,} rows is too small for a risk of {100 * own.risk:g}%."
    if needed:
        return (
            f"{start} It needs about {needed:,} rows like these, or a higher --risk or --max-hter."
        )
    if own.rows < fewest:
        return f"{start} It needs at least {fewest:,} rows, and usually ten times that."
    best = min((x.bad / x.approved for x in found), default=None)
    cause = "no segment is scored and unflagged"
    if best is not None:
        cause = f"even at the best threshold, {best:.0%} of segments exceed HTER {own.max_hter:g}"
    return (
        f"Nothing can be approved at a risk of {100 * own.risk:g}%: {cause}. More rows are "
        "unlikely to help. Raise --risk or --max-hter, or train a model with `mtproof init --data`."
    )


def calibrate_input(
    location: Location,
    output: Path,
    max_hter: float,
    risk: float,
    *,
    model: Path = Path(READY),
    tokenized: bool = False,
    exact: bool = False,
) -> str:
    """Save a calibrated copy of the model, and return what it promises."""
    check_limits(max_hter, risk)
    require_new_folder(output)
    folder = model_folder(model)
    if output.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"The output {output} is inside the model. Choose another folder.")
    given = location.open()
    scorer = Scorer.load(folder, exact=exact)
    calibration, message = calibrate(scorer, given.units(), max_hter, risk, tokenized)
    if not calibration.approved:
        raise InputError(message)
    save_calibrated(folder, calibration, output)
    return message
