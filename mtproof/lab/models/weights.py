"""A network's weights in a model folder."""

from pathlib import Path

from safetensors.torch import load_file, save
from torch import nn

from mtproof.engine.folder import WEIGHTS
from mtproof.lab.networks.tensors import best_device


def save_weights(network: nn.Module, folder: Path, half: bool = False, file: str = WEIGHTS) -> None:
    # Copies, since safetensors refuses a weight that two parts share.
    tensors = {
        name: x.to("cpu", copy=True).contiguous() for name, x in network.state_dict().items()
    }
    if half:
        tensors = {name: value.half() for name, value in tensors.items()}
    (folder / file).write_bytes(save(tensors))


def load_weights(network: nn.Module, folder: Path, file: str = WEIGHTS) -> None:
    """Leave the network on its device, ready to predict."""
    network.load_state_dict(load_file(folder / file))
    network.to(best_device()).eval()
