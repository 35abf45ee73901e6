"""How well predictions agree with the labels of rows."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import combinations
from statistics import fmean

import numpy as np

from mtproof.lab.judged.predictions import Prediction
from mtproof.lab.judged.row import RIGHT, Row, Span
from mtproof.stats import sentences
from mtproof.stats.distributions import ranks
from mtproof.stats.tags import f1_mult

Scored = Sequence[tuple[Row, Prediction]]
Metric = Callable[[Scored], float]
MAIN_KINDS = ("negation", "opposite", "name", "dropped", "added")


def spearman(scored: Scored) -> float:
    return sentences.spearman(*np.array([(row.score, own.score) for row, own in scored]).T)


def order(scored: Scored) -> float:
    """How often two translations of one source are in people's order. A tie earns half."""
    return _mean(
        (1 + np.sign((first.score - second.score) * (ours.score - theirs.score))) / 2
        for group in _parts(scored, lambda row: row.group).values()
        for (first, ours), (second, theirs) in combinations(group, 2)
        if first.score is not None and second.score is not None and first.score != second.score
    )


def span_f1(scored: Scored) -> float:
    """Over all the translations' characters, whatever the severity."""
    marks = [
        (_marked(row.mt, row.errors), _marked(row.mt, own.errors))
        for row, own in scored
        if row.errors is not None and own.errors is not None
    ]
    total = sum(int(true.sum() + found.sum()) for true, found in marks)
    return (
        2 * sum(int((true & found).sum()) for true, found in marks) / total if total else math.nan
    )


def _marked(text: str, errors: Iterable[Span]) -> np.typing.NDArray[np.bool_]:
    marked = np.zeros(len(text), bool)
    for error in errors:
        if error.side == "mt":
            marked[error.start : error.end] = True
    return marked


def auc(good: Sequence[float], bad: Sequence[float]) -> float:
    """The chance that a good translation scores above a bad one."""
    if not good or not bad:
        return math.nan
    above = ranks([*good, *bad])[: len(good)].sum() - len(good) * (len(good) + 1) / 2
    return float(above / len(good) / len(bad))


def verdict_auc(scored: Scored) -> float:
    good, bad = ([own.score for row, own in scored if row.score == value] for value in (1, 0))
    return auc(good, bad)


def planted_auc(scored: Scored, kinds: Sequence[str] = ()) -> float:
    """Errors of these kinds, or of any, against all the right translations."""
    good = [own.score for row, own in scored if row.kind == RIGHT]
    return auc(good, [own.score for row, own in scored if _is_among(row, kinds)])


def major_share(scored: Scored, kinds: Sequence[str] = ()) -> float:
    """The share of these kinds that gets a major error or worse, if the model has severities."""
    if not any(error.severity for _, own in scored for error in own.errors or ()):
        return math.nan
    return _mean(
        any(error.severity in ("major", "critical") for error in own.errors or ())
        for row, own in scored
        if _is_among(row, kinds)
    )


def _is_among(row: Row, kinds: Sequence[str]) -> bool:
    return row.kind in kinds if kinds else row.penalty != 0 and row.kind != RIGHT


def hter_pearson(scored: Scored) -> float:
    found = [-own.score if own.hter is None else own.hter for _, own in scored]
    return sentences.pearson([row.hter or 0 for row, _ in scored], found)


def word_f1_mult(scored: Scored) -> float:
    """The words of a segment that was not scored count as BAD."""
    if any(own.words is None for _, own in scored):
        return math.nan
    tags = [
        (word.bad, bad)
        for row, own in scored
        for word, bad in zip(
            row.words or (), own.words or [True] * len(row.words or ()), strict=True
        )
    ]
    return f1_mult(*zip(*tags, strict=True))


def _mean(values: Iterable[float]) -> float:
    return fmean(list(values) or [math.nan])


def _parts(scored: Scored, name: Callable[[Row], str]) -> dict[str, Scored]:
    parts = defaultdict(list)
    for row, own in scored:
        parts[name(row)].append((row, own))
    return dict(sorted(parts.items()))


def _over_pairs(metric: Metric, scored: Scored) -> float:
    return _mean(map(metric, _parts(scored, lambda row: row.pair).values()))


def _over_kinds(combine: Callable[[list[float]], float], scored: Scored) -> float:
    return combine([planted_auc(scored, [kind]) for kind in MAIN_KINDS])


def metrics_for(rows: Sequence[Row]) -> dict[str, Metric]:
    """Those that suit a set's labels, the main one first."""
    if rows[0].kind is None:
        own: dict[str, Metric] = {"spearman": spearman, "order": order, "span_f1": span_f1}
        if rows[0].hter is not None:
            own = {"pearson": hter_pearson, "word_f1_mult": word_f1_mult}
        elif rows[0].set == "paracrawl":
            own = {"auc": verdict_auc}
        return {name: partial(_over_pairs, metric) for name, metric in own.items()}
    false_alarms: dict[str, Metric] = {"major_on_right": partial(major_share, kinds=[RIGHT])}
    if rows[0].set != "planted":
        return {"auc": planted_auc, "major": major_share} | false_alarms
    return {
        "auc": partial(_over_kinds, fmean),
        "lowest_auc": partial(_over_kinds, min),
        "major": partial(major_share, kinds=MAIN_KINDS),
    } | false_alarms


def measure(rows: Sequence[Row], predictions: Sequence[Prediction]) -> dict[str, float]:
    """Those of one set's figures that are defined: as a whole, `PAIR/NAME` and `KIND/NAME`."""
    scored, metrics = list(zip(rows, predictions, strict=True)), metrics_for(rows)
    figures = {name: metric(scored) for name, metric in metrics.items()}
    if rows[0].set != "planted":  # It has too few rows of a kind in each pair.
        for pair, part in _parts(scored, lambda row: row.pair).items():
            figures |= {f"{pair}/{name}": metric(part) for name, metric in metrics.items()}
    for kind in sorted({row.kind for row in rows if row.kind} - {RIGHT}):
        figures[f"{kind}/auc"] = planted_auc(scored, [kind])
        figures[f"{kind}/major"] = major_share(scored, [kind])
    return {name: round(value, 4) for name, value in figures.items() if not math.isnan(value)}


def interval(
    rows: Sequence[Row], predictions: Sequence[Prediction], metric: Metric, draws: int = 200
) -> tuple[float, float]:
    """A 95% interval, from resampling whole sources. It does not suit `order`."""
    groups = list(_parts(list(zip(rows, predictions, strict=True)), lambda row: row.group).values())
    chosen = np.random.default_rng(0).integers(len(groups), size=(draws, len(groups)))
    values = [metric([item for index in draw for item in groups[index]]) for draw in chosen]
    low, high = np.nanpercentile(values, [2.5, 97.5]).round(4).tolist()
    return low, high
