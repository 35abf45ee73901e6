"""What training makes small. Each term counts only the rows and pieces that have its label."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, softplus

from mtproof.engine.meaning import network as column
from mtproof.lab.judged.row import Row
from mtproof.lab.models.meaning import labels as label
from mtproof.lab.models.meaning.config import Weights
from mtproof.lab.models.meaning.examples import Outputs
from mtproof.lab.models.meaning.labels import Labels

# The mean and spread of log(1 + penalty) that scores without penalties are mapped to.
_USUAL_LEVEL = 1.0, 0.7
_ORDER_SHARPNESS = 4.0


class Target(NamedTuple):
    level: float
    """log(1 + MQM penalty)"""
    weight: float
    raters: int
    """Which offset of harshness applies. 0, for made rows, has none."""


def targets_of(rows: Sequence[Row], weights: Weights) -> list[Target]:
    """Where a set has scores, they give the order, since they are free of a rater's harshness."""
    places = defaultdict(list)
    for place, row in enumerate(rows):
        places[row.set, row.pair if row.hter is not None else ""].append(place)
    targets = {}
    for raters, own in enumerate(places.values(), 1):
        scores = [score for i in own if (score := rows[i].score) is not None]
        levels = [np.log1p(p) for i in own if (p := rows[i].penalty) is not None]
        mean, spread = (np.mean(levels), np.std(levels)) if levels else _USUAL_LEVEL
        centre, step = (np.mean(scores), spread / (np.std(scores) or 1)) if scores else (0, 0)
        for place in own:
            row = rows[place]
            if row.kind:
                targets[place] = Target(np.log1p(row.penalty or 0), weights.made_rows, 0)
            elif row.score is not None:
                targets[place] = Target(mean - step * (row.score - centre), 1, raters)
            elif row.penalty is not None:
                targets[place] = Target(np.log1p(row.penalty), 1, raters)
            elif row.hter is None:
                targets[place] = Target(0, 0, 0)
            else:  # Each edit counts as half a minor error.
                edits = row.hter * len(row.words or row.mt.split())
                targets[place] = Target(np.log1p(edits / 2), weights.edits, raters)
    return [targets[place] for place in range(len(rows))]


def loss_of(
    outputs: Outputs,
    rows: Sequence[Row],
    labels: Sequence[Labels],
    targets: Sequence[Target],
    harshness: Tensor,
    weights: Weights,
) -> Tensor:
    logits = outputs.pieces

    def tensor(values: object) -> Tensor:
        return torch.as_tensor(np.array(values, np.float32), device=logits.device)

    owners = tensor([len(each.pieces) for each in labels]).long()
    owners = torch.repeat_interleave(owners)

    def summed(values: Tensor) -> Tensor:
        return torch.zeros_like(outputs.hter).index_add(0, owners, values)

    level, weight, raters = tensor(targets).T
    made = tensor([weights.made_rows if row.kind else 1 for row in rows])
    offsets = harshness[raters.long()] * (raters > 0)
    predicted = torch.log1p(summed(softplus(logits[:, column.COST])) * offsets.exp())
    groups = np.array([f"{row.set} {row.group}" for row in rows])
    worse_by = (level[:, None] - level).clamp(0, 1) * tensor(groups[:, None] == groups)
    worse_by = (
        worse_by * (weight > 0) * (weight / tensor((groups[:, None] == groups).sum(1)))[:, None]
    )
    disorder = softplus(-_ORDER_SHARPNESS * (predicted[:, None] - predicted))
    alarm = summed(logits[:, column.ALARM].clamp(max=30).exp()).clamp(min=1e-12).log()
    major, hter = tensor([each[1:] for each in labels]).T
    hter_weight = tensor([weights.made_hter if x.kind else 1 for x in rows]) * ~hter.isnan()
    by_row = (
        (weight * (predicted - level).square()).sum()
        + 0.1 * offsets.square().sum()
        + weights.order * (worse_by * disorder).sum()
        + weights.major * _binary(alarm, major.nan_to_num(), made * ~major.isnan())
        + weights.hter * (hter_weight * (outputs.hter - hter.nan_to_num()).square()).sum()
    )
    given = tensor(np.concatenate([each.pieces for each in labels]))
    by_piece = (
        weights.spans * _choice(logits[:, column.SEVERITY], given[:, label.SEVERITY])
        + weights.spans * 0.3 * _choice(logits[:, column.CATEGORY], given[:, label.CATEGORY])
        + weights.words
        * _binary(logits[:, column.WORD], *given[:, [label.WORD, label.WORD_WEIGHT]].T)
        + weights.words * _binary(logits[:, column.GAP], *given[:, [label.GAP, label.GAP_WEIGHT]].T)
    )
    loss: Tensor = by_row / len(rows) + by_piece / len(logits)
    return loss


def _binary(logits: Tensor, truth: Tensor, weight: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(logits, truth, weight, reduction="sum")


def _choice(logits: Tensor, shares: Tensor) -> Tensor:
    return -(shares * logits.log_softmax(1)).sum()
