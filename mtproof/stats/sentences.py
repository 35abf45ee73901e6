"""Scores of sentence-level predictions."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from mtproof.stats.bootstrap import SIGNATURE, Evaluation, Statistics, resample
from mtproof.stats.distributions import ranks, student_p_value


def pearson(first: ArrayLike, second: ArrayLike) -> float:
    """NaN where either side is constant."""
    x, y = np.asarray(first, float), np.asarray(second, float)
    return float(np.corrcoef(x, y)[0, 1]) if np.ptp(x) > 0 and np.ptp(y) > 0 else math.nan


def spearman(first: ArrayLike, second: ArrayLike) -> float:
    return pearson(ranks(first), ranks(second))


def williams_p_value(gold: ArrayLike, first: ArrayLike, second: ArrayLike) -> float:
    """Two-sided: do two systems differ in their Pearson correlation with the same gold scores?"""
    size = np.size(gold)
    r1, r2, between = pearson(gold, first), pearson(gold, second), pearson(first, second)
    if size < 4 or math.isnan(r1 + r2):
        return math.nan
    if math.isclose(r1, r2, abs_tol=1e-12):
        return 1.0
    determinant = max(1 - r1**2 - r2**2 - between**2 + 2 * r1 * r2 * between, 0)
    spread = 2 * determinant * (size - 1) / (size - 3) + (r1 + r2) ** 2 / 4 * (1 - between) ** 3
    if spread <= 0 or between <= -1:  # One system mirrors the other, and the test is undefined.
        return math.nan
    t = (r1 - r2) * math.sqrt((size - 1) * (1 + between) / spread)
    return student_p_value(t, size - 3)


def evaluate_sentences(
    gold: Sequence[float], systems: Sequence[Sequence[float]]
) -> list[Evaluation]:
    results = resample([np.column_stack([gold, system]) for system in systems], _measure)
    for system, scores in zip(systems[1:], results[1:], strict=True):
        p_value = williams_p_value(gold, systems[0], system)
        scores["pearson"] = replace(scores["pearson"], p_value=p_value)
    signature = f"sentences|n:{len(gold)}|pearson-test:williams|{SIGNATURE}"
    return [Evaluation(scores, signature) for scores in results]


def _measure(pairs: Statistics) -> dict[str, float]:
    gold, predicted = pairs.T
    return {
        "pearson": pearson(gold, predicted),
        "spearman": spearman(gold, predicted),
        "mae": float(np.abs(gold - predicted).mean()),
        "rmse": math.sqrt(np.square(gold - predicted).mean()),
    }
