"""Beam search."""

import math

import torch
from torch import Tensor

from mtproof.nn.transformer import Transformer
from mtproof.text.subwords import BOS, EOS, PAD, UNK


@torch.inference_mode()
def beam_search(network: Transformer, source: Tensor, beam: int) -> list[list[int]]:
    """Each source row's best translation by mean log-probability, without its EOS."""
    device = source.device
    limits = (source != PAD).sum(1) * 2 + 10
    finished: list[list[tuple[float, list[int]]]] = [[] for _ in source]
    active = torch.arange(len(source), device=device)
    caches = network.decoder.start(network.encoder(source))
    rows = active.repeat_interleave(beam)
    prefixes = torch.full((len(rows), 1), EOS, device=device)  # [active * beam, step]
    scores = torch.full((len(source), beam), -math.inf, device=device)
    scores[:, 0] = 0

    while len(active):
        step = prefixes.size(1)
        caches = [cache.select(rows) for cache in caches]
        states = network.decoder(prefixes[:, -1:], caches)[:, 0]
        choices = network.decoder.logits(states).log_softmax(1).unflatten(0, (-1, beam))
        choices[:, :, [BOS, PAD, UNK, EOS] if step == 1 else [BOS, PAD, UNK]] = -math.inf
        at_limit = limits[active] <= step
        choices[at_limit, :, EOS + 1 :] = -math.inf

        # Of twice the beam, at most half end here, so enough always go on.
        totals, best = (scores.unsqueeze(2) + choices).flatten(1).topk(2 * beam)
        first_rows = torch.arange(len(active), device=device).unsqueeze(1) * beam
        parents, pieces = first_rows + best // choices.size(2), best % choices.size(2)
        ends = pieces == EOS  # [active, 2 * beam]
        for row, rank in (ends & totals.isfinite())[:, :beam].nonzero().tolist():
            ids = prefixes[parents[row, rank], 1:].tolist()
            finished[int(active[row])].append((totals[row, rank].item() / step, ids))

        wanting = torch.tensor([len(finished[i]) < beam for i in active.tolist()], device=device)
        going_on = wanting & ~at_limit
        scores, kept = totals.masked_fill(ends, -math.inf)[going_on].topk(beam)
        rows = parents[going_on].gather(1, kept).flatten()
        prefixes = torch.cat([prefixes[rows], pieces[going_on].gather(1, kept).view(-1, 1)], 1)
        active = active[going_on]
    return [max(candidates)[1] for candidates in finished]
