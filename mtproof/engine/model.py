"""The one interface between the scorer and every kind of model."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from mtproof.corpus.segment import WordFeatures
from mtproof.results.calibration import Precision
from mtproof.results.finding import Finding
from mtproof.results.result import Level
from mtproof.text.languages import LanguagePair
from mtproof.text.tokens import Token


class Passage(NamedTuple):
    """One side of a segment, as it was written, with at least one word."""

    text: str
    words: Sequence[Token]


class Reading(NamedTuple):
    source: Passage
    mt: Passage
    alignment: tuple[tuple[int, int], ...] | None = None
    features: WordFeatures | None = None


class Judgement(NamedTuple):
    p_bad: float
    bad: bool


class Estimate(NamedTuple):
    """The levels that the model lacks are None."""

    hter: float
    words: list[Judgement] | None = None
    gaps: list[Judgement] | None = None
    """Before each MT word, and after the last."""
    source: list[Judgement] | None = None
    score: float | None = None
    """From 0 to 100. For a model that has none, the scorer derives it from HTER."""
    errors: Sequence[Finding] = ()
    """With offsets into the passages."""
    cut_by_position: bool = False
    """Whether it was read in parts whose two sides may not translate each other."""


class Model(Protocol):
    """Threads may share one, so it changes no state as it works."""

    @property
    def pairs(self) -> Sequence[LanguagePair]:
        """Those that it has been trained or measured on."""

    @property
    def levels(self) -> tuple[Level, ...]: ...

    @property
    def precision(self) -> Precision | None:
        """None for a model that has only one."""

    @property
    def reads_prose(self) -> bool:
        """Whether its passages are without markup, and have real words in every script."""

    @property
    def feature_columns(self) -> Sequence[bool]:
        """For a model that reads a feature file, whether each column holds numbers."""

    def estimate(
        self, readings: Sequence[Reading], pair: LanguagePair | None
    ) -> Sequence[Estimate | None]:
        """None for a segment that is too long to read, even in parts."""


@runtime_checkable
class Rater(Protocol):
    """A model that scores text without its words. No segment changes another's estimate."""

    def rate(
        self, readings: Sequence[Reading], pair: LanguagePair | None
    ) -> Sequence[Estimate | None]:
        """As `estimate`, with only HTER and the score."""
