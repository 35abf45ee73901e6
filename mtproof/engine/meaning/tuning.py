"""A tuned encoder is stored as its difference from the pretrained one, matrices in 4 bits."""

from collections.abc import Mapping

import numpy as np

from mtproof.engine.meaning.checkpoint import Checkpoint, Floats

CHANGES = "encoder_changes.safetensors"
_STEP_SIZES = ".step_sizes"
_MIDDLE = 7.5
# For normally distributed values, 16 levels lose least at this many deviations apart.
_STEP = 0.335


def packed_changes(base: Checkpoint, tuned: Mapping[str, Floats]) -> dict[str, np.ndarray]:
    stored: dict[str, np.ndarray] = {}
    for name, weight in tuned.items():
        change = weight - base[name]
        if change.ndim == 1:
            stored[name] = change.astype(np.float16)
            continue
        sizes = _STEP * np.sqrt(np.square(change).mean(1, keepdims=True)).clip(1e-12)
        levels = np.rint(change / sizes + _MIDDLE).clip(0, 15).astype(np.uint8)
        stored[name], stored[name + _STEP_SIZES] = levels[:, ::2] << 4 | levels[:, 1::2], sizes
    return stored


class TunedCheckpoint(Checkpoint):
    def __init__(self, base: Checkpoint, changes: Mapping[str, np.ndarray]) -> None:
        self.changes: dict[str, np.ndarray] = {}  # The fingerprint is that of the base.
        super().__init__(base.folder)
        self.changes |= changes

    def __getitem__(self, name: str) -> Floats:
        weight = super().__getitem__(name)
        if name + _STEP_SIZES in self.changes:
            packed = self.changes[name]
            levels = np.stack([packed >> 4, packed & 15], axis=2).reshape(weight.shape)
            weight += (levels - np.float32(_MIDDLE)) * self.changes[name + _STEP_SIZES]
        elif name in self.changes:
            weight += self.changes[name]
        return weight
