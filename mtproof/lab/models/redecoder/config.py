"""One entry of the `redecoder` section of params.yaml."""

from pydantic import Field, NonNegativeInt, PositiveInt

from mtproof.lab.networks.config import Dropout
from mtproof.lab.training.config import TrainingConfig
from mtproof.support.settings import Settings


class RedecoderConfig(Settings):
    """The defaults are the paper's."""

    transformer: str = "transformer"
    """The `pretrain` entry whose vocabulary and sizes it has."""
    from_pretrained: bool = False
    """Start from that Transformer's weights."""
    max_pairs: PositiveInt | None = None
    """Train on no more than this many pairs, evenly spaced in the text."""
    decoder_layers: PositiveInt = 1
    dropout: Dropout = 0.1
    right_neighbours: NonNegativeInt = 0
    """How many of the first visible pieces on a row's right are added to its input."""
    whole_word_share: float = Field(default=0.0, ge=0, le=1)
    """The share of training sentences in which a row is blind to the rest of its word too."""
    label_smoothing: float = Field(default=0.1, ge=0, lt=1)
    training: TrainingConfig = TrainingConfig(learning_rate=3e-4)
