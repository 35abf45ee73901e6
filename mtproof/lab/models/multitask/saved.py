"""A multitask model's folder, which holds only what training changed, and its base encoder."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from safetensors.torch import load_file, save

from mtproof.engine.folder import TRAINING_RECORD, loading, saving
from mtproof.lab.models.levels import Thresholds
from mtproof.lab.models.multitask.config import Config
from mtproof.lab.models.multitask.heads import Heads
from mtproof.lab.models.weights import load_weights, save_weights
from mtproof.lab.networks.pretrained import PretrainedEncoder
from mtproof.lab.networks.weight_changes import apply_changes, changes, fingerprint
from mtproof.support.errors import InputError
from mtproof.support.output import write_json
from mtproof.support.settings import Settings

CHANGES = "encoder_changes.safetensors"


class Description(Settings):
    config: Config
    width: int
    max_pieces: int
    base: str
    """The base encoder's fingerprint."""
    thresholds: Thresholds
    """For text whose languages are not given, or are not among `pairs`."""
    pairs: dict[str, Thresholds]


def base_encoder(config: Config, model: Path | None = None) -> PretrainedEncoder:
    """From the model's own `encoder` folder, from MTPROOF_ENCODER, or by its name."""
    own = model and model / "encoder"
    name = str(own) if own and own.is_dir() else os.environ.get("MTPROOF_ENCODER")
    try:
        return PretrainedEncoder.download(config.encoder_config(name))
    except InputError as error:
        if not name or not error.__cause__:
            raise
        raise InputError(f"{error} Then set MTPROOF_ENCODER to {config.encoder}'s.") from error


def save_model(
    folder: Path,
    description: Description,
    encoder: PretrainedEncoder,
    heads: Heads,
    record: Mapping[str, Any],
) -> None:
    changed = changes(encoder.model, base_encoder(description.config).model)
    with saving(folder, "multitask", description.model_dump()) as partial:
        (partial / CHANGES).write_bytes(save(changed))
        save_weights(heads, partial)
        write_json(partial / TRAINING_RECORD, record)


def read_description(folder: Path) -> Description:
    with loading(folder) as found:
        if found["kind"] != "multitask":
            raise InputError(f"{folder} holds a {found['kind']} model, not a multitask one.")
        return Description(**{name: found[name] for name in Description.model_fields})


def load_heads(folder: Path, description: Description) -> Heads:
    heads = Heads(description.width, description.config.hidden)
    with loading(folder):
        load_weights(heads, folder)
    return heads


def load_encoder(folder: Path, description: Description, config: Config) -> PretrainedEncoder:
    encoder = base_encoder(config, folder)
    if fingerprint(encoder.model) != description.base:
        raise InputError(
            f"The encoder {encoder.config.name} is not the one that {folder} was trained from. "
            f"Set MTPROOF_ENCODER to a folder that holds {description.config.encoder}."
        )
    with loading(folder):
        apply_changes(encoder.model, load_file(folder / CHANGES))
    return encoder
