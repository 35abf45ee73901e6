"""Cross-entropy and log-probabilities over a large vocabulary, a block of logits at a time."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from mtproof.lab.networks.packing import ROW_MULTIPLE

# On a CPU, a block of logits this size stays in the cache.
_CPU_BLOCK = 2**22
_GPU_BLOCK = 2**28


def cross_entropy(states: Tensor, weight: Tensor, expected: Tensor, smoothing: float) -> Tensor:
    """The mean over rows of the loss on the logits `states @ weight.T`.

    As in fairseq, the smoothing is spread over the wrong pieces only.
    """
    share = smoothing / (len(weight) - 1)
    # Apart from the normaliser, the loss is linear in the logits, and so in the weights.
    wanted = (1 - smoothing - share) * functional.embedding(expected, weight) + share * weight.sum(
        0
    )
    normaliser: Tensor = _LogNormaliser.apply(states, weight)  # type: ignore[no-untyped-call]
    return (normaliser - (states * wanted).sum()) / len(states)


def log_probabilities(states: Tensor, weight: Tensor, expected: Tensor) -> tuple[Tensor, Tensor]:
    """For each row, that of its expected piece and that of its likeliest."""
    weight, rows = _prepare(weight)
    own, best = [], []
    for block, pieces in zip(states.split(rows), expected.split(rows), strict=True):
        log_p = (block.to(weight.dtype) @ weight.T).log_softmax(1)
        own.append(log_p.gather(1, pieces.unsqueeze(1)).squeeze(1))
        best.append(log_p.amax(1))
    return torch.cat(own).float(), torch.cat(best).float()


def likeliest(states: Tensor, weight: Tensor, first: int) -> tuple[Tensor, Tensor]:
    """For each row, its likeliest piece from id `first` on, and that piece's probability."""
    weight, rows = _prepare(weight)
    ids, chances = [], []
    for block in states.split(rows):
        p = (block @ weight.T).softmax(1)
        p[:, :first] = 0
        # numpy's argmax is ten times as fast as torch's.
        ids.append(torch.from_numpy(p.float().numpy().argmax(1)) if p.is_cpu else p.argmax(1))
        chances.append(p.gather(1, ids[-1].unsqueeze(1)).squeeze(1))
    return torch.cat(ids), torch.cat(chances)


def _prepare(weight: Tensor) -> tuple[Tensor, int]:
    """The weight, cast once if precision is mixed, and how many rows make a block."""
    device = weight.device.type
    if torch.is_autocast_enabled(device):
        weight = weight.to(torch.get_autocast_dtype(device))
    return weight, max((_CPU_BLOCK if device == "cpu" else _GPU_BLOCK) // len(weight), 1)


def _blocks(states: Tensor, rows: int) -> list[Tensor]:
    *full, last = states.split(rows)
    return [*full, *last.split(len(last) - len(last) % ROW_MULTIPLE or rows)]


class _LogNormaliser(torch.autograd.Function):
    """The sum over rows of logsumexp(logits), with gradients taken while each block is at hand."""

    @staticmethod
    def forward(context: Any, states: Tensor, weight: Tensor) -> Tensor:
        total, weight_gradient, state_gradients = weight.new_zeros(()), torch.zeros_like(weight), []
        learning = any(context.needs_input_grad)
        weight, rows = _prepare(weight)
        for block in _blocks(states.to(weight.dtype), rows):
            logits = block @ weight.T
            p = logits.softmax(1, dtype=logits.dtype)
            total += (logits.amax(1).float() - p.amax(1).float().log()).sum()
            if learning:
                state_gradients.append(p @ weight)
                weight_gradient += p.T @ block
        if learning:
            context.save_for_backward(torch.cat(state_gradients).to(states.dtype), weight_gradient)
        return total

    @staticmethod
    def backward(context: Any, *upstream: Tensor) -> tuple[Tensor, ...]:
        return tuple(gradient * upstream[0] for gradient in context.saved_tensors)
