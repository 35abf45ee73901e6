"""Fitting a stack to what its members predict for segments that they never trained on."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from mtproof.corpus.segment import Segment
from mtproof.lab.models.estimator import Estimator
from mtproof.lab.models.levels import LEVELS
from mtproof.lab.models.objective import gold
from mtproof.lab.models.stack.config import Config
from mtproof.lab.models.stack.model import Stack, Table, Target, features, regress
from mtproof.lab.models.stack.thresholds import expected_thresholds
from mtproof.results.result import Level
from mtproof.stats.sentences import pearson
from mtproof.stats.tags import f1_mult
from mtproof.support.errors import InputError
from mtproof.text.languages import LanguagePair

FEWEST_SEGMENTS = 30
_FOLDS = 5
# Keeps the weights finite where one class is absent.
_SMOOTHING = 1e-4

Row = tuple[Table, Sequence[float]]
"""One segment's features, and its true values."""


def fit(
    config: Config, pair: LanguagePair, members: Sequence[Estimator], dev: Sequence[Segment]
) -> tuple[Stack, dict[str, float]]:
    """And its figures by cross-validation, since those on the whole of dev flatter it."""
    dev = [x for x in dev if x.source and x.mt and all(member.fits(x) for member in members)]
    if len(dev) < FEWEST_SEGMENTS:
        raise InputError(
            f"A stack is fitted on qe.dev, which has {len(dev)} segments that its members can "
            f"read. It needs at least {FEWEST_SEGMENTS}, and gains most from several hundred."
        )
    opinions = list(zip(dev, *(member.predict(dev) for member in members), strict=True))
    rows: list[Row] = [(features(own, "hter"), [x.hter]) for x, *own in opinions]
    weights: dict[Target, list[float]] = {"hter": _weights(rows, config)}
    figures = {"pearson": float(np.nan_to_num(pearson(*_cross_validated(rows, config))))}
    held_out: dict[Level, tuple[Table, Table]] = {}
    for level in (x for x in LEVELS if any(x in member.levels for member in members)):
        rows = [(features(own, level), gold(x, level)) for x, *own in opinions if gold(x, level)]
        if len(rows) < FEWEST_SEGMENTS:
            raise InputError(
                f"Only {len(rows)} segments of qe.dev have tags for the level '{level}'. "
                f"A stack needs at least {FEWEST_SEGMENTS}."
            )
        weights[level], held_out[level] = _weights(rows, config), _cross_validated(rows, config)
    thresholds = expected_thresholds({level: p_bad for level, (_, p_bad) in held_out.items()})
    for level, (tags, p_bad) in held_out.items():
        figures[f"{level}_f1_mult"] = f1_mult(tags, p_bad >= thresholds[level])
    named = {f"dev_cross_validated_{name}": round(value, 4) for name, value in figures.items()}
    return Stack(pair, members, weights, thresholds), named


def _weights(rows: Sequence[Row], config: Config) -> list[float]:
    """Each position counts as BAD and as OK, in the shares of its true value."""
    table, true = (np.concatenate(part) for part in zip(*rows, strict=True))
    shares = true.astype(float).clip(_SMOOTHING, 1 - _SMOOTHING)
    regression = LogisticRegression(C=config.inverse_regularization, max_iter=1000).fit(
        np.vstack([table, table]), np.repeat([1, 0], len(table)), np.hstack([shares, 1 - shares])
    )
    return [round(float(x), 6) for x in (*regression.coef_[0], *regression.intercept_)]


def _cross_validated(rows: Sequence[Row], config: Config) -> tuple[Table, Table]:
    true: list[float] = []
    predicted: list[float] = []
    for fold in range(_FOLDS):
        weights = _weights([row for i, row in enumerate(rows) if i % _FOLDS != fold], config)
        for table, values in rows[fold::_FOLDS]:
            true += values
            predicted += regress(table, weights)
    return np.array(true), np.array(predicted)
