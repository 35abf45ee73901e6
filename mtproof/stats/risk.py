"""The highest threshold under which few enough segments are bad, with a finite-sample guarantee.

Each candidate is one of the sample's own scores. Given that score and the number of rows below
it, those rows are independent draws from the segments that it would approve, so the count of bad
ones is binomial. The chance of error is shared among a few starting candidates, and one that
passes hands its share on to the next (Wiens's fallback procedure), which allows for the search.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mtproof.stats.distributions import binomial_at_most

CONFIDENCE = 0.95
CANDIDATES = 20
_STARTS = (2, 4, 8, 16)
_LEAST_ERROR = (1 - CONFIDENCE) / len(_STARTS)
_MOST_ROWS_WORTH_ASKING_FOR = 1_000_000


class Candidate(NamedTuple):
    threshold: float
    """Scores below it are approved."""
    approved: int
    bad: int


def candidates(scores: ArrayLike, bad: ArrayLike) -> list[Candidate]:
    """At evenly spaced ranks. A row that can never be approved has an infinite score."""
    values = np.asarray(scores, float)
    order = np.argsort(values)[: np.isfinite(values).sum()]
    if not len(order):
        return []
    ranked, bad_before = values[order], np.cumsum([0, *np.asarray(bad, bool)[order]])
    ranks = np.arange(1, CANDIDATES + 1) * (len(order) - 1) // CANDIDATES
    below = np.searchsorted(ranked, ranked[ranks])
    return [Candidate(float(ranked[n]), int(n), int(bad_before[n])) for n in below]


def safe_candidate(found: list[Candidate], risk: float) -> Candidate | None:
    # A start with too few rows to pass would waste its share.
    starts = [x for x in _STARTS if found and (1 - risk) ** found[x - 1].approved <= _LEAST_ERROR]
    starts, error, chosen = starts or [CANDIDATES], 0.0, None
    for place, candidate in enumerate(found, 1):
        error += (1 - CONFIDENCE) / len(starts) * (place in starts)
        if error and binomial_at_most(candidate.bad, candidate.approved, risk) <= error:
            chosen = candidate
        else:
            error = 0
    return chosen


def rows_needed(found: list[Candidate], rows: int, risk: float) -> int | None:
    """About how large a sample like this one would pass. None if no size would."""
    needed = max(rows, 1)
    while needed < _MOST_ROWS_WORTH_ASKING_FOR:
        needed = int(needed * 1.1) + 1
        times = needed / max(rows, 1)
        larger = [
            Candidate(x.threshold, int(x.approved * times), round(x.bad * times)) for x in found
        ]
        if safe_candidate(larger, risk):
            return int(float(f"{needed:.2g}"))
    return None


def fewest_rows(risk: float) -> int:
    """What even a faultless sample needs."""
    return int(np.ceil(np.log(1 - CONFIDENCE) / np.log1p(-risk))) + 1


def share_and_risk(
    scores: NDArray[np.float64], bad: ArrayLike, below: float
) -> tuple[float, float]:
    """The share approved, and the share of those that is bad."""
    approved = scores < below
    return float(approved.mean()), float(
        (approved & np.asarray(bad)).sum() / max(approved.sum(), 1)
    )
