"""The processes that train one network together: one alone, or torchrun's through accelerate."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar

from torch import Tensor, nn

from mtproof.support.processes import under_torchrun

T = TypeVar("T")


class _Loss(nn.Module):
    """Gradients are shared only if the forward pass goes through the module that was wrapped."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, compute: Callable[[], Tensor]) -> Tensor:
        return compute()


class Team:
    """A single process."""

    rank, size = 0, 1

    def loss(self, compute: Callable[[], Tensor]) -> Tensor:
        return compute()

    def accumulating(self) -> AbstractContextManager[Any]:
        """Within the block, gradients stay in this process. The next pass shares them."""
        return nullcontext()

    def mean(self, value: Tensor) -> Tensor:
        return value

    def from_main(self, value: T) -> T:
        return value


class _DistributedTeam(Team):
    def __init__(self, network: nn.Module, on_cpu: bool) -> None:
        from accelerate import Accelerator, DistributedDataParallelKwargs

        # A head that a setting leaves without a loss gets no gradient.
        options = DistributedDataParallelKwargs(find_unused_parameters=True)
        self._accelerator = Accelerator(cpu=on_cpu, mixed_precision="no", kwargs_handlers=[options])
        self.rank, self.size = self._accelerator.process_index, self._accelerator.num_processes
        self._loss = self._accelerator.prepare(_Loss(network))

    def loss(self, compute: Callable[[], Tensor]) -> Tensor:
        loss: Tensor = self._loss(compute)
        return loss

    def accumulating(self) -> AbstractContextManager[Any]:
        block: AbstractContextManager[Any] = self._accelerator.no_sync(self._loss)
        return block

    def mean(self, value: Tensor) -> Tensor:
        total: Tensor = self._accelerator.reduce(value, "sum")
        return total / self.size

    def from_main(self, value: T) -> T:
        from accelerate.utils import broadcast_object_list

        shared: list[T] = broadcast_object_list([value])
        return shared[0]


def team_for(network: nn.Module) -> Team:
    if not under_torchrun():
        return Team()
    return _DistributedTeam(network, on_cpu=next(network.parameters()).is_cpu)
