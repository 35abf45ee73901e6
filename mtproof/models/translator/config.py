"""One entry of the `pretrain` section of params.yaml."""

from pydantic import Field

from mtproof.nn.config import TransformerConfig
from mtproof.support.settings import Settings
from mtproof.training.config import TrainingConfig


class PretrainConfig(Settings):
    network: TransformerConfig = TransformerConfig()
    label_smoothing: float = Field(default=0.1, ge=0, lt=1)
    half_weights: bool = False
    """Save the weights in 16 bits. They are still used in 32."""
    training: TrainingConfig = TrainingConfig()
