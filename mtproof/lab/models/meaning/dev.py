"""What is chosen on dev: the weights to keep, the thresholds, and a student's blend."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import fmean, median
from typing import Any, NamedTuple

import numpy as np

from mtproof.engine.meaning.network import Output
from mtproof.engine.meaning.pieces import Pieces
from mtproof.engine.meaning.saved import Blend
from mtproof.engine.meaning.words import judge_words
from mtproof.lab.judged.row import RIGHT, Row, Tagged
from mtproof.lab.training.task import Check
from mtproof.results.result import Level
from mtproof.stats.sentences import pearson, spearman
from mtproof.stats.tags import THRESHOLDS, best_threshold

UNCHOSEN: dict[str, Any] = {"tags": {"words": 0.5, "gaps": 0.2, "source": 0.5}, "pair_tags": {}}
UNCHOSEN |= {"minor": 0.3, "major": 0.7}
"""The thresholds of a new model whose dev sets lack the labels to choose them."""
_FEWEST_RIGHT_ROWS = 100


class Judged(NamedTuple):
    row: Row
    source: Pieces
    mt: Pieces
    output: Output

    def cost(self, blend: Blend) -> float:
        return blend.cost(self.output.penalty, self.output.hter)


def dev_check(judged: Sequence[Judged], blend: Blend) -> Check:
    """The merit is the mean over the sets, each of which is the mean over its pairs."""
    figures = defaultdict(list)
    for (name, _), own in _by(judged, lambda row: (row.set, not row.kind and row.pair)).items():
        if edited := [x for x in own if x.row.hter is not None]:
            pairs = [(x.row.hter or 0, x.output.hter) for x in edited]
            figures[f"{name}_pearson"].append(pearson(*np.array(pairs).T))
        if rated := [(bad, x.cost(blend)) for x in own if (bad := _badness(x.row)) is not None]:
            figures[f"{name}_spearman"].append(spearman(*np.array(rated).T))
    # A constant side has no correlation, which counts as 0.
    means = {name: fmean(np.nan_to_num(values)) for name, values in figures.items()}
    return Check(fmean(means.values()), means)


def scaled_blend(judged: Sequence[Judged], hter_weight: float) -> Blend:
    """With the usual blend's median score, so that a student stays on its teacher's scale."""
    blends = Blend(), Blend(hter=hter_weight)
    usual, own = (median(x.cost(blend) for x in judged) for blend in blends)
    return Blend(penalty=round(usual / own, 3), hter=round(hter_weight * usual / own, 3))


def _badness(row: Row) -> float | None:
    if row.kind and row.penalty is None:
        return float(row.kind != RIGHT)
    return row.penalty if row.score is None else -row.score


def _by(judged: Iterable[Judged], key: Callable[[Row], Any]) -> dict[Any, list[Judged]]:
    groups = defaultdict(list)
    for each in judged:
        groups[key(each.row)].append(each)
    return groups


def thresholds(
    judged: Sequence[Judged], false_alarms: float, before: dict[str, Any]
) -> dict[str, Any]:
    """Those that dev has no labels for stay as they were `before`."""
    chosen = dict(before)
    if tagged := [x for x in judged if x.row.words and x.row.gaps]:
        tags, parts = before["tags"] | _tags(tagged), _by(tagged, lambda row: row.pair)
        by_pair = {pair: tags | _tags(own) for pair, own in parts.items()}
        chosen |= {"tags": tags, "pair_tags": before["pair_tags"] | by_pair}
    if marked := [x for x in judged if x.row.errors is not None and not x.row.kind]:
        chosen["minor"] = _best_for_spans(marked) or before["minor"]
    right = _by((x for x in judged if x.row.kind == RIGHT), lambda row: row.set)
    alarms = [[x.output.major for x in own] for own in right.values()]
    limits = [
        np.quantile(own, 1 - false_alarms) for own in alarms if len(own) >= _FEWEST_RIGHT_ROWS
    ]
    return chosen | ({"major": round(float(max(limits)), 3)} if limits else {})


def _tags(judged: Sequence[Judged]) -> dict[Level, float]:
    gold: dict[Level, list[bool]] = defaultdict(list)
    found: dict[Level, list[float]] = defaultdict(list)
    for row, source, mt, output in judged:
        words = judge_words(row.words or (), mt, output.pieces[len(source) :])
        blamed = judge_words(row.source_words or (), source, output.pieces[: len(source)])
        gold["words"] += [word.bad for word in row.words or ()]
        gold["source"] += [word.bad for word in row.source_words or ()]
        gold["gaps"] += row.gaps or ()
        found["words"] += words.edited.tolist()
        found["source"] += blamed.edited.tolist()
        found["gaps"] += words.gaps.tolist()
    return {level: best_threshold(gold[level], found[level]) for level in gold if gold[level]}


def _best_for_spans(judged: Sequence[Judged]) -> float | None:
    """By F1 over characters."""
    sizes, wrong, found = np.array([piece for each in judged for piece in _marks(each)]).T

    def f1(threshold: float) -> float:
        marked = found >= threshold
        return float(wrong[marked].sum() / (sizes[marked].sum() + wrong.sum()))

    return max(THRESHOLDS, key=f1) if wrong.any() else None


def _marks(judged: Judged) -> Iterator[tuple[int, float, float]]:
    """Each piece's characters, how many of them are wrong, and its probability of being wrong."""
    row, source, mt, output = judged
    wrong = np.zeros(len(row.mt))
    for error in row.errors or ():
        wrong[error.start : error.end] += error.share * (error.side == "mt")
    pieces = [Tagged(start, end, False) for start, end in mt.spans[1:-1]]
    found = judge_words(pieces, mt, output.pieces[len(source) :]).wrong
    for (start, end, _), probability in zip(pieces, found, strict=True):
        yield end - start, wrong[start:end].clip(0, 1).sum(), probability
