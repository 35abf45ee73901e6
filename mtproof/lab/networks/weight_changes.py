"""A fine-tuned network stored as its difference from the pretrained one, in 8 bits."""

import hashlib
from collections.abc import Mapping

import torch
from torch import Tensor, nn

_STEP_SIZES = ".step_sizes"
_SAMPLED_VALUES = 4096


def quantize(matrix: Tensor, most_steps: int = 127) -> tuple[Tensor, Tensor]:
    """Whole numbers of steps, and each row's step size."""
    sizes = (matrix.abs().amax(1, keepdim=True) / most_steps).clamp(min=1e-12)
    return (matrix / sizes).round().to(torch.int8), sizes


def changes(tuned: nn.Module, base: nn.Module) -> dict[str, Tensor]:
    found, before = {}, base.state_dict()
    for name, weight in tuned.state_dict().items():
        if not torch.equal(weight.cpu(), before[name]):
            found[name] = weight.cpu() - before[name]
            if weight.dim() == 2:
                found[name], found[name + _STEP_SIZES] = quantize(found[name])
    return found


def apply_changes(base: nn.Module, stored: Mapping[str, Tensor]) -> None:
    weights = base.state_dict()
    for name, change in stored.items():
        if not name.endswith(_STEP_SIZES):
            weights[name] += change * stored.get(name + _STEP_SIZES, 1)


def fingerprint(base: nn.Module) -> str:
    """Tells the network that changes were made to from any other, by the start of each weight."""
    digest = hashlib.sha256()
    for weight in base.parameters():
        digest.update(weight.detach().flatten()[:_SAMPLED_VALUES].cpu().numpy().tobytes())
    return digest.hexdigest()[:16]
