"""Learning all four levels at once: the loss, the check on dev, and the thresholds."""

from collections.abc import Iterable, Sequence

import numpy as np
from torch import Tensor
from torch.nn import functional

from mtproof.corpus.segment import Segment
from mtproof.lab.models.levels import LEVELS, Probabilities, Thresholds
from mtproof.lab.networks.tensors import tag_loss
from mtproof.lab.training.task import Check
from mtproof.results.result import Level
from mtproof.stats.sentences import pearson
from mtproof.stats.tags import best_threshold, f1_mult

Judged = Sequence[tuple[Segment, Probabilities]]


def gold(segment: Segment, level: Level) -> tuple[bool, ...]:
    if level == "source":
        return segment.source_tags or ()
    return (segment.tags or ())[level == "words" :: 2]


def joint_loss(
    output: Sequence[Tensor], part: Sequence[Segment], batch: Sequence[Segment], hter_weight: float
) -> Tensor:
    """What `part`, whose output this is, adds to the loss of `batch`."""
    hter, *logits = output
    true = hter.new_tensor([min(x.hter or 0, 1) for x in part])
    loss = hter_weight * (functional.mse_loss(hter, true, reduction="sum") / len(batch))
    for level, own in zip(LEVELS, logits, strict=True):
        count = sum(len(gold(x, level)) for x in batch)
        loss = loss + tag_loss(own, [gold(x, level) for x in part]) / max(count, 1)
    return loss


def dev_check(dev_sets: Iterable[Judged]) -> Check:
    """The merit is the sum of Pearson and the words' F1-mult, each a mean over the sets."""
    rows = list(map(_figures, dev_sets))
    figures = {name: float(np.mean([row[name] for row in rows])) for name in rows[0]}
    merit = figures["dev_pearson"] + figures["dev_words_f1_mult"]
    return Check(merit if np.isfinite(figures["dev_loss"]) else -np.inf, figures)


def best_thresholds(judged: Judged) -> Thresholds:
    levels = {level: _tags_and_probabilities(judged, level) for level in LEVELS}
    return {level: best_threshold(*own) if any(own[0]) else 0.5 for level, own in levels.items()}


def _figures(judged: Judged) -> dict[str, float]:
    true, predicted = np.array([(x.hter, found.hter) for x, found in judged]).T
    figures = {
        "dev_loss": float(np.mean((true - predicted) ** 2)),
        "dev_pearson": float(np.nan_to_num(pearson(true, predicted))),
    }
    for level in LEVELS:
        tags, p_bad = _tags_and_probabilities(judged, level)
        bad = np.array(p_bad) >= best_threshold(tags, p_bad)
        figures[f"dev_{level}_f1_mult"] = f1_mult(tags, bad)
    return figures


def _tags_and_probabilities(judged: Judged, level: Level) -> tuple[list[bool], list[float]]:
    tagged = [(gold(x, level), getattr(found, level)) for x, found in judged if gold(x, level)]
    return [tag for tags, _ in tagged for tag in tags], [p for _, own in tagged for p in own]
