"""The one training loop: epochs of batches, checks on dev, early stopping and resuming."""

import math
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor, nn

from mtproof.nn.tensors import mixed_precision
from mtproof.support.errors import InputError
from mtproof.support.progress import report, track
from mtproof.training.batching import token_batches
from mtproof.training.checkpoint import Checkpoint
from mtproof.training.config import TrainingConfig
from mtproof.training.optimizer import Optimizer, learning_rate


class Check(NamedTuple):
    merit: float
    """The weights with the highest merit are kept."""
    figures: dict[str, float]


class Task(Protocol):
    """What a model gives the loop."""

    @property
    def network(self) -> nn.Module: ...

    @property
    def lengths(self) -> ArrayLike:
        """The length in tokens of each training example."""

    def loss(self, batch: list[int]) -> Tensor: ...

    def check(self) -> Check:
        """Judge the network on dev."""


@dataclass
class _Progress:
    update: int = 0
    epoch: int = 0
    batch: int = 0
    losses: list[Tensor] = field(default_factory=list)
    curve: list[dict[str, float]] = field(default_factory=list)
    best_merit: float = -math.inf
    best_update: int = 0
    best_weights: list[Tensor] = field(default_factory=list)
    checks_since_best: int = 0


def train(
    task: Task,
    config: TrainingConfig,
    checkpoint: Checkpoint | None = None,
    rate_scales: Mapping[str, float] | None = None,
) -> dict[str, Any]:
    """Leave the task's network with its best weights, and return a record of the run.

    All randomness comes from the seed and the position in the run, so a resumed run ends with
    the same weights as one that was never stopped.
    """
    started = time.monotonic()
    optimizer = Optimizer(task.network, config, rate_scales or {})
    device = optimizer.weights[0].device
    progress = _Progress()
    if checkpoint and (state := checkpoint.load()):
        optimizer.restore(state["optimizer"])
        progress = _Progress(**state["progress"])
        progress.losses = [loss.to(device) for loss in progress.losses]
        report(f"Resuming after update {progress.update}")

    def batches_of(epoch: int) -> list[list[int]]:
        random = np.random.default_rng([config.seed, epoch])
        return token_batches(task.lengths, config.batch_tokens, random, config.batch_segments)

    last_update = config.max_epochs * len(batches_of(0))
    task.network.train()
    while progress.epoch < config.max_epochs and progress.checks_since_best < config.patience:
        batches = batches_of(progress.epoch)
        checks = config.checks_per_epoch
        check_after = {math.ceil(len(batches) * (i + 1) / checks) for i in range(checks)}
        for batch in track(batches[progress.batch :], f"Epoch {progress.epoch + 1}, batch"):
            progress.update += 1
            progress.batch += 1
            _seed(config.seed << 32 | progress.update, device)
            with mixed_precision(device, config.mixed_precision):
                loss = task.loss(batch)
            rate = learning_rate(config, progress.update, last_update)
            optimizer.step(loss, progress.update, rate)
            progress.losses.append(loss.detach())
            if progress.batch in check_after:
                _check(task, optimizer, progress, progress.epoch + progress.batch / len(batches))
                if progress.checks_since_best >= config.patience:
                    break
            if checkpoint and checkpoint.due():
                checkpoint.save({"optimizer": optimizer.state(), "progress": vars(progress)})
        progress.epoch, progress.batch = progress.epoch + 1, 0

    if not progress.best_weights:
        raise InputError("Training diverged before its first check. Lower the learning rate.")
    optimizer.assign(progress.best_weights)
    task.network.eval()
    minutes = (time.monotonic() - started) / 60
    report(f"Keeping update {progress.best_update} of {progress.update}, after {minutes:.1f} min")
    return {
        "device": device.type,
        "updates": progress.update,
        "best_update": progress.best_update,
        "curve": progress.curve,
    }


def _seed(seed: int, device: torch.device) -> None:
    # The CPU's generator reads only 32 bits of a seed, so mix the high ones in.
    mixed = int(np.random.SeedSequence(seed).generate_state(1)[0])
    torch.default_generator.manual_seed(mixed)
    if device.type == "cuda":
        torch.cuda.manual_seed(mixed)


def _check(task: Task, optimizer: Optimizer, progress: _Progress, epoch: float) -> None:
    task.network.eval()
    with optimizer.averaged(), torch.no_grad():
        merit, figures = task.check()
        progress.checks_since_best += 1
        if merit > progress.best_merit:
            progress.best_merit, progress.best_update = merit, progress.update
            progress.best_weights, progress.checks_since_best = optimizer.snapshot(), 0
    task.network.train()
    figures = {"epoch": epoch, "train_loss": torch.stack(progress.losses).mean().item(), **figures}
    row = {"update": progress.update} | {name: round(value, 4) for name, value in figures.items()}
    progress.curve.append(row)
    progress.losses.clear()
    report("  ".join(f"{name} {value}" for name, value in row.items()))
