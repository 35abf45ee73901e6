"""One entry of the `multitask` section of params.yaml."""

from typing import Annotated, Self

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from mtproof.lab.networks.config import Dropout, EncoderConfig
from mtproof.lab.training.config import TrainingConfig
from mtproof.support.settings import Settings

Share = Annotated[float, Field(ge=0, le=1)]


class Config(Settings):
    encoder: str = "FacebookAI/xlm-roberta-base"
    """A name on Hugging Face, or a folder."""
    layers: PositiveInt = 9
    trained_layers: NonNegativeInt = 4
    hidden: PositiveInt = 192
    max_pieces: int = Field(default=200, ge=16)
    """Of source and translation together. A longer segment is scored in windows."""
    start: str | None = None
    """`ready-hter`, or a multitask model's folder, to fine-tune in place of the bare encoder."""
    dropout: Dropout = 0.0
    sentence_weight: NonNegativeFloat = 4.0
    alignment_weight: NonNegativeFloat = 0.3
    """Of a loss that teaches words to attend to those that they are aligned with."""
    head_rate_scale: PositiveFloat = 10.0
    damaged_share: Share = 0.06
    """How many damaged translations to add, for each training segment."""
    post_edit_share: Share = 0.02
    """How many post-edits to add as faultless translations, for each training segment."""
    synthetic_rounds: NonNegativeInt = 0
    """How many faulty copies of each post-edit to learn from, before the real segments."""
    cache_frozen: bool = False
    """Keep the frozen layers' output in memory between epochs."""
    training: TrainingConfig = TrainingConfig(
        learning_rate=1e-4,
        epsilon=1e-6,
        schedule="linear",
        warmup_updates=50,
        clip_norm=1.0,
        batch_tokens=1024,
        max_epochs=2,
        mixed_precision=True,
    )

    @model_validator(mode="after")
    def _within_depth(self) -> Self:
        if self.trained_layers > self.layers:
            raise ValueError("trained_layers cannot exceed layers")
        return self

    def weight_sources(self) -> list[str]:
        return [self.encoder, self.start] if self.start else [self.encoder]

    def encoder_config(self, name: str | None = None) -> EncoderConfig:
        return EncoderConfig(
            name=name or self.encoder,
            layers=self.layers,
            trained_layers=self.trained_layers,
            averaged_layers=1,
            sees_source=True,
        )
