"""The bodies of requests and responses, which the OpenAPI page shows."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StrictInt

from mtproof.corpus import segment
from mtproof.corpus.unit import Unit
from mtproof.results.finding import Finding
from mtproof.results.result import Gap, Status, Word
from mtproof.text.locales import LocalePair, parse_locales

_locales = lru_cache(maxsize=256)(parse_locales)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError('it must be a string. Use "" for no text')
    try:
        value.encode()
    except UnicodeEncodeError:
        raise ValueError("it has half of a surrogate pair, so it is not text") from None
    return value


def _id(value: object) -> object:
    if isinstance(value, bool) or not isinstance(value, int | str | None):
        raise ValueError("it must be a string or a whole number")
    return _text(value) if isinstance(value, str) else value


def _pair(value: str) -> str:
    _locales(value)
    return value


Text = Annotated[str, BeforeValidator(_text)]


class _Body(BaseModel):
    # A misspelt field must not pass for an absent one.
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class Segment(_Body):
    source: Text = Field(examples=["Do not take more than 5 mg a day."])
    mt: Text = Field(examples=["Nehmen Sie nicht mehr als 5 g pro Tag ein."])
    """The machine translation."""
    id: Annotated[int | str | None, BeforeValidator(_id)] = Field(None, examples=[1])
    """It comes back in the result. By default it is the segment's place, from 1."""
    max_length: StrictInt | None = Field(None, ge=0, examples=[80])
    """The most characters that the translation may have. 0 is no limit."""


class ScoreRequest(_Body):
    pair: Annotated[str, Field(max_length=64), AfterValidator(_pair)] | None = Field(
        None, examples=["en-de"]
    )
    """Such as `en-de` or `en:pt-BR`. By default it is the server's `-l`, or the model's."""
    segments: list[Segment]

    def units(self, usual: LocalePair | None) -> Iterator[Unit]:
        locales = _locales(self.pair) if self.pair else usual
        for number, x in enumerate(self.segments, 1):
            key, texts = number if x.id is None else x.id, segment.Segment(x.source, x.mt)
            yield Unit(key, texts, locales=locales, max_length=x.max_length or None)


class Result(_Body):
    """What `mtproof score` prints for a segment. Offsets are in code points."""

    id: int | str
    status: Status
    score: float | None = Field(ge=0, le=100)
    """Higher is better. It is null if the status is `empty_source` or `too_long`."""
    hter: float | None
    """The predicted share of words that a post-editor would change."""
    flags: list[str]
    """The rules that found a major or critical error."""
    decision: Literal["approve", "edit"] | None
    """Only a calibrated model decides."""
    errors: list[Finding]
    words: list[Word] = []
    """Of the translation. A model that tags no words leaves out this, `gaps` and `source`."""
    gaps: list[Gap] = []
    source: list[Word] = []


class ScoreResponse(_Body):
    results: list[Result]
    """One for each segment, in order."""
    notices: list[str]
    """What to know before trusting them, such as that the model was not trained on the pair."""


class Problem(_Body):
    detail: str
    """What is wrong, and what to do."""
    field: str | None = Field(None, examples=["segments[0].mt"])
    """The field or header at fault. Places in a list count from 0."""


class Health(_Body):
    status: Literal["ok", "unavailable"]
    waiting: int
    """The segments in the queue."""
