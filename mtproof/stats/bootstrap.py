"""Intervals and paired significance tests for any score, by resampling segments."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from mtproof import __version__

RESAMPLES = 1000
SEED = 12345
SIGNATURE = f"ci:95|bootstrap:{RESAMPLES}|seed:{SEED}|mtproof:{__version__}"

Statistics = NDArray[np.float64]
"""[segments, columns]: what a score needs to know of each segment."""


@dataclass(frozen=True)
class Score:
    """A value is NaN where it is undefined, as a correlation with a constant is."""

    value: float
    low: float
    high: float
    p_value: float | None = None
    """Two-sided, against the first system."""


@dataclass(frozen=True)
class Evaluation:
    """One system's scores by name. A name like `words.mcc` belongs to a group."""

    scores: dict[str, Score] = field(default_factory=dict)
    signature: str = SIGNATURE


def resample(
    systems: Sequence[Statistics], measure: Callable[[Statistics], Mapping[str, float]]
) -> list[dict[str, Score]]:
    """Score each system on the same resamples, and test each against the first."""
    size = len(systems[0])
    wholes = [measure(statistics) for statistics in systems]
    random = np.random.default_rng(SEED)
    draws = np.empty((RESAMPLES, len(systems), len(wholes[0])))
    for draw in draws:
        rows = random.integers(size, size=size)
        draw[:] = [list(measure(statistics[rows]).values()) for statistics in systems]

    results: list[dict[str, Score]] = [{} for _ in systems]
    for system, whole in enumerate(wholes):
        for column, (name, value) in enumerate(whole.items()):
            values = draws[:, system, column]
            defined = values[np.isfinite(values)]
            low, high = np.percentile(defined, [2.5, 97.5]) if len(defined) else (np.nan, np.nan)
            gain = value - wholes[0][name]
            p_value = _p_value(gain, values - draws[:, 0, column]) if system else None
            results[system][name] = Score(float(value), float(low), float(high), p_value)
    return results


def _p_value(gain: float, resampled_gains: NDArray[np.float64]) -> float:
    """How often chance alone moves the gain by as much as the gain itself."""
    gains = resampled_gains[np.isfinite(resampled_gains)]
    if not np.isfinite(gain):
        return np.nan
    return float((np.sum(np.abs(gains - gain) >= abs(gain)) + 1) / (len(gains) + 1))
