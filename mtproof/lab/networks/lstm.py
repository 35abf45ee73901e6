"""Bi-LSTMs over padded rows. A CPU trains them several times faster than over packed sequences."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

Direction = Callable[[Tensor], tuple[Tensor, ...]]
"""A one-way LSTM, whose first output is its states."""


def both_ways(forwards: Direction, backwards: Direction, inputs: Tensor, lengths: Tensor) -> Tensor:
    """[batch, positions, 2 * hidden]. Padding changes no state but its own."""
    positions = torch.arange(inputs.size(1), device=inputs.device)
    # Each row reversed, with its padding still after it.
    mirror = (lengths.unsqueeze(1) - 1 - positions) % len(positions)
    rows = torch.arange(len(inputs), device=inputs.device).unsqueeze(1)
    with torch.autocast("cuda", enabled=False):  # cuDNN would use float16.
        reversed_states = backwards(inputs[rows, mirror])[0][rows, mirror]
        return torch.cat([forwards(inputs)[0], reversed_states], 2)


def bidirectional_states(lstm: nn.LSTM, inputs: Tensor, lengths: Sequence[int]) -> Tensor:
    """The same, from one bidirectional layer whose batch comes first."""
    if not inputs.is_cpu:  # cuDNN wants both directions' weights in one call.
        packed = pack_padded_sequence(inputs, list(lengths), True, enforce_sorted=False)
        with torch.autocast(inputs.device.type, enabled=False):
            return pad_packed_sequence(lstm(packed)[0], batch_first=True)[0]
    start = [inputs.new_zeros(1, len(inputs), lstm.hidden_size)] * 2

    def direction(weights: list[nn.Parameter]) -> Direction:
        return lambda x: torch.lstm(x, start, [*weights], True, 1, 0.0, lstm.training, False, True)

    forwards, backwards = map(direction, lstm.all_weights)
    return both_ways(forwards, backwards, inputs, torch.tensor(lengths))
