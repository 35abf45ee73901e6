"""Locales: a language with any script and region, such as zh-TW or sr-Latn."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from langcodes import Language, tag_is_valid

from mtproof.support.errors import InputError

# As gettext and .NET name scripts: sr_RS@latin, zh-CHT
_OLD_SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl", "chs": "Hans", "cht": "Hant"}
_OLD_SCRIPT = re.compile(rf"(?i)([a-z]+)(?:[-_]([a-z]{{2}}))?[-_@]({'|'.join(_OLD_SCRIPTS)})")


@lru_cache(maxsize=4096)  # A server is sent any code.
def locale_of(code: str) -> str | None:
    """`zh-CN` for zh_cn or zho-CN. None for what is no language tag, such as en-zh or cn."""
    if script := _OLD_SCRIPT.fullmatch(code):
        code = "-".join(filter(None, (script[1], _OLD_SCRIPTS[script[3].lower()], script[2])))
    if not re.match(r"[a-z]{2,3}([-_]|$)", code, re.IGNORECASE) or not tag_is_valid(code):
        return None
    tag = Language.get(code)
    if tag.extlangs or not tag.language:
        return None
    return "-".join(filter(None, (tag.prefer_macrolanguage().language, tag.script, tag.territory)))


def parse_locale(code: str) -> str:
    if locale := locale_of(code.strip()):
        return locale
    raise InputError(f"{code!r} is not a language code. Write one language, like en or zh-CN.")


def bare(locale: str) -> str:
    """The language alone."""
    return locale.partition("-")[0]


@cache
def in_full(locale: str) -> Language:
    """With the script and region that CLDR finds likeliest: zh is zh-Hans-CN."""
    return Language.get(locale).maximize()


def agree(first: str, second: str) -> bool:
    """Whether they may name one locale: pt may be pt-PT, and zh-Hant may be zh-TW."""
    if first == bare(second) or second == bare(first):
        return True
    regions = {Language.get(locale).territory for locale in (first, second)} - {None}
    scripts = {in_full(locale).script for locale in (first, second)}
    return bare(first) == bare(second) and len(regions) < 2 and len(scripts) == 1


class LocalePair(NamedTuple):
    source: str
    target: str

    def __str__(self) -> str:
        return (":" if "-" in self.source + self.target else "-").join(self)

    def agrees_with(self, other: "LocalePair") -> bool:
        return all(map(agree, self, other))

    def is_same_as(self, other: "LocalePair") -> bool:
        """Stricter than agreeing: de is de-DE, and is not de-CH."""
        return list(map(in_full, self)) == list(map(in_full, other))

    def refined_by(self, other: "LocalePair") -> "LocalePair":
        """Of two pairs that agree, all that either says."""
        tags = (Language.get(a).update(Language.get(b)) for a, b in zip(self, other, strict=True))
        return LocalePair(*map(str, tags))


def pair_of(source: str | None, target: str | None) -> LocalePair | None:
    """None unless they name two different locales."""
    first, second = locale_of(source or ""), locale_of(target or "")
    return LocalePair(first, second) if first and second and first != second else None


def parse_locales(pair: object) -> LocalePair:
    """Either language may have a region or script: en-US-zh-CN, or en:pt-BR."""
    text = str(pair).strip()
    readings = {}
    for mark in re.finditer(":" if ":" in text else "[-_]", text):
        first, second = text[: mark.start()], text[mark.end() :]
        if (source := locale_of(first)) and (target := locale_of(second)):
            readings[LocalePair(source, target)] = second
    if len(readings) > 1:  # In en-pt-BR only the case says that BR is Brazil, and not Breton.
        readings = {each: second for each, second in readings.items() if second[0].islower()}
    if len(readings) != 1:
        raise InputError(f"{pair!r} is not a language pair. Write it like en-zh or en:pt-BR.")
    (found,) = readings
    if found.source == found.target:
        raise InputError(f"{pair!r} has one language twice. A pair needs two different ones.")
    return found


def choose_pair(
    name: str, found: Iterable[LocalePair], wanted: LocalePair | None
) -> LocalePair | None:
    """The one of a file's pairs that `wanted` names, as the file spells it."""
    pairs = list(dict.fromkeys(found))
    fitting = [pair for pair in pairs if not wanted or pair.agrees_with(wanted)]
    if wanted in fitting:
        return wanted
    if wanted and pairs and not fitting:
        listed = ", ".join(map(str, pairs))
        raise InputError(f"{name} holds {listed}, not {wanted}. Check -l and the model.")
    if len(fitting) > 1:
        listed = ", ".join(map(str, fitting))
        raise InputError(f"{name} holds several language pairs: {listed}. Choose one with -l.")
    return next(iter(fitting), wanted)
