"""One entry of the `tagger` section of params.yaml. The defaults are the paper's."""

from typing import Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from mtproof.lab.networks.config import Dropout, EncoderConfig
from mtproof.lab.training.config import TrainingConfig
from mtproof.support.settings import Settings

Decoding = Literal["viterbi", "threshold"]


class BertFeaturesConfig(EncoderConfig):
    """One entry of the `bert_features` section."""

    trained_layers: Literal[0] = 0
    averaged_layers: PositiveInt = 1
    mixed_precision: bool = False
    """Fill the cache in bfloat16, where the hardware can."""


class BaselineConfig(Settings):
    min_occurs: PositiveInt = 4
    """A rarer value of a categorical feature is ignored."""
    computed: bool = True
    from_file: bool = False
    """Read the columns of the corpus's feature file."""

    @model_validator(mode="after")
    def _has_features(self) -> Self:
        if not self.computed and not self.from_file:
            raise ValueError("turn on computed or from_file, or set baseline to null")
        return self


class GapConfig(Settings):
    """Where the gap tagger differs from the word tagger."""

    hidden: PositiveInt = 150
    feed_forward: PositiveInt = 300
    shared_encoder: bool = False
    """Read the word tagger's encoder and train with it. The sizes here then do nothing."""


class TaggerTraining(TrainingConfig):
    optimizer: Literal["adadelta", "adam", "sgd"] = "adadelta"
    learning_rate: PositiveFloat = 1.0
    schedule: Literal["constant", "inverse_sqrt", "linear"] = "constant"
    warmup_updates: int = Field(default=0, ge=0)
    batch_segments: PositiveInt | None = 10


class Config(Settings):
    encoder: Literal["rnn", "transformer"] = "rnn"
    baseline: BaselineConfig | None = None
    bert: str | None = None
    """The entry of the `bert_features` section to read."""
    gaps: GapConfig | None = None
    """Also train a second network, which tags the gaps."""
    decoding: Decoding = "viterbi"

    width: int = Field(default=300, ge=4, multiple_of=2)
    """Of the word embeddings, and of the Transformer."""
    min_count: PositiveInt = 2
    """A rarer word has no learned embedding of its own."""
    hidden: PositiveInt = 300
    layers: PositiveInt = 3
    heads: PositiveInt = 4
    feed_forward: PositiveInt = 600
    attention: Literal["plain", "scaled"] = "plain"
    """`scaled` divides by the root of the width, and passes each context through a linear layer."""
    transformer_dropout: Dropout = 0.1
    dropout: Dropout = 0.0
    """On the Bi-LSTMs' embeddings, and on the encoders' and BERT's features."""

    loss: Literal["likelihood", "marginals"] = "likelihood"
    """That of the whole path of tags, or of each tag's marginal, which a threshold reads."""
    encoder_rate_scale: PositiveFloat = 1.0
    baseline_rate_scale: PositiveFloat = 1.0
    crf_rate_scale: PositiveFloat = 1.0
    training: TaggerTraining = TaggerTraining()

    @model_validator(mode="after")
    def _heads_divide_width(self) -> Self:
        if self.encoder == "transformer" and self.width % self.heads:
            raise ValueError(f"heads ({self.heads}) must divide width ({self.width})")
        return self
