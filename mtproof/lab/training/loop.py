"""The one training loop: epochs of batches, checks on dev, early stopping and resuming."""

import math
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor

from mtproof.lab.training.batching import epoch_batches
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.lab.training.config import TrainingConfig
from mtproof.lab.training.gradients import Gradients
from mtproof.lab.training.optimizer import Optimizer, learning_rate
from mtproof.lab.training.task import Check, Task
from mtproof.lab.training.team import Team, team_for
from mtproof.support.errors import InputError
from mtproof.support.progress import report, track

__all__ = ["Check", "Task", "last_update_of", "train"]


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
    save_at_end: bool = False,
) -> dict[str, Any]:
    """Leave the task's network with its best weights, and return a record of the run.

    All randomness comes from the seed and the position in the run, so a resumed run ends with
    the same weights as one that was never stopped. `save_at_end` suits a run that another follows.
    """
    started = time.monotonic()
    team = team_for(task.network)
    optimizer = Optimizer(task.network, config, rate_scales or {})
    gradients, device = Gradients(task, config, optimizer, team), optimizer.device
    checkpoint = checkpoint if team.rank == 0 else None
    progress = _Progress()
    if state := team.from_main(checkpoint and checkpoint.load()):
        optimizer.restore(state["optimizer"])
        progress = _Progress(**state["progress"])
        progress.losses = [loss.to(device) for loss in progress.losses]
        report(f"Resuming after update {progress.update}")
        del state

    def finished() -> bool:
        out_of_patience = progress.checks_since_best >= config.patience
        return out_of_patience or progress.update == config.max_updates

    def state_now() -> dict[str, Any]:
        return {"optimizer": optimizer.state(), "progress": vars(progress)}

    last_update = last_update_of(config, len(epoch_batches(task.lengths, config, 0)))
    task.network.train()
    while progress.epoch < config.max_epochs and not finished():
        batches = epoch_batches(task.lengths, config, progress.epoch)
        checks = config.checks_per_epoch
        check_after = {math.ceil(len(batches) * (i + 1) / checks) for i in range(checks)}
        for batch in track(batches[progress.batch :], f"Epoch {progress.epoch + 1}, batch"):
            progress.update += 1
            progress.batch += 1
            progress.losses.append(gradients.take(batch.tolist(), progress.update))
            optimizer.update(progress.update, learning_rate(config, progress.update, last_update))
            if progress.batch in check_after or progress.update == config.max_updates:
                epoch = progress.epoch + progress.batch / len(batches)
                _check(task, optimizer, team, progress, epoch)
            if finished():
                break
            if checkpoint and checkpoint.due():
                checkpoint.save(state_now())
        progress.epoch, progress.batch = progress.epoch + 1, 0

    if not progress.best_weights:
        raise InputError("Training diverged before its first check. Lower the learning rate.")
    if checkpoint and save_at_end:
        checkpoint.save(state_now())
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


def last_update_of(config: TrainingConfig, batches_an_epoch: int) -> int:
    planned = config.max_epochs * batches_an_epoch
    return min(planned, config.max_updates or planned)


def _check(task: Task, optimizer: Optimizer, team: Team, progress: _Progress, epoch: float) -> None:
    task.network.eval()
    with optimizer.averaged(), torch.no_grad():
        # Rounding may differ between devices, and all must stop at the same check.
        merit, figures = team.from_main(task.check())
        progress.checks_since_best += 1
        if merit > progress.best_merit:
            progress.best_merit, progress.best_update = merit, progress.update
            progress.best_weights, progress.checks_since_best = optimizer.snapshot(), 0
    task.network.train()
    figures = {"epoch": epoch, "train_loss": torch.stack(progress.losses).mean().item(), **figures}
    figures["dev_score"] = merit
    row = {"update": progress.update} | {name: round(value, 4) for name, value in figures.items()}
    progress.curve.append(row)
    progress.losses.clear()
    report("  ".join(f"{name} {value}" for name, value in row.items()))
