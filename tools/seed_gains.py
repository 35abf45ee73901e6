"""Models' Pearson over several seeds, and the gains of each on the others."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.stats import t

from mtproof.stats.bootstrap import RESAMPLES, SEED
from mtproof.stats.report import rounded

Numbers = NDArray[np.float64]


def summary(gold: Numbers, models: Mapping[str, Numbers]) -> dict[str, Any]:
    """Each model's scores are [seeds, segments]. Its gains are on each model before it."""
    samples = np.random.default_rng(SEED).integers(len(gold), size=(RESAMPLES, len(gold)))
    resampled = {
        name: np.array([_pearsons(gold[rows], scores[:, rows]).mean() for rows in samples])
        for name, scores in models.items()
    }
    pearsons = {name: _pearsons(gold, scores) for name, scores in models.items()}
    figures: dict[str, Any] = {
        name: {
            "mean": rounded(own.mean()),
            "deviation": rounded(own.std(ddof=1)) if len(own) > 1 else None,
            "seeds": list(map(rounded, own.tolist())),
        }
        for name, own in pearsons.items()
    }
    for first, second in combinations(models, 2):
        gain = pearsons[second].mean() - pearsons[first].mean()
        margin = _margin(resampled[second] - resampled[first], [pearsons[first], pearsons[second]])
        ends = {"": gain, "_low": gain - margin, "_high": gain + margin}
        figures[second] |= {f"over_{first}{end}": rounded(x) for end, x in ends.items()}
    return figures


def _pearsons(gold: Numbers, scores: Numbers) -> Numbers:
    return np.asarray(np.corrcoef(gold, scores))[0, 1:]


def _margin(resampled_gains: Numbers, by_seed: Sequence[Numbers]) -> float:
    """Half of Welch's 95% interval, with the variance over segments added to that over seeds.

    A bootstrap of the seeds too would be far too narrow, since there are so few of them.
    """
    samples = [(x.var(ddof=1) / len(x), len(x) - 1) for x in by_seed if len(x) > 1]
    samples.append((resampled_gains.var(ddof=1), len(resampled_gains) - 1))
    variance = sum(own for own, _ in samples)
    freedom = variance**2 / sum(own**2 / degrees for own, degrees in samples)
    return float(t.ppf(0.975, freedom) * np.sqrt(variance))
