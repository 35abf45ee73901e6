"""Scores of OK/BAD tags, pooled over all segments."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from mtproof.stats.bootstrap import SIGNATURE, Evaluation, Statistics, resample
from mtproof.text.hter import Tags

GROUPS = {"all": slice(None), "words": slice(1, None, 2), "gaps": slice(0, None, 2)}
THRESHOLDS = tuple(step / 100 for step in range(1, 100))
_OUTCOMES = ((False, False), (False, True), (True, False), (True, True))


def tag_scores(
    true_ok: float, false_bad: float, false_ok: float, true_bad: float
) -> dict[str, float]:
    """A class that is neither present nor predicted has an F1 of 0, as in WMT's scorer."""
    errors = false_bad + false_ok
    f1_ok, f1_bad = (2 * right / (2 * right + errors or 1) for right in (true_ok, true_bad))
    margins = math.prod(
        right + wrong for right in (true_ok, true_bad) for wrong in (false_ok, false_bad)
    )
    mcc = (true_ok * true_bad - false_bad * false_ok) / (math.sqrt(margins) or 1)
    return {"f1_ok": f1_ok, "f1_bad": f1_bad, "f1_mult": f1_ok * f1_bad, "mcc": mcc}


def evaluate_tags(
    gold: Sequence[Tags], systems: Sequence[Sequence[Tags]], gaps: bool = False
) -> list[Evaluation]:
    """With `gaps`, tags alternate gap, word, gap, and each kind is also scored apart."""
    groups = list(GROUPS) if gaps else ["all"]

    def count(true: Tags, predicted: Tags) -> list[int]:
        pairs = list(zip(true, predicted, strict=True))
        counters = (Counter(pairs[GROUPS[group]]) for group in groups)
        return [counter[outcome] for counter in counters for outcome in _OUTCOMES]

    def measure(counts: Statistics) -> dict[str, float]:
        totals = counts.sum(axis=0).reshape(len(groups), -1).tolist()
        return {
            f"{group}.{name}": value
            for group, total in zip(groups, totals, strict=True)
            for name, value in tag_scores(*total).items()
        }

    counts = [np.array([count(*p) for p in zip(gold, s, strict=True)], float) for s in systems]
    signature = f"tags|n:{len(gold)}|gaps:{'yes' if gaps else 'no'}|{SIGNATURE}"
    return [Evaluation(scores, signature) for scores in resample(counts, measure)]


def f1_mult(gold: ArrayLike, predicted: ArrayLike) -> float:
    outcomes = np.bincount(2 * np.asarray(gold, bool) + np.asarray(predicted, bool), minlength=4)
    return tag_scores(*outcomes.tolist())["f1_mult"]


def best_threshold(gold: ArrayLike, p_bad: ArrayLike) -> float:
    """The probability from which calling a word BAD gives the highest F1-mult."""
    bad, probabilities = np.asarray(gold, bool), np.asarray(p_bad)
    return max(THRESHOLDS, key=lambda threshold: f1_mult(bad, probabilities >= threshold))
