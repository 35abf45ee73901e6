"""The settings of the training loop, the same for every network."""

from typing import Annotated, Literal

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)

from mtproof.support.settings import Settings

Decay = Annotated[float, Field(ge=0, lt=1)]


class TrainingConfig(Settings):
    seed: NonNegativeInt = 1
    optimizer: Literal["adadelta", "adam", "sgd"] = "adam"
    learning_rate: PositiveFloat = 7e-4
    betas: tuple[Decay, Decay] = (0.9, 0.98)
    epsilon: PositiveFloat = 1e-9
    weight_decay: NonNegativeFloat = 0.0
    schedule: Literal["constant", "inverse_sqrt", "linear"] = "inverse_sqrt"
    warmup_updates: NonNegativeInt = 4000
    min_learning_rate: NonNegativeFloat = 1e-9
    clip_norm: PositiveFloat | None = None
    batch_tokens: PositiveInt = 4096
    """Of one update, however many processes share it."""
    batch_segments: PositiveInt | None = None
    """The most segments in a batch, as a second limit."""
    pass_tokens: PositiveInt | None = None
    """The most that a device takes at once. A larger batch accumulates its gradient in passes."""
    max_epochs: PositiveInt = 100
    max_updates: PositiveInt | None = None
    checks_per_epoch: PositiveInt = 1
    patience: PositiveInt = 5
    """Stop after this many checks on dev without a new best."""
    average: Decay = 0.0
    """Judge and keep a moving average of the weights, with this decay. 0 is off."""
    mixed_precision: bool = False
    """Multiply in 16 bits while training, where the hardware can."""

    @property
    def tokens_at_once(self) -> int:
        return min(self.pass_tokens or self.batch_tokens, self.batch_tokens)
