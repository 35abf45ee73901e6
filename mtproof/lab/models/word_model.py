"""An estimator, which reads words with spaces between, as a model that the scorer can use."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import ClassVar

from mtproof.corpus.segment import Segment
from mtproof.engine.model import Estimate, Reading
from mtproof.lab.models.estimator import Estimator, Multilingual, load_estimator
from mtproof.lab.models.windows import cut, join
from mtproof.results.calibration import Precision
from mtproof.results.result import Level
from mtproof.text.languages import LanguagePair


@dataclass(frozen=True)
class WordModel:
    estimator: Estimator
    reads_prose: ClassVar[bool] = False

    @property
    def pairs(self) -> Sequence[LanguagePair]:
        own = self.estimator
        return own.pairs if isinstance(own, Multilingual) else [own.pair]

    @property
    def levels(self) -> tuple[Level, ...]:
        return self.estimator.levels

    @property
    def precision(self) -> Precision | None:
        return getattr(self.estimator, "precision", None)

    @property
    def feature_columns(self) -> Sequence[bool]:
        return getattr(self.estimator, "feature_columns", ())

    def estimate(
        self, readings: Sequence[Reading], pair: LanguagePair | None
    ) -> list[Estimate | None]:
        estimator = self.estimator
        if pair and isinstance(estimator, Multilingual):
            estimator = estimator.for_pair(pair)
        parts = [cut(_spaced(reading), estimator.fits) or [] for reading in readings]
        found = iter(estimator.predict([window.segment for own in parts for window in own]))
        return [join(own, list(islice(found, len(own)))) if own else None for own in parts]


def load_word_model(folder: Path, precision: Precision | None) -> WordModel:
    return WordModel(load_estimator(folder, precision))


def _spaced(reading: Reading) -> Segment:
    source, mt = (" ".join(word.text for word in side.words) for side in reading[:2])
    return Segment(source, mt, alignment=reading.alignment, features=reading.features)
