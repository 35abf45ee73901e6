"""The three things that scoring would need SciPy for, which is a quarter of a light install."""

import math
import sys

import numpy as np
from numpy.typing import ArrayLike, NDArray


def binomial_at_most(count: int, trials: int, chance: float) -> float:
    if count >= trials:
        return 1.0
    steps = np.arange(count)
    ratios = np.log((trials - steps) / (steps + 1) * chance / (1 - chance))
    logs = trials * math.log1p(-chance) + np.concatenate([[0], ratios.cumsum()])
    return float(np.exp(logs).sum())


def student_p_value(t: float, freedom: int) -> float:
    """Two-sided, by the finite series for whole degrees of freedom."""
    angle, is_odd = math.atan(abs(t) / math.sqrt(freedom)), freedom % 2
    steps = 2 * np.arange(1, freedom // 2) + is_odd
    terms = np.cumprod([1, *((steps - 1) / steps * math.cos(angle) ** 2)])[: freedom // 2]
    within = math.sin(angle) * float(terms.sum())
    if is_odd:
        within = 2 / math.pi * (angle + within * math.cos(angle))
    return max(1 - within, sys.float_info.epsilon)


def ranks(values: ArrayLike) -> NDArray[np.float64]:
    """From 1. Equal values share the mean of their ranks."""
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    shared: NDArray[np.float64] = (counts.cumsum() - (counts - 1) / 2)[places]
    return shared
