"""Language codes and pairs."""

import re
from typing import Annotated, NamedTuple

from langcodes import Language, tag_is_valid
from pydantic import PlainSerializer, PlainValidator

from mtproof.support.errors import InputError

CHINESE = "zh"


def language_of(code: str) -> str | None:
    """`zh` for zh-CN, zh_Hans or zho. None for what is no language tag, such as en-zh or cn."""
    if not re.match(r"[a-z]{2,3}([-_]|$)", code, re.IGNORECASE) or not tag_is_valid(code):
        return None
    tag = Language.get(code)
    return None if tag.extlangs else tag.prefer_macrolanguage().language


def parse_language(code: str) -> str:
    if language := language_of(code.strip()):
        return language
    raise InputError(f"{code!r} is not a language code. Write one language, like en or zh-CN.")


class LanguagePair(NamedTuple):
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"


def parse_pair(pair: object) -> LanguagePair:
    """Either language may have a region or script: en-US-zh-CN."""
    text = str(pair).strip()
    readings = {}
    for mark in re.finditer(":" if ":" in text else "[-_]", text):
        first, second = text[: mark.start()], text[mark.end() :]
        if (source := language_of(first)) and (target := language_of(second)):
            readings[LanguagePair(source, target)] = second
    if len(readings) > 1:  # In en-pt-BR only the case says that BR is Brazil, and not Breton.
        readings = {each: second for each, second in readings.items() if second[0].islower()}
    if len(readings) != 1:
        raise InputError(f"{pair!r} is not a language pair. Write it like en-zh or en:pt-BR.")
    (found,) = readings
    if found.source == found.target:
        raise InputError(f"{pair!r} has one language twice. A pair needs two different ones.")
    return found


Pair = Annotated[LanguagePair, PlainValidator(parse_pair), PlainSerializer(str)]
"""A pair as a setting: `en-zh` in a file, a LanguagePair in code."""
