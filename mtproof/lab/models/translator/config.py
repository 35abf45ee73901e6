"""The entries of the `pretrain` and `imported` sections of params.yaml."""

from enum import StrEnum
from pathlib import Path
from typing import Literal

from pydantic import Field, PositiveInt

from mtproof.lab.networks.config import TransformerConfig
from mtproof.lab.training.config import TrainingConfig
from mtproof.support.settings import Settings


class Engine(StrEnum):
    """What searches for a translation. `auto` is CTranslate2 on a CPU, and torch on a GPU."""

    AUTO = "auto"
    CTRANSLATE2 = "ctranslate2"
    TORCH = "torch"


class PretrainConfig(Settings):
    engine: Literal["mtproof", "fairseq"] = "mtproof"
    max_pairs: PositiveInt | None = None
    """Train on no more than this many pairs, evenly spaced in the text."""
    network: TransformerConfig = TransformerConfig()
    label_smoothing: float = Field(default=0.1, ge=0, lt=1)
    half_weights: bool = False
    """Save the weights in 16 bits. They are still used in 32."""
    training: TrainingConfig = TrainingConfig()


class ImportConfig(Settings):
    """A fairseq Transformer. In params.yaml, its paths start from the data folder."""

    checkpoint: Path
    codes: Path
    """The BPE codes of the source language, or of both."""
    target_codes: Path | None = None
    dictionaries: Path | None = None
    """The folder of `dict.LANG.txt`. By default, the checkpoint's."""
    lowercase: bool | None = None
    """Whether the model reads lower case. By default, if a dictionary has no capitals."""
