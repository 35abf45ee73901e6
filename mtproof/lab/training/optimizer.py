"""The optimiser with its learning-rate schedule, gradient clipping and weight averaging."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor, nn

from mtproof.lab.networks.tensors import half_type
from mtproof.lab.training.adadelta import Adadelta
from mtproof.lab.training.config import TrainingConfig

_FIRST_LOSS_SCALE = 2.0**10


def learning_rate(config: TrainingConfig, update: int, last_update: int) -> float:
    """The rate for update number `update`, counted from 1."""
    warmup = config.warmup_updates
    if update <= warmup:
        share = update / warmup
    elif config.schedule == "inverse_sqrt":
        share = (max(warmup, 1) / update) ** 0.5
    elif config.schedule == "linear":
        share = 1 - (update - warmup - 1) / max(last_update - warmup, 1)
    else:
        share = 1.0
    return max(config.learning_rate * share, config.min_learning_rate)


class Optimizer:
    """Updates those of a network's weights that need gradients."""

    def __init__(
        self, network: nn.Module, config: TrainingConfig, rate_scales: Mapping[str, float]
    ) -> None:
        """`rate_scales` multiplies the learning rate of the network's parts, by dotted name."""
        self.config = config
        named = [(name, p) for name, p in network.named_parameters() if p.requires_grad]
        self.weights = [weight for _, weight in named]
        by_scale: dict[float, list[Tensor]] = {}
        for name, weight in named:
            own = (x for part, x in rate_scales.items() if f"{name}.".startswith(f"{part}."))
            by_scale.setdefault(next(own, 1.0), []).append(weight)
        groups = [{"params": weights, "scale": scale} for scale, weights in by_scale.items()]
        rate, decay = config.learning_rate, config.weight_decay
        self._inner: torch.optim.Optimizer
        if config.optimizer == "adam":
            self._inner = torch.optim.AdamW(
                groups, rate, config.betas, config.epsilon, decay, fused=True
            )
        elif config.optimizer == "adadelta":
            self._inner = Adadelta(groups, rate, weight_decay=decay)
        else:
            self._inner = torch.optim.SGD(groups, rate, weight_decay=decay)
        self._average = self.snapshot() if config.average else []
        self.device = self.weights[0].device
        # Unlike bfloat16, float16 rounds small gradients to zero unless the loss is scaled.
        narrow = config.mixed_precision and half_type(self.device) == torch.float16
        self._scaler = torch.amp.GradScaler(self.device.type, _FIRST_LOSS_SCALE, enabled=narrow)

    def step(self, loss: Tensor, update: int, rate: float) -> None:
        self.backward(loss)
        self.update(update, rate)

    def backward(self, loss: Tensor) -> None:
        self._scaler.scale(loss).backward()

    def update(self, update: int, rate: float) -> None:
        """Apply and clear the gradients of the backward passes so far."""
        if self.config.clip_norm:
            self._scaler.unscale_(self._inner)
            nn.utils.clip_grad_norm_(self.weights, self.config.clip_norm)
        for group in self._inner.param_groups:
            group["lr"] = rate * group["scale"]
        self._scaler.step(self._inner)
        self._scaler.update()
        self._inner.zero_grad()
        if self._average:
            # A short memory at first, so that the initial weights are soon forgotten.
            decay = min(self.config.average, update / (update + 9))
            torch.optim.swa_utils.get_ema_multi_avg_fn(decay)(self._average, self.weights, None)

    def snapshot(self) -> list[Tensor]:
        return [weight.detach().clone() for weight in self.weights]

    @torch.no_grad()
    def assign(self, values: list[Tensor]) -> None:
        for weight, value in zip(self.weights, values, strict=True):
            weight.copy_(value)

    @contextmanager
    def averaged(self) -> Iterator[None]:
        """Within the block, the network holds the moving average, if one is kept."""
        current = self.snapshot()
        self.assign(self._average or current)
        yield
        self.assign(current)

    def state(self) -> dict[str, Any]:
        return {
            "weights": [weight.detach() for weight in self.weights],
            "average": self._average,
            "inner": self._inner.state_dict(),
            "scaler": self._scaler.state_dict(),
        }

    def restore(self, state: Mapping[str, Any]) -> None:
        self.assign(state["weights"])
        self._average = [value.to(self.device) for value in state["average"]]
        if state.get("scaler"):
            self._scaler.load_state_dict(state["scaler"])
        self._inner.load_state_dict(state["inner"])
