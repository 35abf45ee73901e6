"""Small tensor operations that several networks share."""

import os
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from mtproof.support.errors import InputError

Span = tuple[int, int]


def best_device() -> torch.device:
    """CUDA where there is one, unless MTPROOF_DEVICE names another device."""
    name = os.environ.get("MTPROOF_DEVICE") or ("cuda" if torch.cuda.is_available() else "cpu")
    # cuDNN's attention plans anew for every shape, and batches of sentences have many.
    torch.backends.cuda.enable_cudnn_sdp(False)
    try:
        return torch.empty(0, device=name).device
    except (RuntimeError, AssertionError) as error:
        raise InputError(f"MTPROOF_DEVICE={name} cannot be used here. Try cpu.") from error


def mixed_precision(device: torch.device, wanted: bool) -> torch.autocast:
    """bfloat16 only where the hardware has it: emulated, it is slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=wanted and native)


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
    return torch.from_numpy(table).to(device, non_blocking=True)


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
