"""One entry of the `tunqe` section of params.yaml. The defaults are the paper's joint model."""

from typing import Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from mtproof.lab.networks.config import Dropout, EncoderConfig
from mtproof.lab.training.config import TrainingConfig
from mtproof.support.settings import Settings


class Config(Settings):
    transformer: str = "transformer"
    """The entry of the `pretrain` section to start from."""
    joint: bool = True
    """Train the Transformer with the Bi-LSTM. False is the paper's SEP."""
    hidden: PositiveInt = 128
    dropout: Dropout = 0.1
    transformer_dropout: Dropout = 0.1
    bert: EncoderConfig | None = None

    # Departures from the paper, all off by default.
    tag_weight: NonNegativeFloat = 0.0
    """The weight of a second loss, on the word and gap tags."""
    tag_share: float = Field(default=0.0, ge=0, le=1)
    """How much of the score is the expected number of BAD tags a word, in place of equation 8."""
    surprise: bool = False
    """Also give the Bi-LSTM how likely the Transformer found each piece."""
    word_weights: bool = False
    """Also give the tag head a weight for each word, neighbour and pair of words."""
    post_edit_weight: NonNegativeFloat = 0.0
    """The weight of a further loss, on translating each source as its post-edit or reference."""
    transformer_rate_scale: PositiveFloat = 1.0
    bert_rate_scale: PositiveFloat = 1.0

    training: TrainingConfig = TrainingConfig(
        optimizer="sgd", learning_rate=0.05, schedule="constant", warmup_updates=0, batch_tokens=512
    )

    def weight_sources(self) -> list[str]:
        return [self.bert.name] if self.bert else []

    @model_validator(mode="after")
    def _departures_are_learned(self) -> Self:
        for name in ("tag_share", "word_weights"):
            if getattr(self, name) and not self.tag_weight:
                raise ValueError(f"{name} needs a tag_weight above 0")
        if self.post_edit_weight and not self.joint:
            raise ValueError("post_edit_weight trains the Transformer, so it needs joint: true")
        return self
