"""Thresholds with the best F1-mult that calibrated probabilities lead one to expect."""

from collections.abc import Mapping
from itertools import product

import numpy as np

from mtproof.lab.models.levels import Thresholds
from mtproof.lab.models.stack.model import Table
from mtproof.results.result import Level
from mtproof.stats.tags import THRESHOLDS, tag_scores

Outcomes = dict[float, Table]
"""At each threshold, the expected counts of true OK, false BAD, false OK and true BAD."""


def expected_thresholds(p_bad: Mapping[Level, Table]) -> Thresholds:
    """The true tags would give a jagged curve, whose peak is partly luck."""
    outcomes = {level: _outcomes(own) for level, own in p_bad.items()}
    found = {level: max(own, key=lambda x: _f1_mult(own[x])) for level, own in outcomes.items()}
    if "words" in outcomes and "gaps" in outcomes:
        found["words"], found["gaps"] = _together(outcomes["words"], outcomes["gaps"])
    return found


def _together(words: Outcomes, gaps: Outcomes) -> tuple[float, float]:
    """WMT scores words, gaps, and both pooled. Gaps marked too freely spoil the last."""

    def merit(thresholds: tuple[float, float]) -> float:
        of_words, of_gaps = words[thresholds[0]], gaps[thresholds[1]]
        return sum(map(_f1_mult, (of_words, of_gaps, of_words + of_gaps)))

    return max(product(words, gaps), key=merit)


def _outcomes(p_bad: Table) -> Outcomes:
    def at(threshold: float) -> Table:
        marked = p_bad >= threshold
        return np.hstack([np.bincount(marked, share, 2) for share in (1 - p_bad, p_bad)])

    return {threshold: at(threshold) for threshold in THRESHOLDS}


def _f1_mult(outcomes: Table) -> float:
    return tag_scores(*outcomes.tolist())["f1_mult"]
