"""One entry of the `tunqe` section of params.yaml. The defaults are the paper's joint model."""

from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt

from mtproof.nn.config import Dropout, EncoderConfig
from mtproof.support.settings import Settings
from mtproof.training.config import TrainingConfig


class Config(Settings):
    transformer: str = "transformer"
    """The entry of the `pretrain` section to start from."""
    joint: bool = True
    """Train the Transformer with the Bi-LSTM. False is the paper's SEP."""
    hidden: PositiveInt = 128
    dropout: Dropout = 0.1
    bert: EncoderConfig | None = None

    # Departures from the paper, all off by default.
    tag_weight: NonNegativeFloat = 0.0
    """The weight of a second loss, on the word and gap tags."""
    source_tag_weight: NonNegativeFloat = 0.0
    translation_weight: NonNegativeFloat = 0.0
    surprise: bool = False
    """Also give the Bi-LSTM how likely the Transformer found each piece."""
    embed: bool = False
    piece_dropout: Dropout = 0.0
    transformer_dropout: Dropout = 0.1
    transformer_rate_scale: PositiveFloat = 1.0
    bert_rate_scale: PositiveFloat = 1.0

    training: TrainingConfig = TrainingConfig(
        optimizer="sgd", learning_rate=0.05, schedule="constant", warmup_updates=0, batch_tokens=512
    )
