"""What a folder of this kind says of its model, and the encoder that it needs."""

import os
from pathlib import Path

from pydantic import BaseModel, ConfigDict
from safetensors.numpy import load_file

from mtproof.engine.folder import WEIGHTS, damaged, loading
from mtproof.engine.hub import encoder_folder
from mtproof.engine.meaning.checkpoint import FILES, Checkpoint, Floats
from mtproof.engine.meaning.tuning import CHANGES, TunedCheckpoint
from mtproof.results.result import Level
from mtproof.support.errors import InputError

KIND = "meaning"
USUAL = "usual_states"
"""The encoder's mean states, among the weights."""
# The MQM penalty that halves the score. A minor error costs 1, and a major one 5.
_HALVING_COST = 7.5


class Blend(BaseModel):
    """How much the two estimates of a segment's faults count in its score."""

    model_config = ConfigDict(frozen=True)

    penalty: float = 1.0
    hter: float = 10.0
    """Post-edits teach faults that ratings do not, so it raises agreement with people on dev."""

    def cost(self, penalty: float, hter: float) -> float:
        return self.penalty * penalty + self.hter * hter

    def score(self, penalty: float, hter: float) -> float:
        return 100 / (1 + self.cost(penalty, hter) / _HALVING_COST)


class Description(BaseModel):
    model_config = ConfigDict(frozen=True)

    encoder: str
    fingerprint: str
    layers: list[int]
    pairs: list[str]
    tags: dict[Level, float]
    """The probability from which a tag is BAD."""
    pair_tags: dict[str, dict[Level, float]]
    minor: float
    """The probability from which a word is marked as an error."""
    major: float
    """The probability from which a sentence is said to hold a major error."""
    blend: Blend = Blend()


def read_model(folder: Path) -> tuple[Description, dict[str, Floats]]:
    with loading(folder) as content:
        if content["kind"] != KIND:
            raise InputError(f"{folder} holds a {content['kind']} model, not one of kind {KIND}.")
        weights = {name: x.astype("float32") for name, x in load_file(folder / WEIGHTS).items()}
        if USUAL not in weights:
            raise damaged(folder, f"{WEIGHTS} is another model's")
        return Description(**content), weights


def open_encoder(name: str, fingerprint: str | None = None) -> Checkpoint:
    """MTPROOF_ENCODER stands in for `name` where a fingerprint can show that it is the same."""
    given = os.environ.get("MTPROOF_ENCODER") if fingerprint else None
    if given and not Path(given).is_dir():
        raise InputError(f"MTPROOF_ENCODER names {given}, which is not a folder.")
    checkpoint = Checkpoint(encoder_folder(given or name, FILES))
    if fingerprint not in (None, checkpoint.fingerprint):
        remedy = "Point MTPROOF_ENCODER at a copy of that one" + (
            ", or unset it." if given else "."
        )
        raise InputError(
            f"This model was trained on {name}, and {checkpoint.folder} holds another encoder. "
            + remedy
        )
    return checkpoint


def encoder_of(folder: Path, description: Description) -> Checkpoint:
    """The pretrained encoder, with what the model's training changed in it."""
    base = open_encoder(description.encoder, description.fingerprint)
    if not (folder / CHANGES).exists():
        return base
    with loading(folder):
        return TunedCheckpoint(base, load_file(folder / CHANGES))
