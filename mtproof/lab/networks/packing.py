"""Leaving padding out of every layer but attention, which needs its rows of equal length."""

from torch import Tensor
from torch.nn import functional

# A CPU compiles a 16-bit matrix product anew for every shape, so the shapes are kept few.
ROW_MULTIPLE = 32


class Packing:
    """Does nothing: states stay [batch, length, width]."""

    def pack(self, states: Tensor) -> Tensor:
        return states

    def unpack(self, states: Tensor) -> Tensor:
        return states


PADDED = Packing()


class Unpadded(Packing):
    """Packed states are [pieces, width], in reading order, and then a few rows of filler."""

    def __init__(self, real: Tensor) -> None:
        """`real` is [batch, length], true where there is a piece."""
        self._shape = real.shape
        self._places = real.flatten().nonzero().squeeze(1)
        self._with_filler = functional.pad(self._places, (0, -len(self._places) % ROW_MULTIPLE))

    def pack(self, states: Tensor) -> Tensor:
        return states.flatten(0, 1).index_select(0, self._with_filler)

    def without_filler(self, states: Tensor) -> Tensor:
        return states[: len(self._places)]

    def unpack(self, states: Tensor) -> Tensor:
        table = states.new_zeros(self._shape.numel(), states.size(1))
        return table.index_copy_(0, self._places, self.without_filler(states)).view(
            *self._shape, -1
        )
