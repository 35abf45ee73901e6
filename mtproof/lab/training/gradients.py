"""One batch's gradient, taken in passes that fit a device and shared among processes."""

from contextlib import nullcontext
from functools import partial

import numpy as np
import torch
from torch import Tensor

from mtproof.lab.networks.tensors import mixed_precision
from mtproof.lab.training.batching import split_batch
from mtproof.lab.training.config import TrainingConfig
from mtproof.lab.training.optimizer import Optimizer
from mtproof.lab.training.task import Task, loss_of_part
from mtproof.lab.training.team import Team


class Gradients:
    def __init__(self, task: Task, config: TrainingConfig, optimizer: Optimizer, team: Team):
        self._task, self._config, self._optimizer, self._team = task, config, optimizer, team
        self._lengths = np.asarray(task.lengths)

    def take(self, batch: list[int], update: int) -> Tensor:
        """Leave the whole batch's gradient on the weights, and return its loss."""
        team, device = self._team, self._optimizer.device
        longest = int(self._lengths[batch].max())
        parts = split_batch(batch, longest, self._config.pass_tokens, team.size)
        total = torch.zeros((), device=device)
        for index in range(team.rank, len(parts), team.size):
            _seed(index << 96 | self._config.seed << 32 | update, device)
            with team.accumulating() if index + team.size < len(parts) else nullcontext():
                with mixed_precision(device, self._config.mixed_precision):
                    loss = team.loss(partial(self._loss, parts[index], batch))
                self._optimizer.backward(loss)
            total += loss.detach()
        return team.mean(total)

    def _loss(self, part: list[int], batch: list[int]) -> Tensor:
        # The team averages its gradients, and waits for a process even if that has no examples.
        weight = self._team.size if part else 0
        return loss_of_part(self._task, part or batch[:1], batch) * weight


def _seed(seed: int, device: torch.device) -> None:
    # The CPU's generator reads only 32 bits of a seed, so mix the high ones in.
    mixed = int(np.random.SeedSequence(seed).generate_state(1)[0])
    torch.default_generator.manual_seed(mixed)
    if device.type == "cuda":
        torch.cuda.manual_seed(mixed)
