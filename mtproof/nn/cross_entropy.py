"""Cross-entropy over a large vocabulary that never holds a whole batch's logits."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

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


class _LogNormaliser(torch.autograd.Function):
    """The sum over rows of logsumexp(logits), with gradients taken while each block is at hand."""

    @staticmethod
    def forward(context: Any, states: Tensor, weight: Tensor) -> Tensor:
        total, weight_gradient, state_gradients = weight.new_zeros(()), torch.zeros_like(weight), []
        learning, device = any(context.needs_input_grad), states.device.type
        if torch.is_autocast_enabled(device):
            weight = weight.to(torch.get_autocast_dtype(device))
        rows = max((_CPU_BLOCK if device == "cpu" else _GPU_BLOCK) // len(weight), 1)
        for block in states.to(weight.dtype).split(rows):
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
