"""Language codes and pairs."""

import re
from typing import Annotated, NamedTuple

from pydantic import PlainSerializer, PlainValidator

from mtproof.support.errors import InputError

CHINESE = "zh"
# A region or script may follow the language: zh-CN, zh_Hans, EN-us.
_CODE = r"([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|\d{3}))?"
_THREE_LETTER_CHINESE = ("zho", "chi", "cmn")


def parse_language(code: str) -> str:
    match = re.fullmatch(_CODE, code.strip().lower())
    if not match:
        raise InputError(f"{code!r} is not a language code. Write it like en or zh-CN.")
    return CHINESE if match[1] in _THREE_LETTER_CHINESE else match[1]


class LanguagePair(NamedTuple):
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"


def parse_pair(pair: object) -> LanguagePair:
    match = re.fullmatch(f"{_CODE}[-_:]{_CODE}", str(pair).strip().lower())
    if not match:
        raise InputError(f"{pair!r} is not a language pair. Write source and target, like en-zh.")
    return LanguagePair(parse_language(match[1]), parse_language(match[2]))


Pair = Annotated[LanguagePair, PlainValidator(parse_pair), PlainSerializer(str)]
"""A pair as a setting: `en-zh` in a file, a LanguagePair in code."""
