"""One entry of the `meaning` section of params.yaml."""

from typing import ClassVar, Self

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from mtproof.engine.meaning.comparison import HEADS
from mtproof.lab.networks.config import Dropout
from mtproof.lab.training.config import TrainingConfig
from mtproof.support.settings import Settings

QE = "qe"
"""The set of the project's own `qe` corpora."""
_TRAINING = TrainingConfig(
    learning_rate=1e-3,
    epsilon=1e-6,
    weight_decay=0.1,
    schedule="linear",
    warmup_updates=100,
    clip_norm=1.0,
    batch_tokens=2500,
    max_epochs=3,
    average=0.99,
    mixed_precision=True,
)


class Sample(Settings):
    """How much of a set to take. Its rows come in a fixed random order."""

    sources: PositiveInt | None = None
    """The most source sentences: of each pair in a judged set, and in all in a planted one."""
    per_source: PositiveInt | None = None
    """The most rows of one source."""


class Rows(Settings):
    """Each key is `qe`, a file of people's scores or errors under data/, or a public set."""

    train: dict[str, Sample] = Field(default={QE: Sample()}, min_length=1)
    dev: dict[str, Sample] = Field(default={QE: Sample()}, min_length=1)
    test: dict[str, Sample] = {}


class Weights(Settings):
    """Of the loss's terms, beside the squared error of log(1 + MQM penalty)."""

    order: NonNegativeFloat = 1.0
    """Of two translations of one source."""
    major: NonNegativeFloat = 0.5
    spans: NonNegativeFloat = 3.0
    hter: NonNegativeFloat = 12.0
    words: NonNegativeFloat = 3.0
    edits: NonNegativeFloat = 1.0
    """Of a penalty that is guessed from a post-edit."""
    made_rows: NonNegativeFloat = 0.5
    """Of a right translation or a planted error, beside a row that people judged."""
    made_hter: NonNegativeFloat = 0.05
    """Of the HTER that such a row is taken to have."""
    start: NonNegativeFloat = 1.0
    """Of keeping what `start` says of errors, on rows that have no spans."""


class Teaching(Settings):
    """How a small encoder and its network learn from a larger model."""

    teacher: str = "ready"
    """A model that ships, or the folder of a model of meaning."""
    frozen_layers: NonNegativeInt = 1
    encoder_rate_scale: PositiveFloat = 0.15
    misaligned: float = Field(default=0.15, ge=0, le=1)
    """The share of sources that are also shown with a similar source's translation."""
    labels: NonNegativeFloat = 0.5
    """The weight of the rows' own labels, beside the teacher's outputs."""
    states: NonNegativeFloat = 0.7
    """Of imitating the teacher's state of each piece."""
    matches: NonNegativeFloat = 0.5
    """Of matching pieces and sentences across the two sides as the teacher does."""
    hter_weight: NonNegativeFloat = 25.0
    """In the score, beside the penalty. A student's penalty is noisier than its teacher's."""


class Config(Settings):
    learns_from_qe: ClassVar[bool] = False
    encoder: str = "sentence-transformers/LaBSE"
    """A BERT or XLM-R: a name on Hugging Face, or a folder. Only `teaching` changes it."""
    layers: list[PositiveInt] = Field(default=[6, 9, 12], min_length=1)
    """Whose states the network reads."""
    width: PositiveInt = Field(default=128, multiple_of=HEADS)
    blocks: PositiveInt = 2
    dropout: Dropout = 0.1
    start: str | None = None
    """`ready`, or the folder of a model of meaning, to fine-tune. It fixes the settings above."""
    teaching: Teaching | None = None
    rows: Rows = Rows()
    false_alarms: float = Field(default=0.03, gt=0, lt=1)
    """The share of each dev set's right translations that may get a major error."""
    weights: Weights = Weights()
    training: TrainingConfig = _TRAINING

    @model_validator(mode="after")
    def _can_be_taught(self) -> Self:
        if self.teaching and (self.start or len(self.layers) != 1):
            raise ValueError("with teaching, give no start, and one layer: the encoder's last")
        return self

    def weight_sources(self) -> list[str]:
        return [self.start or self.encoder, *([self.teaching.teacher] if self.teaching else [])]
