"""The sizes of networks. Kept apart from them so that params are checked without torch."""

from typing import Annotated, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from mtproof.support.settings import Settings

Dropout = Annotated[float, Field(ge=0, lt=1)]


class TransformerConfig(Settings):
    """The defaults are Transformer-base."""

    encoder_layers: PositiveInt = 6
    decoder_layers: PositiveInt = 6
    width: int = Field(default=512, ge=4, multiple_of=2)
    feed_forward: PositiveInt = 2048
    heads: PositiveInt = 8
    dropout: Dropout = 0.1
    pre_norm: bool = False
    tie_output: bool = True
    learned_positions: bool = False
    max_pieces: int = Field(default=256, ge=8)

    @model_validator(mode="after")
    def _heads_divide_width(self) -> Self:
        if self.width % self.heads:
            raise ValueError(f"heads ({self.heads}) must divide width ({self.width})")
        return self


class MaskCurrentConfig(TransformerConfig):
    right_neighbours: NonNegativeInt = 0
    """How many of the first visible pieces on a row's right are added to its input."""


class EncoderConfig(Settings):
    """A pretrained encoder of the BERT family. The defaults are the TUNQE paper's."""

    name: str = "google-bert/bert-base-multilingual-cased"
    layers: PositiveInt = 12
    trained_layers: NonNegativeInt = 0
    averaged_layers: PositiveInt = 4
    sees_source: bool = False

    @model_validator(mode="after")
    def _within_depth(self) -> Self:
        if max(self.trained_layers, self.averaged_layers) > self.layers:
            raise ValueError("trained_layers and averaged_layers cannot exceed layers")
        return self
