"""torch's Adadelta in fewer passes over the weights, and with sparse gradients."""

from typing import Any

import torch
from torch import Tensor

# Each is kept with epsilon added, which saves adding it at every step.
_AVERAGES = ("square_avg", "acc_delta")


class Adadelta(torch.optim.Adadelta):
    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is not None:
                    self._step(weight, weight.grad, group)

    def _step(self, weight: Tensor, gradient: Tensor, group: dict[str, Any]) -> None:
        state = self.state[weight]
        if not state:
            state |= {name: torch.full_like(weight, group["eps"]) for name in _AVERAGES}
            state["step"] = torch.zeros(())
        if gradient.is_sparse:
            _step_used_rows(weight, gradient.coalesce(), state, group)
            return
        if decay := group["weight_decay"]:
            gradient = gradient.add(weight, alpha=decay)
        averages = [state[name] for name in _AVERAGES]
        weight.sub_(_delta(gradient, averages, group), alpha=group["lr"])


def _step_used_rows(
    weight: Tensor, gradient: Tensor, state: dict[str, Tensor], group: dict[str, Any]
) -> None:
    """A row without a gradient stays put while its averages decay, so that decay can wait."""
    if "last_used" not in state:
        state["last_used"] = weight.new_zeros(len(weight), 1)
    rows, epsilon = gradient.indices()[0], group["eps"]
    waited = group["rho"] ** (state["step"] - state["last_used"][rows])
    averages = [
        (state[name].index_select(0, rows) - epsilon) * waited + epsilon for name in _AVERAGES
    ]
    weight.index_add_(0, rows, _delta(gradient.values(), averages, group), alpha=-group["lr"])
    for name, average in zip(_AVERAGES, averages, strict=True):
        state[name].index_copy_(0, rows, average)
    state["step"] += 1
    state["last_used"][rows] = state["step"].item()


def _delta(gradient: Tensor, averages: list[Tensor], group: dict[str, Any]) -> Tensor:
    """Updates the averages."""
    (squares, deltas), share = averages, 1 - group["rho"]
    epsilon = gradient.new_full((), group["eps"])
    scratch = epsilon.addcmul(gradient, gradient)
    delta = (squares.lerp_(scratch, share) / deltas).rsqrt_().mul_(gradient)
    deltas.lerp_(torch.addcmul(epsilon, delta, delta, out=scratch), share)
    return delta
