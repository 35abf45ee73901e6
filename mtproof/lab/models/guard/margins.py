"""Choosing margins by what they do to each system's dev output."""

from collections.abc import Callable, Mapping, Sequence

from mtproof.lab.models.guard.model import NO_EDITS
from mtproof.text.edits import Edit, apply_edits

MARGINS = (NO_EDITS, 0.99, 0.98, *(round(0.975 - 0.025 * step, 3) for step in range(28)))
"""From the most careful down, which settles ties."""

Gains = dict[float, float]
"""What a system gains at each margin."""


def gains_by_margin(
    texts: Sequence[str], edits: Sequence[Sequence[Edit]], merit: Callable[[Sequence[str]], float]
) -> Gains:
    """`edits` holds each text's edits at the lowest margin."""
    untouched, gains = merit(texts), {}
    for margin in MARGINS:
        passed = ([edit for edit in own if edit.confidence > margin] for own in edits)
        gains[margin] = merit(list(map(apply_edits, texts, passed))) - untouched
    return gains


def best_margin(systems: Mapping[str, Gains], max_loss: float, served: Sequence[str]) -> float:
    """The one that gains most for the `served` systems, while none at all loses too much."""
    safe = [m for m in MARGINS if all(gains[m] >= -max_loss for gains in systems.values())]
    return max(safe, key=lambda margin: sum(systems[name][margin] for name in served))
