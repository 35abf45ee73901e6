"""What a model gives the training loop."""

from typing import NamedTuple, Protocol

from numpy.typing import ArrayLike
from torch import Tensor, nn


class Check(NamedTuple):
    merit: float
    """The weights with the highest merit are kept."""
    figures: dict[str, float]


class Task(Protocol):
    """If its loss is not a mean over examples, a task also needs a `loss_of_part` method."""

    @property
    def network(self) -> nn.Module: ...

    @property
    def lengths(self) -> ArrayLike:
        """The length in tokens of each training example."""

    def loss(self, batch: list[int]) -> Tensor: ...

    def check(self) -> Check:
        """Judge the network on dev."""


def loss_of_part(task: Task, part: list[int], batch: list[int]) -> Tensor:
    """What `part` adds to the loss of `batch`, so that splitting a batch changes no gradient."""
    if len(part) == len(batch):
        return task.loss(part)
    if own := getattr(task, "loss_of_part", None):
        loss: Tensor = own(part, batch)
        return loss
    return task.loss(part) * (len(part) / len(batch))
