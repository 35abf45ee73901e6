"""torch's Adadelta, without its work on the rows of an embedding that a batch did not use."""

from typing import Any

import torch
from torch import Tensor

_FEWEST_ROWS = 2000
_AVERAGES = ("square_avg", "acc_delta")


class Adadelta(torch.optim.Adadelta):
    """A row without a gradient stays put while its averages decay, so that decay can wait."""

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weight in group["params"]:
                is_table = weight.dim() == 2 and len(weight) >= _FEWEST_ROWS
                if is_table and weight.grad is not None and not group["weight_decay"]:
                    self._step_used_rows(weight, weight.grad, group)
                    weight.grad = None  # So that torch's step leaves it out.
        return super().step(closure)

    def _step_used_rows(self, weight: Tensor, gradient: Tensor, group: dict[str, Any]) -> None:
        state, rho, epsilon = self.state[weight], group["rho"], group["eps"]
        if not state:
            state |= {name: torch.zeros_like(weight) for name in _AVERAGES}
            state |= {"step": torch.zeros(()), "last_used": weight.new_zeros(len(weight), 1)}
        state["step"] += 1
        rows = torch.linalg.vector_norm(gradient, dim=1).nonzero().squeeze(1)
        gradient = gradient[rows]
        waited = rho ** (state["step"] - 1 - state["last_used"][rows])
        squares, deltas = (state[name][rows] * waited for name in _AVERAGES)
        squares = rho * squares + (1 - rho) * gradient.square()
        delta = ((deltas + epsilon) / (squares + epsilon)).sqrt() * gradient
        state["square_avg"][rows] = squares
        state["acc_delta"][rows] = rho * deltas + (1 - rho) * delta.square()
        state["last_used"][rows] = state["step"].item()
        weight[rows] -= group["lr"] * delta
