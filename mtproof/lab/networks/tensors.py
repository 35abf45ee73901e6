"""Small tensor operations that several networks share."""

import os
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, scaled_dot_product_attention

from mtproof.support.errors import InputError
from mtproof.support.processes import under_torchrun

Span = tuple[int, int]
_NO_TAG = -1


def best_device() -> torch.device:
    """CUDA where there is one, unless MTPROOF_DEVICE names another device.

    Each of torchrun's processes gets a GPU of its own.
    """
    name = os.environ.get("MTPROOF_DEVICE") or ("cuda" if torch.cuda.is_available() else "cpu")
    # cuDNN's attention plans anew for every shape, and batches of sentences have many.
    torch.backends.cuda.enable_cudnn_sdp(False)
    try:
        if name == "cuda" and under_torchrun():
            name = f"cuda:{os.environ['LOCAL_RANK']}"
        return torch.empty(0, device=name).device
    except (RuntimeError, AssertionError) as error:
        cause = f"MTPROOF_DEVICE={name} cannot be used here. Try cpu"
        remedy = ", or start no more processes than GPUs." if under_torchrun() else "."
        raise InputError(cause + remedy) from error


def half_type(device: torch.device) -> torch.dtype | None:
    """The 16-bit type that the hardware has. Emulated, one is slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.bfloat16 if native else torch.float16
    native = device.type == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16")
    return torch.bfloat16 if native else None


def mixed_precision(device: torch.device, wanted: bool) -> torch.autocast:
    half = half_type(device)
    return torch.autocast(device.type, half or torch.bfloat16, enabled=wanted and bool(half))


def attend(
    queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor | None, causal: bool = False
) -> Tensor:
    """Scaled dot-product attention. A CPU trains it ten times faster in float32 than bfloat16."""
    if queries.is_cpu:
        queries, keys, values = queries.float(), keys.float(), values.float()
    with torch.autocast("cpu", enabled=False):
        return scaled_dot_product_attention(queries, keys, values, mask, is_causal=causal)


def padded(rows: Sequence[Sequence[int]], value: int, device: torch.device) -> Tensor:
    """[rows, longest row]"""
    table = np.full((len(rows), max(map(len, rows))), value, np.int64)
    for index, row in enumerate(rows):
        table[index, : len(row)] = row
    # Only CUDA has copied the array by the time that this returns, and frees it.
    return torch.from_numpy(table).to(device, non_blocking=device.type == "cuda")


def span_means(states: Tensor, spans: Sequence[Sequence[Span]]) -> Tensor:
    """[batch, positions, width] to [batch, spans, width]. An empty span gives zeros."""
    starts, ends = (
        padded([[span[side] for span in row] for row in spans], 0, states.device).unsqueeze(2)
        for side in (0, 1)
    )
    positions = torch.arange(states.size(1), device=states.device)
    inside = (positions >= starts) & (positions < ends)  # [batch, spans, positions]
    return (inside / (ends - starts).clamp(min=1)).to(states.dtype) @ states


def masked_mean(states: Tensor, mask: Tensor) -> Tensor:
    """[batch, positions, width] to [batch, width], over the positions where `mask` is true."""
    return (states * mask.unsqueeze(2)).sum(1) / mask.sum(1, keepdim=True).clamp(min=1)


def tag_loss(logits: Tensor, tags: Sequence[Sequence[bool]]) -> Tensor:
    """The sum over the tags that exist: a segment may have none."""
    gold = padded(tags, _NO_TAG, logits.device)
    known = gold != _NO_TAG
    return binary_cross_entropy_with_logits(
        logits[:, : gold.size(1)].float(), gold.float(), known.float(), reduction="sum"
    )
