"""Languages without script or region, which is how models and tokenisers know them."""

from typing import Annotated, NamedTuple, Self

from pydantic import PlainSerializer, PlainValidator

from mtproof.support.errors import InputError
from mtproof.text.locales import LocalePair, bare, locale_of, parse_locale, parse_locales

CHINESE = "zh"


def language_of(code: str) -> str | None:
    locale = locale_of(code)
    return locale and bare(locale)


def parse_language(code: str) -> str:
    return bare(parse_locale(code))


class LanguagePair(NamedTuple):
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"

    @classmethod
    def of(cls, locales: LocalePair) -> Self:
        return cls(*map(bare, locales))


def parse_pair(pair: object) -> LanguagePair:
    found = LanguagePair.of(parse_locales(pair))
    if found.source == found.target:
        raise InputError(f"{pair!r} has one language twice. A pair needs two different ones.")
    return found


Pair = Annotated[LanguagePair, PlainValidator(parse_pair), PlainSerializer(str)]
"""A pair as a setting: `en-zh` in a file, a LanguagePair in code."""
