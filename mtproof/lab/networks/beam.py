"""Beam search."""

import math

import torch
from torch import Tensor
from torch.nn.functional import linear, pad

from mtproof.lab.networks.packing import Unpadded
from mtproof.lab.networks.transformer import Transformer
from mtproof.lab.words.subwords import BOS, EOS, PAD, UNK

_GROUP = 32
# On a CPU, a block of logits this size stays in the cache.
_CPU_BLOCK = 2**21
_FEWEST_ROWS = 128


def length_limit(source_pieces: int) -> int:
    """The most pieces in a translation. Both counts include EOS."""
    return 2 * source_pieces + 10


@torch.inference_mode()
def beam_search(network: Transformer, source: Tensor, beam: int) -> list[list[int]]:
    """Each source row's best translation by mean log-probability, without its EOS."""
    device = source.device
    limits = torch.tensor(list(map(length_limit, (source != PAD).sum(1).tolist())), device=device)
    finished: list[list[tuple[float, list[int]]]] = [[] for _ in source]
    active = torch.arange(len(source), device=device)
    caches = network.decoder.start(network.encoder(source, Unpadded(source != PAD)))
    output = _OutputLayer(network.decoder.output_weight, 2 * beam)
    # Each source has `width` hypotheses: one at first, then a beam of them.
    prefixes = torch.full((len(source), 1), EOS, device=device)  # [active * width, step]
    scores = torch.zeros(len(source), 1, device=device)  # [active, width]

    while len(active):
        step, width = prefixes.size(1), scores.size(1)
        at_limit = limits[active] <= step
        states = network.decoder(prefixes[:, -1:], caches)[:, 0]
        gains, choices = output.best(states, step > 1, at_limit.repeat_interleave(width))

        # Of twice the beam, at most half end here, so enough always go on.
        totals, best = (scores.view(-1, 1) + gains).view(len(active), -1).topk(2 * beam)
        first_rows = torch.arange(len(active), device=device).unsqueeze(1) * width
        parents = first_rows + best // (2 * beam)
        pieces = choices.view(len(active), -1).gather(1, best)
        ends = pieces == EOS  # [active, 2 * beam]
        rows, ranks = (ends & totals.isfinite())[:, :beam].nonzero().T
        ended = active[rows], totals[rows, ranks], prefixes[parents[rows, ranks], 1:]
        for owner, total, ids in zip(*(column.tolist() for column in ended), strict=True):
            finished[owner].append((total / step, ids))

        wanting = torch.tensor([len(finished[i]) < beam for i in active.tolist()], device=device)
        going_on = (wanting & ~at_limit).nonzero().squeeze(1)
        scores, kept = totals.masked_fill(ends, -math.inf)[going_on].topk(beam)
        rows = parents[going_on].gather(1, kept).flatten()
        prefixes = torch.cat([prefixes[rows], pieces[going_on].gather(1, kept).view(-1, 1)], 1)
        for cache in caches:
            cache.target = cache.target and cache.target.select(rows)
            if len(going_on) < len(active):
                cache.source = cache.source.select(going_on)
                cache.source_mask = cache.source_mask[going_on]
        active = active[going_on]
    return [max(candidates)[1] for candidates in finished]


class _OutputLayer:
    """The likeliest pieces, found in the few groups with the highest maxima: `topk` is slow."""

    def __init__(self, weight: Tensor, count: int) -> None:
        self._size, self._count = len(weight), count
        groups = max(math.ceil(len(weight) / _GROUP), count)
        self._weight = pad(weight, (0, 0, 0, groups * _GROUP - len(weight)))
        self._rows = max(_CPU_BLOCK // len(self._weight), _FEWEST_ROWS) if weight.is_cpu else None

    def best(self, states: Tensor, may_end: bool, must_end: Tensor) -> tuple[Tensor, Tensor]:
        """Log-probabilities and pieces, both [rows, count]."""
        rows = self._rows or len(states)
        blocks = zip(states.split(rows), must_end.split(rows), strict=True)
        gains, pieces = zip(*(self._best(x, may_end, ending) for x, ending in blocks), strict=True)
        return torch.cat(gains), torch.cat(pieces)

    def _best(self, states: Tensor, may_end: bool, must_end: Tensor) -> tuple[Tensor, Tensor]:
        logits = linear(states, self._weight)
        logits[:, self._size :] = -math.inf
        log_p = logits.log_softmax(1)
        log_p[:, [BOS, PAD, UNK] if may_end else [BOS, PAD, UNK, EOS]] = -math.inf
        log_p[must_end.nonzero().squeeze(1), EOS + 1 :] = -math.inf
        grouped = log_p.view(len(states), _GROUP, -1)  # A group is a column.
        groups = grouped.amax(1).topk(self._count, sorted=False).indices
        members = grouped.gather(2, groups.unsqueeze(1).expand(-1, _GROUP, -1))
        gains, places = members.flatten(1).topk(self._count, sorted=False)
        pieces = places // self._count * grouped.size(2) + groups.gather(1, places % self._count)
        return gains, pieces.clamp(max=self._size - 1)
