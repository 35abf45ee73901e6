"""Which language a text is in, by CLD2, which loads at once and takes microseconds."""

from collections import Counter
from functools import cache
from typing import Any

import pycld2
import regex

from mtproof.text.cldr import cldr
from mtproof.text.locales import bare, in_full, locale_of
from mtproof.text.prose import Prose

_NO_TEXT = regex.compile(r"[\p{C}--\u200c\u200d]", regex.V1)  # CLD2 refuses some of these.
_HAN = regex.compile(r"\p{Script=Han}")
# Each national character set holds the characters of its own script, and lacks the others'.
_CHARACTER_SETS = {"Hans": "gb2312", "Hant": "big5", "Jpan": "cp932"}
_SCRIPTS = {"Hans": "Han", "Hant": "Han", "Jpan": "Han Hiragana Katakana", "Kore": "Hangul Han"}
# Unless the locale names its script
_TWO_SCRIPTS = {
    **dict.fromkeys(("sr", "bs", "uz", "kk", "az"), "Latin Cyrillic"),
    **dict.fromkeys(("ku", "ms", "ha"), "Latin Arabic"),
    "pa": "Gurmukhi Arabic",
}
_STANDARD_CODES = {"nb": "no"}


def is_surely_in(text: str, locale: str) -> bool:
    """Whether the best guess is that language and, for Chinese, the script fits."""
    prose = Prose.of(text).text
    if guess(prose) != code_of(locale):
        return False
    return bare(locale) != "zh" or not foreign_characters(prose, in_full(locale).script or "")


def guess(prose: str, expected: str | None = None) -> str | None:
    """The likeliest language. An `expected` locale gets the benefit of the doubt."""
    return scored_guess(prose, expected)[0]


def scored_guess(prose: str, expected: str | None = None) -> tuple[str | None, float]:
    """The score is about 1,000 for typical text of that language."""
    hint = {"hintLanguage": _known()[code_of(expected)]} if expected else {}
    text = prose if prose.isprintable() else _NO_TEXT.sub(" ", prose)
    found = pycld2.detect(text, isPlainText=True, bestEffort=True, **hint)
    _, code, _, score = found[2][0]
    return _language(code), score


@cache
def alphabet(locale: str) -> frozenset[str]:
    """The letters of its names for languages and countries, less the few of foreign names."""
    data = cldr(locale)
    names = (*data.languages.values(), *data.territories.values()) if data else ()
    return frozenset(x for x, count in Counter("".join(names).lower()).items() if count > 2)


def can_identify(locale: str) -> bool:
    return code_of(locale) in _known()


@cache
def code_of(locale: str) -> str:
    """What `guess` calls the locale's language."""
    return _STANDARD_CODES.get(bare(locale), bare(locale))


@cache
def script_pattern(locale: str) -> Any:
    """Matches a letter of the locale's script."""
    code = in_full(locale).script or "Latn"
    either = None if code in locale else _TWO_SCRIPTS.get(bare(locale))
    names = (either or _SCRIPTS.get(code, code)).split()
    try:
        return regex.compile("|".join(rf"\p{{Script_Extensions={name}}}" for name in names))
    except regex.error:  # A code that Unicode has no letters for, such as Latf
        return regex.compile(r"\p{Any}")


def foreign_characters(text: str, script: str) -> list[str]:
    """The Chinese characters that belong to another of the scripts Hans, Hant and Jpan."""
    if script not in _CHARACTER_SETS:
        return []
    rivals = {"Hans", "Hant"} - {script}
    return [
        character
        for character in _HAN.findall(text)
        if not _is_in(character, script) and any(_is_in(character, x) for x in rivals)
    ]


def _is_in(character: str, script: str) -> bool:
    return bool(character.encode(_CHARACTER_SETS[script], errors="ignore"))


@cache
def _language(code: str) -> str | None:
    locale = None if code == "un" else locale_of(code)
    return locale and code_of(locale)


@cache
def _known() -> dict[str, str]:
    """CLD2's own code for each language that it can tell. Some, such as iw, are outdated."""
    codes = [code for name, code in pycld2.LANGUAGES if name in pycld2.DETECTED_LANGUAGES]
    return {x: code for code in sorted(codes, reverse=True) if (x := _language(code))}
