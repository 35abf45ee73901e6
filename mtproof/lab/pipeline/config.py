"""The sections of params.yaml that say which data to use, and how."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PlainValidator, PositiveInt

from mtproof.lab.corpora.cleaning import CleaningConfig
from mtproof.lab.models.translator.config import Engine
from mtproof.support.settings import Settings
from mtproof.text.hter import HterUnit
from mtproof.text.locales import LocalePair, parse_locales

Split = Literal["dev", "test"]
MetricName = Literal["bleu", "nist", "chrf", "ter"]
_CLEANING_OF_MT = CleaningConfig(max_words=200, max_length_ratio=None)


class ParallelConfig(Settings):
    train: list[str] = []
    dev: list[str] = []
    exclude: list[str] = []
    """Corpora whose sentences stay out of pretraining, although a later stage trains on them."""
    exclude_qe: bool = True
    """Keep those of `qe.train` out too: a Transformer is overconfident on what it has seen."""
    cleaning: CleaningConfig = CleaningConfig()

    def excluded(self, qe_train: list[str]) -> list[str]:
        return [*self.exclude, *qe_train] if self.exclude_qe else self.exclude


class QeConfig(Settings):
    """`test` may be empty, and so may the others in a project that has no estimator."""

    train: list[str] = []
    dev: list[str] = []
    test: list[str] = []
    cleaning: CleaningConfig = _CLEANING_OF_MT


class SystemsConfig(Settings):
    """The translations that re-decoders learn from and are measured on."""

    train: list[str] = []
    dev: dict[str, str] = {}
    """A corpus for each system's name. Likewise `test`."""
    test: dict[str, str] = {}
    own: dict[str, str] = {}
    """A `pretrain` entry for each name under which one of our Transformers is a system."""
    metrics: Annotated[list[MetricName], Field(min_length=1)] = ["bleu", "nist"]
    cleaning: CleaningConfig = _CLEANING_OF_MT


class LabelConfig(Settings):
    hter_unit: HterUnit = HterUnit.WORD
    ignore_typography: bool = False
    """Normalise punctuation before labelling, so that curly against straight quotes is no edit."""


class WordVectorsConfig(Settings):
    source: str | None = None
    """A fastText `.vec` file in the data folder. Likewise `target`."""
    target: str | None = None
    extra_words: NonNegativeInt = 50_000
    """How many of the file's first words to keep, besides those of the training text."""


class TranslateConfig(Settings):
    beam: PositiveInt = 5
    engine: Engine = Engine.TORCH


class CalibrationConfig(Settings):
    model: str
    corpus: str
    """Post-edits, or a file of judgements under data/, that no stage trains or chooses on."""
    pair: Annotated[LocalePair, PlainValidator(parse_locales)] | None = None
    """With regions and scripts, such as `en:zh-TW`. By default, the corpus's languages."""
    max_hter: float | None = Field(default=None, ge=0, lt=1)
    """By default, an HTER over 0.2 fails, or without post-edits a major error."""
    min_score: float | None = None
    risk: float = Field(default=0.1, gt=0, lt=1)


class EvaluateConfig(Settings):
    splits: Annotated[list[Split], Field(min_length=1)] = ["dev", "test"]
