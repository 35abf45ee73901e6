"""One entry of the `memory` section of params.yaml."""

from pydantic import Field, NonNegativeFloat, PositiveInt

from mtproof.lab.networks.config import Dropout
from mtproof.lab.training.config import TrainingConfig
from mtproof.support.settings import Settings


class Config(Settings):
    folds: int = Field(default=10, ge=2)
    """A training segment is described from the counts of the other folds."""
    hidden: PositiveInt = 48
    dropout: Dropout = 0.2
    sentence_weight: NonNegativeFloat = 4.0
    training: TrainingConfig = TrainingConfig(
        learning_rate=0.004,
        schedule="linear",
        warmup_updates=30,
        clip_norm=1.0,
        batch_tokens=1024,
        max_epochs=2,
        average=0.99,
    )
