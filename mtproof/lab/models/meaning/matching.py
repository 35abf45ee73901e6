"""mtproof.engine.meaning.comparison for one layer, in torch, so that an encoder can learn by it."""

from typing import NamedTuple

import torch
from torch import Tensor

from mtproof.engine.meaning.comparison import FAR, SHARPNESS
from mtproof.lab.models.meaning.examples import PADDING_BIAS
from mtproof.lab.models.meaning.network import Pass

FEATURES = 36
_SPELLING = 7
_UNMATCHED = -3.0


class Matches(NamedTuple):
    features: Tensor
    """[pairs, pieces, FEATURES]"""
    relations: Pass
    cosines: Tensor
    """[pairs, pieces, pieces], far below -1 unless the two are of different sides."""


def match(states: Tensor, sides: Tensor, ids: Tensor, written: Tensor) -> Matches:
    """Each is [pairs, pieces, ...], with a source's pieces, its translation's, and padding."""
    sizes = states.norm(dim=2).clamp(min=1e-6)
    directions = states / sizes[..., None]
    likeness = directions @ directions.mT
    others, is_piece = sides.flip(2), sides.sum(2, keepdim=True)
    same, across = (sides @ sides.mT).bool(), (sides @ others.mT).bool()
    cosines = likeness.masked_fill(~across, _UNMATCHED)
    two, partners = cosines.topk(2)
    best, partner = two[..., 0], partners[..., 0]
    alignment = (SHARPNESS * cosines).softmax(2) * is_piece

    def own_and_other(by_side: Tensor) -> list[Tensor]:
        return [(x * by_side[:, None]).sum(2) for x in (sides, others)]

    counts = sides.sum(1)
    n, m = (x.clamp(min=1) for x in own_and_other(counts))
    first, first_of_other = (x.long() for x in own_and_other(counts.cumsum(1) - counts))
    mean, mean_of_other = own_and_other((best[..., None] * sides).sum(1) / counts)
    least = own_and_other((best[..., None] + 9 * (1 - sides)).amin(1))
    own_mark, other_mark = (
        likeness.gather(2, x[..., None])[..., 0] for x in (first, first_of_other)
    )
    whole = other_mark.gather(1, first)
    places = torch.arange(states.shape[1], device=states.device)
    at, target = places - first, partner - first_of_other
    before = torch.where(at == 0, -1, target.roll(1, 1))
    after = torch.where(at == n - 1, m, target.roll(-1, 1))
    columns = [
        likeness.masked_fill(~same | (places == places[:, None]), -1).amax(2),
        # The engine has each for every layer and for their mean, which here are one.
        *[best] * 2,
        *[two[..., 1]] * 2,
        *[best - mean] * 2,
        *[best - best.gather(1, partner)] * 2,
        (alignment.sum(1) + 0.02).log(),
        (at / n - target / m).abs(),
        (target - before - 1).abs().log1p(),
        (after - target - 1).abs().log1p(),
        ((ids[..., None] == ids[:, None]) & across).any(2),
        own_mark - other_mark,
        *[whole] * 2,
        *[mean] * 2,
        *[mean_of_other] * 2,
        *least,
        n.log(),
        (n / m).log(),
    ]
    own = written[..., :_SPELLING], sizes.log()[..., None], written[..., _SPELLING:]
    features = torch.cat([*own, torch.stack(columns, 2)], 2) * is_piece
    ahead = places - places[:, None]
    near = [torch.where(same, -0.5 * (ahead + step).abs(), FAR) for step in (1, -1)]
    heads = torch.stack([*near, SHARPNESS / 2 * cosines, torch.zeros_like(cosines)], 1)
    bias = heads.detach().clamp(min=FAR).masked_fill(is_piece.mT[:, None] == 0, PADDING_BIAS)
    return Matches(features, Pass(alignment, bias, sides), cosines)
